//! The site's reading matter: Markdown files under `prose/`, built in and split into blocks.
//!
//! A fenced block marked `diagram` holds a [`Diagram`] in TOML. The tests prove its claims.

mod diagram;
mod markdown;

pub use diagram::{Claim, Diagram, Fact};

use markdown::{blocks, sections};
use std::sync::LazyLock;

#[derive(Clone, Debug)]
pub enum Block {
    /// CommonMark with no HTML. Links are paths on the site.
    Text(String),
    Diagram(Diagram),
}

#[derive(Clone, Debug)]
pub struct Guide {
    pub slug: &'static str,
    pub title: String,
    /// Plain text.
    pub summary: String,
    /// Headings are of the second level.
    pub blocks: Vec<Block>,
}

/// What is written about one game and its variants.
#[derive(Clone, Debug)]
pub struct Classic {
    /// Library ids, starting with the best-known variant's.
    pub games: &'static [&'static str],
    /// Headings are of the third level.
    pub advice: Vec<Block>,
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug)]
pub struct Question {
    /// Plain text.
    pub question: String,
    pub answer: Vec<Block>,
}

macro_rules! prose {
    ($name:literal) => {
        include_str!(concat!("../prose/", $name, ".md"))
    };
}

pub fn guides() -> &'static [Guide] {
    static GUIDES: LazyLock<Vec<Guide>> = LazyLock::new(|| {
        vec![
            Guide::read("double-threat", prose!("guides/double-threat")),
            Guide::read("dots-and-boxes", prose!("guides/dots-and-boxes")),
            Guide::read("reversi", prose!("guides/reversi")),
        ]
    });
    &GUIDES
}

pub fn classics() -> &'static [Classic] {
    static CLASSICS: LazyLock<Vec<Classic>> = LazyLock::new(|| {
        vec![
            Classic::read(&["reversi"], prose!("advice/reversi")),
            Classic::read(&["four-in-a-row"], prose!("advice/four-in-a-row")),
            Classic::read(&["mill", "mill-six", "mill-twelve"], prose!("advice/mill")),
            Classic::read(
                &[
                    "dots-and-boxes-3x3",
                    "dots-and-boxes-4x4",
                    "dots-and-boxes-5x5",
                    "dots-and-boxes-6x6",
                ],
                prose!("advice/dots-and-boxes"),
            ),
            Classic::read(&["draughts", "international-draughts"], prose!("advice/draughts")),
            Classic::read(
                &["five-in-a-row", "five-in-a-row-exact"],
                prose!("advice/five-in-a-row"),
            ),
            Classic::read(&["chess"], prose!("advice/chess")),
        ]
    });
    &CLASSICS
}

/// By the id of any of its variants.
pub fn classic(id: &str) -> Option<&'static Classic> {
    classics().iter().find(|classic| classic.games.contains(&id))
}

/// The introduction to the page that gives every classic's rules.
pub fn how_to_play() -> &'static [Block] {
    static BLOCKS: LazyLock<Vec<Block>> = LazyLock::new(|| blocks(prose!("how-to-play")));
    &BLOCKS
}

/// Every block of every article.
pub fn all_blocks() -> impl Iterator<Item = &'static Block> {
    let of_classics = classics().iter().flat_map(|classic| {
        classic.advice.iter().chain(classic.questions.iter().flat_map(|it| &it.answer))
    });
    how_to_play().iter().chain(guides().iter().flat_map(|guide| &guide.blocks)).chain(of_classics)
}

pub fn diagrams() -> impl Iterator<Item = &'static Diagram> {
    all_blocks().filter_map(|block| match block {
        Block::Diagram(diagram) => Some(diagram),
        Block::Text(_) => None,
    })
}

impl Guide {
    /// The file opens with the title and a paragraph of summary.
    fn read(slug: &'static str, text: &str) -> Guide {
        let (title, rest) = sections(text, "# ").next().expect("a guide has a title");
        let (summary, body) = rest.split_once("\n\n").expect("a guide has a summary");
        Guide {
            slug,
            title: title.into(),
            summary: summary.replace('\n', " "),
            blocks: blocks(body),
        }
    }
}

impl Classic {
    /// The file has two sections: the advice, then a heading for each question.
    fn read(games: &'static [&'static str], text: &str) -> Classic {
        let section = |wanted| {
            let found = sections(text, "## ").find(|&(title, _)| title == wanted);
            found.unwrap_or_else(|| panic!("{games:?} has no section {wanted:?}")).1
        };
        let questions = sections(section("Questions"), "### ").map(|(question, answer)| Question {
            question: question.into(),
            answer: blocks(answer),
        });
        Classic { games, advice: blocks(section("Playing well")), questions: questions.collect() }
    }
}
