//! The list of members' games.

use crate::catalogue::ScoreLine;
use crate::layout::Frame;
use crate::{Site, When};
use askama::Template;
use boardwright_scores::Score;

/// The latest version of a published game.
pub struct Tile {
    pub id: String,
    pub name: String,
    pub author: String,
    pub blurb: String,
    pub version: i32,
    pub published: When,
    pub score: Score,
    /// Of the measurement that it is waiting for.
    pub runs_done: i32,
    pub is_unmeasurable: bool,
}

/// Leads to a game's page.
#[derive(Clone, Template)]
#[template(
    source = r#"<a href="/games/{{ id }}"><bdi>{{ name }}</bdi></a>{% if let Some(author) = author %} by {{ author }}{% endif %}"#,
    ext = "html"
)]
pub struct Link {
    pub id: String,
    pub name: String,
    /// A library game has none.
    pub author: Option<String>,
}

/// One page of the shelf, newest first.
#[derive(Default, Template)]
#[template(path = "shelf.html")]
pub struct Shelf {
    pub tiles: Vec<Tile>,
    /// Only the games of the member with this handle are listed.
    pub by: Option<String>,
    /// Only the forks of this game are listed.
    pub from: Option<Link>,
    pub has_newer: bool,
    pub has_older: bool,
}

impl Tile {
    pub(crate) fn score_line(&self) -> ScoreLine<'_> {
        ScoreLine { score: &self.score }
    }
}

impl Shelf {
    fn title(&self) -> String {
        match (&self.from, &self.by) {
            (Some(parent), _) => format!("Forks of {}", parent.name),
            (None, Some(handle)) => format!("Games by {handle}"),
            (None, None) => "The shelf".to_owned(),
        }
    }

    /// Handles and ids hold nothing that an address must escape.
    fn address(&self, before: Option<&Tile>) -> String {
        let from = self.from.as_ref().map(|parent| &parent.id);
        let pairs = [("by", self.by.as_ref()), ("from", from), ("before", before.map(|it| &it.id))];
        let pairs = pairs.into_iter().filter_map(|(key, value)| Some(format!("{key}={}", value?)));
        format!("/shelf?{}", Vec::from_iter(pairs).join("&")).trim_end_matches('?').to_owned()
    }
}

impl Site {
    /// `/shelf`
    pub fn shelf(&self, shelf: &Shelf) -> String {
        let frame = Frame {
            title: &shelf.title(),
            description: "Games that members have designed and published, newest first.",
            section: "/shelf",
            ..Frame::default()
        };
        self.page(frame, shelf)
    }
}
