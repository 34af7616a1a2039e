//! Who is following which game on this server.

use super::Snapshot;
use crate::limits::Client;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::watch;

/// Only the latest state is kept, so a slow reader costs no memory and holds nobody up.
type Latest = Option<Arc<Snapshot>>;

#[derive(Default)]
pub struct Audience(Mutex<HashMap<String, Followers>>);

struct Followers {
    latest: watch::Sender<Latest>,
    /// Work done for all of them counts against this one.
    newest: Client,
}

impl Audience {
    pub fn join(&self, client: Client, id: &str) -> watch::Receiver<Latest> {
        let mut games = self.games();
        games.retain(|_, game| !game.latest.is_closed());
        let latest = games.remove(id).map(|game| game.latest).unwrap_or_default();
        let following = latest.subscribe();
        games.insert(id.to_owned(), Followers { latest, newest: client });
        following
    }

    /// Does nothing if this version or a later one has been told already.
    pub fn tell(&self, snapshot: &Arc<Snapshot>) {
        let games = self.games();
        let Some(game) = games.get(&snapshot.stored.id) else { return };
        game.latest.send_if_modified(|latest| {
            let is_news = is_before(latest, snapshot.stored.version);
            if is_news {
                *latest = Some(snapshot.clone());
            }
            is_news
        });
    }

    /// One of a game's followers, if it has any who have not been told of this version.
    pub fn behind(&self, id: &str, version: i32) -> Option<Client> {
        let games = self.games();
        let game = games.get(id).filter(|game| !game.latest.is_closed())?;
        is_before(&game.latest.borrow(), version).then_some(game.newest)
    }

    pub fn game_ids(&self) -> Vec<String> {
        self.games().keys().cloned().collect()
    }

    /// Ends a game's streams, which makes browsers open them again.
    pub fn dismiss(&self, id: &str) {
        self.games().remove(id);
    }

    fn games(&self) -> MutexGuard<'_, HashMap<String, Followers>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_before(latest: &Latest, version: i32) -> bool {
    latest.as_ref().is_none_or(|told| told.stored.version < version)
}
