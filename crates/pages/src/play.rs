//! The pages that mount the browser's board.

use crate::Site;
use crate::layout::Frame;
use askama::Template;
use boardwright_library::Loaded;

#[derive(Template)]
#[template(path = "play.html")]
struct Play<'a> {
    title: &'a str,
    game: &'a Loaded,
    friend: Option<&'a str>,
}

impl Site {
    /// `/play/ID`, or the page of the friend game with this code.
    pub fn play(&self, game: &Loaded, friend: Option<&str>) -> String {
        let company = if friend.is_some() { " with a friend" } else { "" };
        let title = &format!("Play {}{company}", game.name);
        let frame = Frame {
            title,
            description: &game.rules.model().description,
            assets: Some(&self.settings.play),
            wide: true,
            unlisted: self.catalogue.get(&game.id).is_none(),
            ..Frame::default()
        };
        self.page(frame, Play { title, game, friend })
    }
}
