//! A member's own pages.

use crate::{Site, When};
use askama::Template;

/// All that a member keeps on the site, each list latest first.
#[derive(Template)]
#[template(path = "account.html")]
pub struct Holdings<'a> {
    pub handle: &'a str,
    pub joined: When,
    pub drafts: Vec<Saved>,
    pub games: Vec<OwnGame>,
    pub links: Vec<OwnGame>,
}

pub struct Saved {
    pub id: String,
    pub name: String,
    pub saved: When,
}

pub struct OwnGame {
    pub id: String,
    pub name: String,
    /// From 1, or 0 for a shared link.
    pub version: i32,
    pub created: When,
    pub is_withdrawn: bool,
    pub is_taken_down: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SettingsForm {
    Password,
    RecoveryCode,
    Delete,
}

#[derive(Template)]
#[template(path = "account_settings.html")]
struct Settings<'a> {
    handle: &'a str,
    joined: When,
    outcome: Option<(SettingsForm, Result<&'a str, &'a str>)>,
}

#[derive(Template)]
#[template(path = "deletion.html")]
struct Deletion<'a> {
    name: &'a str,
    consequence: &'a str,
}

#[derive(Template)]
#[template(path = "farewell.html")]
struct Farewell;

impl Site {
    /// `/account`
    pub fn account(&self, holdings: &Holdings) -> String {
        self.account_page("Your games and drafts", holdings)
    }

    /// `/account/settings`, with a sentence on what came of the form that was sent.
    pub fn account_settings(
        &self,
        handle: &str,
        joined: When,
        outcome: Option<(SettingsForm, Result<&str, &str>)>,
    ) -> String {
        self.account_page("Account settings", Settings { handle, joined, outcome })
    }

    /// Asks before something is deleted. Its form is sent to the page's own address.
    pub fn deletion(&self, name: &str, consequence: &str) -> String {
        self.account_page(&format!("Delete {name}?"), Deletion { name, consequence })
    }

    pub fn farewell(&self) -> String {
        self.account_page("Account deleted", Farewell)
    }
}
