//! The built-in games, and the way from a rule file to a playable game.

use boardwright_engine::Game;
use include_dir::{Dir, include_dir};

static GAMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../games");

/// A game that is ready to play.
#[derive(Clone)]
#[non_exhaustive]
pub struct Loaded {
    /// The library id, or the rule file's name without its extension.
    pub id: String,
    pub name: String,
    pub game: Game,
}

/// Why a game could not be loaded. Displaying it gives every problem.
#[derive(Debug, thiserror::Error, miette::Diagnostic)]
#[error("{0}")]
pub struct LoadError(String);

/// The ids of the built-in games, in alphabetical order.
pub fn ids() -> impl Iterator<Item = &'static str> {
    GAMES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".toml"))
}

/// Loads a built-in game or a rule file.
pub fn load(id_or_path: &str) -> Result<Loaded, LoadError> {
    load_text(id_or_path, "")
}

/// Loads rules from TOML, or from JSON when `name` ends in `.json`.
pub fn load_text(name: &str, _text: &str) -> Result<Loaded, LoadError> {
    Err(LoadError(format!("{name}: rule files cannot be read yet")))
}
