//! The scripts and styles that the build made from `web/`.

use axum::body::Bytes;
use boardwright_pages::Assets;
use include_dir::{Dir, include_dir};
use std::path::PathBuf;

static EMBEDDED: Dir = include_dir!("$OUT_DIR/web");

pub enum BrowserCode {
    Embedded,
    /// Read on every request, so that editing it needs no new binary.
    Folder(PathBuf),
}

impl BrowserCode {
    pub fn new(folder: Option<PathBuf>) -> BrowserCode {
        folder.map_or(BrowserCode::Embedded, BrowserCode::Folder)
    }

    pub fn file(&self, name: &str) -> Option<Bytes> {
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
        match self {
            _ if name.starts_with('.') || !name.chars().all(is_plain) => None,
            BrowserCode::Embedded => Some(Bytes::from_static(EMBEDDED.get_file(name)?.contents())),
            BrowserCode::Folder(folder) => std::fs::read(folder.join(name)).ok().map(Bytes::from),
        }
    }
}

/// What a page loads to run one of the entry points in `web/vite.config.ts`.
pub fn entry(name: &str) -> Assets {
    Assets { scripts: vec![format!("/assets/{name}.js")], styles: vec!["/assets/play.css".into()] }
}

/// The same for an entry point that has a stylesheet of its own as well.
pub fn styled_entry(name: &str) -> Assets {
    let mut assets = entry(name);
    assets.styles.push(format!("/assets/{name}.css"));
    assets
}

/// An entry point that needs no styles.
pub fn script(name: &str) -> Assets {
    Assets { styles: Vec::new(), ..entry(name) }
}

/// Whether the file is named `NAME-HASH.js`, and so never changes.
pub fn is_named_by_contents(name: &str) -> bool {
    name.contains('-')
}
