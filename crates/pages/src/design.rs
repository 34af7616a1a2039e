//! The page that mounts the designer.

use crate::Site;
use crate::layout::Frame;
use askama::Template;

#[derive(Template)]
#[template(path = "design.html")]
struct Design;

impl Site {
    /// `/design`
    pub fn design(&self) -> String {
        let frame = Frame {
            title: "Design a game",
            description: "Build a board game from ready-made rules, and play it at once.",
            section: "/design",
            assets: Some(&self.settings.design),
            wide: true,
            ..Frame::default()
        };
        self.page(frame, Design)
    }
}
