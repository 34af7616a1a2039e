//! What the site is, whom it owes, and how to reach whoever runs it.

use crate::Site;
use crate::catalogue::Catalogue;
use crate::layout::Frame;
use askama::Template;
use boardwright_drawing::CREDITS;

#[derive(Template)]
#[template(path = "about.html")]
struct About<'a> {
    catalogue: &'a Catalogue,
    contact: Option<&'a str>,
    contact_link: Option<String>,
}

impl Site {
    /// `/about`
    pub fn about(&self) -> String {
        let frame = Frame {
            title: "About",
            description: "What Boardwright is, its credits, and how to get in touch.",
            ..Frame::default()
        };
        let contact = self.settings.contact.as_deref().map(str::trim).filter(|it| !it.is_empty());
        let contact_link = contact.and_then(link);
        self.page(frame, About { catalogue: &self.catalogue, contact, contact_link })
    }
}

/// Only a web or email address becomes a link.
fn link(contact: &str) -> Option<String> {
    if contact.contains(char::is_whitespace) {
        None
    } else if ["https://", "http://", "mailto:"].iter().any(|start| contact.starts_with(start)) {
        Some(contact.to_owned())
    } else {
        contact.contains('@').then(|| format!("mailto:{contact}"))
    }
}

#[cfg(test)]
mod tests {
    use super::link;

    #[test]
    fn only_web_and_email_addresses_become_links() {
        assert_eq!(link("me@example.org").as_deref(), Some("mailto:me@example.org"));
        assert_eq!(link("https://example.org/@me").as_deref(), Some("https://example.org/@me"));
        assert_eq!(link("javascript:alert(1)"), None);
        assert_eq!(link("Write to me@example.org"), None);
    }
}
