//! The rule language: its guide, and the reference that is generated from the rule model.

use crate::Site;
use crate::layout::Frame;
use crate::markdown::{self, Document};
use askama::Template;
use std::sync::LazyLock;

const GUIDE: &str = include_str!("../../../docs/language.md");

/// Both documents, without their prefaces and the section on changing the program itself.
static LANGUAGE: LazyLock<Document> = LazyLock::new(|| {
    let guide = GUIDE.split("\n## Adding a card").next().unwrap_or(GUIDE);
    let guide = &guide[guide.find("\n```").unwrap_or(0)..];
    let reference = boardwright_rules::reference();
    let reference = &reference[reference.find("\n## ").unwrap_or(0)..];
    let reference = reference.replace("\n#", "\n##");
    let both = format!("## A first game\n{guide}\n## Reference\n{reference}");
    markdown::render(&both.replace("](reference.md#", "](#").replace("](language.md#", "](#"))
});

/// The id on this page of a heading of the reference, given in Markdown.
pub fn anchor(heading: &str) -> Option<&'static str> {
    let text = heading.replace('`', "");
    LANGUAGE.headings.iter().rfind(|it| it.text == text).map(|it| it.id.as_str())
}

#[derive(Template)]
#[template(path = "reference.html")]
struct Reference<'a> {
    document: &'a Document,
}

impl Site {
    /// `/rules`
    pub fn rules(&self) -> String {
        let frame = Frame {
            title: "The rule language",
            description: "How to describe a board game in a short file, with every key and card.",
            ..Frame::default()
        };
        self.page(frame, Reference { document: &LANGUAGE })
    }
}
