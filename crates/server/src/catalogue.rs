//! The games that can be played, each compiled and drawn once.

use crate::failure::Failure;
use crate::limits::Client;
use axum::body::Bytes;
use boardwright_drawing::{Artist, Scene};
use boardwright_library::Loaded;
use boardwright_table::Table;
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

pub struct Catalogue(BTreeMap<&'static str, Arc<Entry>>);

pub struct Entry {
    pub loaded: Loaded,
    pub table: Table,
    artist: Artist,
    /// Each is drawn when it is first asked for.
    pictures: HashMap<String, OnceLock<Option<Bytes>>>,
}

impl Catalogue {
    pub fn of_library() -> Catalogue {
        let load = |id| boardwright_library::load(id).expect("a built-in game is valid");
        Catalogue(boardwright_library::ids().map(|id| (id, Entry::new(load(id)).into())).collect())
    }

    /// Any work that the lookup needs counts against `client`.
    pub async fn get(&self, _client: Client, id: &str) -> Result<Arc<Entry>, Failure> {
        let missing = || Failure::not_found(format!("There is no game called {id:?}."));
        self.0.get(id).cloned().ok_or_else(missing)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.0.values().map(Arc::as_ref)
    }
}

impl Entry {
    pub fn new(loaded: Loaded) -> Entry {
        let artist = Artist::new(&loaded.rules);
        let names = artist.picture_names().into_iter();
        let pictures = names.map(|name| (name, OnceLock::new())).collect();
        Entry { table: Table::new(loaded.game.clone()), loaded, artist, pictures }
    }

    pub fn scene(&self) -> Scene {
        self.artist.scene(&format!("/pictures/{}/", self.loaded.id))
    }

    pub fn picture(&self, name: &str) -> Option<Bytes> {
        self.pictures.get(name)?.get_or_init(|| self.artist.picture(name).map(Bytes::from)).clone()
    }
}
