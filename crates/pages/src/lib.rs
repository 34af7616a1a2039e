//! The site's pages, as HTML. Nothing here knows about HTTP.
//!
//! [`Site`] has a method for each page, and [`Site::file`] for the stylesheet and pictures that the
//! pages link to. Every page reads without JavaScript, and holds no inline script or style.

mod error;
mod files;
mod layout;
mod play;

pub use files::File;

use boardwright_library::Loaded;
use files::Files;

/// What the operator and the build decide.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// How to reach the operator: an email address, a web address or any other text.
    pub contact: Option<String>,
    /// The browser code of the pages where games are played.
    pub play: Assets,
    /// The browser code that makes diagrams playable.
    pub diagrams: Assets,
}

/// The addresses of some browser code.
#[derive(Clone, Debug, Default)]
pub struct Assets {
    pub scripts: Vec<String>,
    pub styles: Vec<String>,
}

/// The library, read and drawn once, and ready to be written into pages.
pub struct Site {
    settings: Settings,
    files: Files,
    stylesheet: String,
    icon: String,
    games: Vec<Loaded>,
}

impl Site {
    pub fn new(settings: Settings) -> Site {
        let mut files = Files::default();
        let stylesheet = files.add_stylesheet("site", include_str!("../static/site.css"));
        let icon = files.add_picture("icon", include_str!("../static/icon.svg"));
        let load = |id| boardwright_library::load(id).expect("a built-in game is valid");
        let games = boardwright_library::ids().map(load).collect();
        Site { settings, files, stylesheet, icon, games }
    }

    /// The file at `/static/PATH`. Pages link to it with a hash of its contents in the query.
    pub fn file(&self, path: &str) -> Option<File<'_>> {
        self.files.get(path)
    }
}
