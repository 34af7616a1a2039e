//! Signing up, signing in and recovering an account.

use crate::Site;
use crate::layout::Frame;
use askama::Template;
use std::ops::RangeInclusive;

/// In characters.
pub const HANDLE_LENGTH: RangeInclusive<usize> = 3..=20;
pub const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Door {
    SignUp,
    SignIn,
    Recover,
}

/// The form at a door, with what was typed there and why it was refused.
#[derive(Template)]
#[template(path = "entrance.html")]
pub struct Entrance<'a> {
    pub door: Door,
    /// The address on this site to go on to.
    pub next: Option<&'a str>,
    pub handle: &'a str,
    pub code: &'a str,
    pub trouble: Option<&'a str>,
}

#[derive(Template)]
#[template(path = "recovery_code.html")]
struct RecoveryCode<'a> {
    handle: &'a str,
    code: &'a str,
    news: &'a str,
    next: &'a str,
}

impl Door {
    pub fn address(self) -> &'static str {
        match self {
            Door::SignUp => "/sign-up",
            Door::SignIn => "/sign-in",
            Door::Recover => "/recover",
        }
    }

    fn title(self) -> &'static str {
        match self {
            Door::SignUp => "Create an account",
            Door::SignIn => "Sign in",
            Door::Recover => "Reset your password",
        }
    }
}

impl Site {
    /// `/sign-up`, `/sign-in` or `/recover`
    pub fn entrance(&self, form: &Entrance) -> String {
        self.account_page(form.door.title(), form)
    }

    /// Shows a new recovery code under a sentence of `news`.
    pub fn recovery_code(&self, handle: &str, code: &str, news: &str, next: &str) -> String {
        self.account_page("Your recovery code", RecoveryCode { handle, code, news, next })
    }

    pub(crate) fn account_page(&self, title: &str, content: impl Template) -> String {
        let frame = Frame {
            title,
            description: "An account keeps your drafts and lets you publish games.",
            section: "/account",
            unlisted: true,
            ..Frame::default()
        };
        self.page(frame, content)
    }
}
