//! The apalis queue, which hands each job to one worker and takes it back if that worker dies.
//!
//! apalis has a crate for each database, with the same names in both and no trait between them.

use super::{Storage, queue, to_json};
use apalis::prelude::{
    Attempt, BackendExt, BoxDynError, Task, TaskBuilder, WorkerBuilder, WorkerBuilderExt,
    WorkerError,
};
use apalis_postgres::PostgresStorage;
use apalis_sqlite::SqliteStorage;
use futures_util::future::BoxFuture;
use sea_orm::{ConnectionTrait, DbErr, sqlx};
use std::time::Duration;

const QUEUE: &str = "runs";
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A worker that misses this many is taken for dead.
const MISSED_HEARTBEATS: usize = 6;
const BETWEEN_POLLS: Duration = Duration::from_millis(250);

const WITHOUT_JOBS: &str =
    "UPDATE pending_run SET has_job = TRUE WHERE NOT has_job RETURNING ticket, priority";

impl Storage {
    /// Pushes a job for each pending run that lacks one, exactly once.
    pub async fn push_jobs(&self) -> Result<(), BoxDynError> {
        macro_rules! push {
            ($pool:expr, |$connection:ident, $jobs:ident| $push:expr) => {{
                let mut transaction = $pool.begin().await?;
                let $connection = &mut *transaction;
                sqlx::query(queue::LOCK).execute(&mut *$connection).await?;
                let runs = sqlx::query_as(WITHOUT_JOBS).fetch_all(&mut *$connection).await?;
                let $jobs = runs.into_iter().map(job).collect::<Result<Vec<_>, _>>()?;
                $push.await?;
                Ok(transaction.commit().await?)
            }};
        }
        if self.is_shared() {
            push!(self.0.get_postgres_connection_pool(), |connection, jobs| {
                apalis_postgres::queries::push_tasks(connection, QUEUE, jobs)
            })
        } else {
            push!(self.0.get_sqlite_connection_pool(), |connection, jobs| {
                apalis_sqlite::queries::push_tasks(connection, QUEUE, &jobs)
            })
        }
    }

    /// Does jobs one at a time. `handle` is given a ticket and the number of the attempt, from 1.
    /// A worker's name must never have been used before.
    pub fn do_jobs<Handling>(
        &self,
        name: String,
        handle: impl Fn(String, usize) -> Handling + Clone + Send + 'static,
        until: impl Future<Output = ()> + Send + 'static,
    ) -> BoxFuture<'static, Result<(), WorkerError>>
    where
        Handling: Future<Output = Result<(), BoxDynError>> + Send + 'static,
    {
        let handle = move |ticket: String, attempt: Attempt| handle(ticket, attempt.current());
        let until = async {
            until.await;
            Ok::<_, WorkerError>(())
        };
        macro_rules! work {
            ($backend:expr, $config:expr) => {{
                // A batch of more than one would keep jobs from idle workers.
                let config = $config.queue(QUEUE).batch_size(1).lock_tasks(false);
                let config =
                    config.heartbeat_interval(HEARTBEAT).missed_heartbeats(MISSED_HEARTBEATS);
                let backend = $backend.with_config(config).poll_with_interval(BETWEEN_POLLS);
                let worker = WorkerBuilder::new(name).backend(backend).concurrency(1).build(handle);
                Box::pin(worker.run_until(until))
            }};
        }
        if self.is_shared() {
            let pool = self.0.get_postgres_connection_pool();
            work!(PostgresStorage::<String>::new(pool), apalis_postgres::Config::default())
        } else {
            let pool = self.0.get_sqlite_connection_pool();
            work!(SqliteStorage::<String>::new(pool), apalis_sqlite::Config::default())
        }
    }

    /// Deletes the jobs of runs that are no longer pending, and workers that are long gone.
    pub async fn delete_spent_jobs(&self) -> Result<(), DbErr> {
        let (schema, long_ago) = match self.is_shared() {
            true => ("apalis.", "now() - interval '1 hour'"),
            false => ("", "unixepoch('now', '-1 hour')"),
        };
        let sql = format!(
            "DELETE FROM {schema}jobs WHERE idempotency_key NOT IN (SELECT ticket FROM pending_run);
             DELETE FROM {schema}workers WHERE last_seen < {long_ago}
                 AND NOT EXISTS (SELECT 1 FROM {schema}jobs WHERE lock_by = workers.id)"
        );
        let transaction = self.lock_queue().await?;
        transaction.execute_unprepared(&sql).await?;
        transaction.commit().await
    }

    /// SQLite's log would otherwise hold deleted text until it happened to be written over.
    pub async fn empty_log(&self) -> Result<(), DbErr> {
        // It does not wait for a reader in another process, such as a backup.
        let sql =
            "PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 5000";
        if !self.is_shared() {
            self.0.execute_unprepared(sql).await?;
        }
        Ok(())
    }
}

fn job((ticket, priority): (String, i32)) -> Result<Task<Vec<u8>>, DbErr> {
    let job = TaskBuilder::new(to_json(&ticket)?.into_bytes()).idempotency_key(&ticket);
    Ok(job.priority(priority.unsigned_abs() as usize).build())
}
