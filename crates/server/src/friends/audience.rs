//! Who is following which game.

use super::Snapshot;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::watch;

/// Only the latest state is kept, so a slow reader costs no memory and holds nobody up.
type Latest = Option<Arc<Snapshot>>;

#[derive(Default)]
pub struct Audience(Mutex<HashMap<String, watch::Sender<Latest>>>);

impl Audience {
    pub fn join(&self, id: &str) -> watch::Receiver<Latest> {
        self.games().entry(id.to_owned()).or_default().subscribe()
    }

    /// Does nothing if this version or a later one has been told already.
    pub fn tell(&self, snapshot: &Arc<Snapshot>) {
        let games = self.games();
        let Some(game) = games.get(&snapshot.stored.id) else { return };
        game.send_if_modified(|latest| {
            let is_news =
                latest.as_ref().is_none_or(|told| told.stored.version < snapshot.stored.version);
            if is_news {
                *latest = Some(snapshot.clone());
            }
            is_news
        });
    }

    pub fn forget_unwatched(&self) {
        self.games().retain(|_, game| !game.is_closed());
    }

    fn games(&self) -> MutexGuard<'_, HashMap<String, watch::Sender<Latest>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
