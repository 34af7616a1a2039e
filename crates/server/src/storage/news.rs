//! Word of changes, for this process and for any others that share its database.

use super::Storage;
use sea_orm::sqlx::postgres::PgListener;
use sea_orm::sqlx::{self, PgPool};
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbBackend, DbErr, Statement};
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tokio::sync::broadcast;
use tokio::time::timeout;

const CHANNEL: &str = "boardwright";
const BACKLOG: usize = 1024;
/// After this long with no news the connection is tested, since it can die without a sign.
const QUIET: Duration = Duration::from_secs(20);
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// News only says where to look. The tables hold the truth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    /// Another server has changed this game.
    FriendGame { id: String, version: i32 },
    /// A friend game has a running clock.
    Clock,
    /// Runs have been queued, finished or withdrawn.
    Queue,
    /// A run on this basis has got further.
    Progress { basis: String },
    /// Anything may have changed.
    Anything,
}

#[derive(Clone)]
pub(super) struct Newsroom {
    /// Tells this process's own news from that of others.
    origin: u64,
    readers: broadcast::Sender<News>,
}

pub struct Subscription(broadcast::Receiver<News>);

impl Subscription {
    pub async fn next(&mut self) -> News {
        self.0.recv().await.unwrap_or(News::Anything)
    }

    /// For a reader that is about to look at the tables anyway.
    pub fn skip_backlog(&mut self) {
        self.0 = self.0.resubscribe();
    }

    /// Waits for news that `matters`, or might.
    pub async fn wait_for(&mut self, matters: impl Fn(&News) -> bool) {
        loop {
            let news = self.next().await;
            if news == News::Anything || matters(&news) {
                return;
            }
        }
    }
}

impl Newsroom {
    pub(super) fn new() -> std::io::Result<Newsroom> {
        let origin = getrandom::u64().map_err(|error| std::io::Error::other(error.to_string()))?;
        Ok(Newsroom { origin, readers: broadcast::Sender::new(BACKLOG) })
    }

    fn spread(&self, news: News) {
        let _ = self.readers.send(news);
    }

    /// Passes on the news of other processes until the pool is closed.
    pub(super) async fn relay(self, pool: PgPool) {
        while let Err(error) = self.listen(&pool).await {
            if pool.is_closed() {
                return;
            }
            tracing::warn!("cannot hear from the other servers: {error}");
            tokio::time::sleep(RETRY_AFTER).await;
        }
    }

    async fn listen(&self, pool: &PgPool) -> sqlx::Result<()> {
        let mut listener = PgListener::connect_with(pool).await?;
        listener.listen(CHANNEL).await?;
        self.spread(News::Anything);
        loop {
            let Ok(heard) = timeout(QUIET, listener.try_recv()).await else {
                let test = timeout(QUIET, sqlx::query("SELECT 1").execute(&mut listener));
                test.await.map_err(std::io::Error::from)??;
                continue;
            };
            match heard?.and_then(|heard| serde_json::from_str(heard.payload()).ok()) {
                Some::<(u64, News)>((origin, _)) if origin == self.origin => {}
                Some((_, news)) => self.spread(news),
                // The connection was lost and made again.
                None => self.spread(News::Anything),
            }
        }
    }
}

impl Storage {
    pub fn subscribe(&self) -> Subscription {
        Subscription(self.1.readers.subscribe())
    }

    /// Other processes hear the news if and only if the transaction is committed.
    pub(super) async fn commit(
        &self,
        transaction: DatabaseTransaction,
        news: News,
    ) -> Result<(), DbErr> {
        self.tell_others(&transaction, &news).await?;
        transaction.commit().await?;
        self.1.spread(news);
        Ok(())
    }

    pub(super) async fn tell_others(
        &self,
        transaction: &DatabaseTransaction,
        news: &News,
    ) -> Result<(), DbErr> {
        if self.is_shared() {
            let values = [CHANNEL.into(), super::to_json(&(self.1.origin, news))?.into()];
            let sql = "SELECT pg_notify($1, $2)";
            let notify = Statement::from_sql_and_values(DbBackend::Postgres, sql, values);
            transaction.execute_raw(notify).await?;
        }
        Ok(())
    }
}
