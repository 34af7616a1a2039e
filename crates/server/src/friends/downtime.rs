//! No clock runs while nobody can move. Servers share a heartbeat while any clock is running, and
//! whichever ends a silence gives the clocks back that time.

use crate::clock::{Moment, now};
use crate::storage::{News, Storage};
use sea_orm::DbErr;
use std::time::Duration;
use tokio::time::sleep;

const HEARTBEAT: Duration = Duration::from_secs(1);
/// A heartbeat as recent as this many milliseconds needs no other.
const FRESH: i64 = 500;
/// After this many milliseconds with no heartbeat, every server was down or cut off.
const SILENCE: i64 = 4000;

/// Comes before any clock is read, so that no flag falls for time that is about to be given back.
pub async fn beat(storage: &Storage) -> Result<(), DbErr> {
    let last = storage.last_heartbeat().await?;
    match now() - last {
        ..FRESH => Ok(()),
        FRESH..SILENCE => storage.beat(last, now()).await,
        _ => give_back(storage, last).await,
    }
}

/// Gives back even a short silence, unless another server turns out to be running.
pub async fn resume_clocks(storage: &Storage) -> Result<(), DbErr> {
    let last = storage.last_heartbeat().await?;
    if !storage.was_any_clock_running(last).await? {
        return Ok(());
    }
    while storage.is_shared() && (-SILENCE..SILENCE).contains(&(now() - last)) {
        if storage.last_heartbeat().await? != last {
            return Ok(());
        }
        sleep(HEARTBEAT / 10).await;
    }
    give_back(storage, last).await
}

/// Never returns. While no clock runs it leaves the database alone.
pub async fn keep_beating(storage: &Storage) {
    loop {
        let mut news = storage.subscribe();
        match beat_if_needed(storage).await {
            Ok(true) => {}
            Ok(false) => {
                news.wait_for(|news| matches!(news, News::Clock | News::FriendGame { .. })).await
            }
            Err(error) => tracing::error!("cannot look after the clocks: {error}"),
        }
        sleep(HEARTBEAT).await;
    }
}

async fn beat_if_needed(storage: &Storage) -> Result<bool, DbErr> {
    let is_needed = storage.was_any_clock_running(storage.last_heartbeat().await?).await?;
    if is_needed {
        beat(storage).await?;
    }
    Ok(is_needed)
}

async fn give_back(storage: &Storage, last: Moment) -> Result<(), DbErr> {
    let now = now();
    let excusing = storage.after_downtime(last, now, |record| {
        record.clock.iter_mut().for_each(|clock| clock.excuse(last..now));
    });
    excusing.await
}
