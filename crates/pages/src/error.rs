//! The page for a request that cannot be met.

use crate::Site;
use crate::layout::Frame;
use askama::Template;

#[derive(Template)]
#[template(path = "error.html")]
struct Error<'a> {
    status: u16,
    title: &'a str,
    message: &'a str,
}

impl Site {
    pub fn error(&self, status: u16, message: &str) -> String {
        let title = match status {
            404 | 410 => "Off the board",
            429 | 503 => "Try again in a moment",
            400..500 => "That request cannot be met",
            _ => "Something went wrong",
        };
        let frame = Frame { title, description: message, ..Frame::default() };
        self.page(frame, Error { status, title, message })
    }
}
