use super::GameArgument;
use crate::output::{Output, plain};
use boardwright_rules::Description;
use miette::Result;

const WIDTH: usize = 88;

pub fn run(game: GameArgument, output: Output) -> Result<()> {
    let description = game.load()?.rules.english();
    output.answer(&description, || text(&description))
}

pub fn text(Description { name, description, credit, sections }: &Description) -> String {
    let underlined = |title: &str, rule: &str| {
        let title = plain(title);
        format!("{title}\n{}", rule.repeat(textwrap::core::display_width(&title)))
    };
    let filled = |paragraph: &str| {
        let words: Vec<&str> = paragraph.split_whitespace().collect();
        let options =
            textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(&plain(&words.join(" ")), options)
    };
    let mut blocks = vec![underlined(name, "="), filled(description)];
    if !credit.is_empty() {
        blocks.push(filled(&format!("Origin: {credit}")));
    }
    for section in sections {
        blocks.push(underlined(section.heading, "-"));
        blocks.extend(section.paragraphs.iter().map(|paragraph| filled(paragraph)));
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n")
}
