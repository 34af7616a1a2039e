//! What a game changes in its parent, found by comparing their rules in English.

use boardwright_rules::Description;
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::HashSet;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Difference {
    pub change: Change,
    /// The parent's sentences if they were removed, and otherwise the new ones.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Added,
    Removed,
    Changed,
}

/// The share of their words that two paragraphs must have in common to be one rule, changed.
const ALIKE: f64 = 0.55;

/// In the order of the rules.
pub fn differences(parent: &Description, game: &Description) -> Vec<Difference> {
    let headings = game.sections.iter().chain(&parent.sections).map(|section| section.heading);
    let under = |heading| in_section(&paragraphs(parent, heading), &paragraphs(game, heading));
    headings.unique().flat_map(under).collect()
}

fn paragraphs<'a>(rules: &'a Description, heading: &str) -> Vec<&'a str> {
    let sections = rules.sections.iter().filter(|section| section.heading == heading);
    sections.flat_map(|section| &section.paragraphs).map(String::as_str).collect()
}

fn in_section(old: &[&str], new: &[&str]) -> Vec<Difference> {
    let mut gone = missing(old, new).into_iter().map(|text| (text, words(text))).collect_vec();
    let mut differences = Vec::new();
    for text in missing(new, old) {
        let own = words(text);
        let scores = gone.iter().map(|(_, other)| likeness(&own, other)).enumerate();
        let nearest = scores.filter(|&(_, it)| it >= ALIKE).max_by(|a, b| a.1.total_cmp(&b.1));
        differences.push(match nearest {
            Some((index, _)) => rewording(gone.remove(index).0, text),
            None => Difference { change: Change::Added, text: text.to_owned() },
        });
    }
    let removed = |(text, _): (&str, _)| Difference { change: Change::Removed, text: text.into() };
    differences.into_iter().chain(gone.into_iter().map(removed)).collect()
}

/// A paragraph's first sentence names what it is about, so it is kept even when it is the same.
fn rewording(old: &str, new: &str) -> Difference {
    let [old, new] = [old, new].map(|text| text.split_inclusive(". ").map(str::trim).collect_vec());
    let changed = new.iter().enumerate().filter(|&(index, it)| index == 0 || !old.contains(it));
    match missing(&new, &old).is_empty() {
        true => Difference { change: Change::Removed, text: missing(&old, &new).join(" ") },
        false => Difference { change: Change::Changed, text: changed.map(|it| it.1).join(" ") },
    }
}

fn missing<'a>(these: &[&'a str], from: &[&str]) -> Vec<&'a str> {
    let known: HashSet<_> = from.iter().collect();
    these.iter().copied().filter(|text| !known.contains(text)).collect()
}

fn words(text: &str) -> HashSet<&str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn likeness(one: &HashSet<&str>, other: &HashSet<&str>) -> f64 {
    2.0 * one.intersection(other).count() as f64 / (one.len() + other.len()) as f64
}
