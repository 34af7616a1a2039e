//! Members, and the games that they and visitors keep on the server.

mod accounts;
pub mod drafts;
mod export;
mod moderation;
pub mod ownership;
pub mod publishing;
mod secrets;
mod session;
mod throttle;
mod words;

pub use accounts::{Accounts, Member};
pub use export::export;
pub use moderation::{ModerationError, Moderator, Report, report};
pub use ownership::source;
pub use session::{COOKIE, Visitor, with_sessions};

use crate::clock::now;
use crate::storage::Storage;
use sea_orm::DbErr;
use std::time::Duration;

const BETWEEN_SWEEPS: Duration = Duration::from_secs(60 * 60);
const IDLE_LINK_MILLISECONDS: i64 = 366 * 24 * 60 * 60 * 1000;

/// Deletes the sessions, counts and links that have run out. Never returns.
pub async fn keep_house(storage: &Storage) {
    loop {
        if let Err(error) = sweep(storage).await {
            tracing::error!("cannot delete what has expired: {error}");
        }
        tokio::time::sleep(BETWEEN_SWEEPS).await;
    }
}

async fn sweep(storage: &Storage) -> Result<(), DbErr> {
    storage.sessions().delete_expired().await?;
    storage.delete_ended_throttles(now()).await?;
    storage.erase_idle_links(now() - IDLE_LINK_MILLISECONDS).await
}
