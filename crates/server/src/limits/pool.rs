//! Work that keeps a core busy, done away from the threads that answer requests.

use super::{Client, Places};
use crate::failure::Failure;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

const LONGEST_WAIT: Duration = Duration::from_secs(15);

#[derive(Clone)]
pub struct Pool {
    threads: Arc<Semaphore>,
    places: Places,
    abandoned: Arc<AtomicU64>,
}

impl Pool {
    /// `each` is how many jobs one client may have running or waiting.
    pub fn new(threads: usize, waiting: usize, each: usize) -> Pool {
        Pool {
            threads: Arc::new(Semaphore::new(threads.min(Semaphore::MAX_PERMITS))),
            places: Places::new(threads.saturating_add(waiting), each),
            abandoned: Arc::default(),
        }
    }

    /// Runs jobs in the order they came. A job is handed a function that says whether its result is
    /// no longer wanted, which is so once this future is dropped, as when the client leaves.
    pub async fn run<T: Send + 'static>(
        &self,
        client: Client,
        job: impl FnOnce(&dyn Fn() -> bool) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let place = self.places.take(client)?;
        let thread = tokio::time::timeout(LONGEST_WAIT, self.threads.clone().acquire_owned());
        let thread = thread.await.map_err(|_| Failure::busy())?;

        let (unwanted, abandoned) = (CancellationToken::new(), self.abandoned.clone());
        let _cancel_on_drop = unwanted.clone().drop_guard();
        let running = tokio::task::spawn_blocking(move || {
            // Held here, so that a job counts against the limits until it has really stopped.
            let _held = (place, thread);
            let result = job(&|| unwanted.is_cancelled());
            abandoned.fetch_add(unwanted.is_cancelled().into(), Ordering::Relaxed);
            result
        });
        running.await?
    }

    /// Jobs that are running or waiting.
    pub fn in_hand(&self) -> usize {
        self.places.taken()
    }

    /// Jobs whose client left while they ran.
    pub fn abandoned(&self) -> u64 {
        self.abandoned.load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::failure::FailureCode;
    use std::net::IpAddr;
    use tokio::task::JoinHandle;

    fn client(number: u8) -> Client {
        IpAddr::from([192, 0, 2, number]).into()
    }

    /// Adds a job that ends only when it is told to stop.
    async fn add_endless_job(pool: &Pool, client: Client) -> JoinHandle<Result<(), Failure>> {
        let (before, own) = (pool.in_hand(), pool.clone());
        let endless = |stop: &dyn Fn() -> bool| {
            while !stop() {
                std::thread::sleep(Duration::from_millis(1));
            }
            Ok(())
        };
        let job = tokio::spawn(async move { own.run(client, endless).await });
        while pool.in_hand() == before {
            tokio::task::yield_now().await;
        }
        job
    }

    async fn refusal(pool: &Pool, client: Client) -> FailureCode {
        pool.run(client, |_| Ok(())).await.unwrap_err().code
    }

    #[tokio::test]
    async fn a_job_stops_and_frees_its_thread_when_its_caller_leaves() {
        let pool = Pool::new(1, 1, 2);
        add_endless_job(&pool, client(1)).await.abort();
        assert_eq!(pool.run(client(1), |_| Ok(7)).await.unwrap(), 7);
        assert_eq!((pool.abandoned(), pool.in_hand()), (1, 0));
    }

    #[tokio::test]
    async fn one_client_cannot_fill_the_queue_and_a_full_queue_is_busy() {
        let pool = Pool::new(1, 2, 2);
        add_endless_job(&pool, client(1)).await;
        add_endless_job(&pool, client(1)).await;
        assert_eq!(refusal(&pool, client(1)).await, FailureCode::RateLimited);
        add_endless_job(&pool, client(2)).await;
        assert_eq!(refusal(&pool, client(3)).await, FailureCode::Busy);
    }

    #[tokio::test]
    async fn a_job_that_panics_costs_no_thread() {
        let pool = Pool::new(1, 0, 1);
        let failure = pool.run::<()>(client(1), |_| panic!("on purpose")).await.unwrap_err();
        assert_eq!(failure.code, FailureCode::Internal);
        assert!(pool.run(client(1), |_| Ok(())).await.is_ok());
    }
}
