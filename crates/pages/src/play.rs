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
    /// `/play/ID`
    pub fn play(&self, id: &str) -> Option<String> {
        self.board_page(id, None)
    }

    /// The page of the friend game with this code.
    pub fn friend(&self, game_id: &str, code: &str) -> Option<String> {
        self.board_page(game_id, Some(code))
    }

    fn board_page(&self, id: &str, friend: Option<&str>) -> Option<String> {
        let game = &self.catalogue.get(id)?.game;
        let company = if friend.is_some() { " with a friend" } else { "" };
        let title = &format!("Play {}{company}", game.name);
        let frame = Frame {
            title,
            description: &game.rules.model().description,
            assets: Some(&self.settings.play),
            wide: true,
            ..Frame::default()
        };
        Some(self.page(frame, Play { title, game, friend }))
    }
}
