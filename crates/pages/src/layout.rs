//! The frame that every page shares.

use crate::{Assets, Site};
use askama::Template;

const MENU: &[(&str, &str)] = &[
    ("/games", "Games"),
    ("/shelf", "Shelf"),
    ("/design", "Design"),
    ("/palette", "Palette"),
    ("/guides", "Guides"),
];

/// These follow in the menu where there is room, and are always in the footer.
const MORE: &[(&str, &str)] = &[("/how-to-play", "How to play"), ("/scoring", "The score")];

#[derive(Default)]
pub struct Frame<'a> {
    pub title: &'a str,
    pub description: &'a str,
    /// The address of the menu's entry that the page belongs under.
    pub section: &'a str,
    pub assets: Option<&'a Assets>,
    pub wide: bool,
    /// Asks search engines to leave the page out.
    pub unlisted: bool,
}

#[derive(Template)]
#[template(path = "layout.html")]
struct Layout<'a, Content: std::fmt::Display> {
    site: &'a Site,
    frame: Frame<'a>,
    content: Content,
}

impl Site {
    pub(crate) fn page(&self, frame: Frame, content: impl Template) -> String {
        Layout { site: self, frame, content }.to_string()
    }
}
