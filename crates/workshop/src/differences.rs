//! What a game changes in its parent, found by comparing their rules in English topic by topic.

use crate::edit::Tree;
use crate::twins;
use boardwright_core::Side;
use boardwright_rules::model::Piece;
use boardwright_rules::{Fact, Rules};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::HashSet;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Difference {
    pub change: Change,
    /// What it is about, such as "Castling" or "The knight".
    pub topic: String,
    /// The parent's sentences if they were removed, and otherwise the new ones.
    pub text: String,
    /// The parent's sentences that the new ones replace.
    pub was: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Added,
    Removed,
    Changed,
}

impl Difference {
    fn changed(topic: &str, text: impl Into<String>) -> Difference {
        Difference { change: Change::Changed, topic: topic.into(), text: text.into(), was: None }
    }
}

/// New names come first, and are not counted again wherever they are used.
pub fn differences(parent: &Rules, game: &Rules) -> Vec<Difference> {
    let (mut found, renamed) = with_new_names(parent, game);
    let parent = renamed.as_ref().unwrap_or(parent);
    let [old, new] = [parent, game].map(Rules::facts);
    let topics = new.iter().chain(&old).map(|fact| fact.topic.as_str()).unique();
    let compared = topics.filter_map(|it| compare(it, &sentences(&old, it), &sentences(&new, it)));
    let compared = compared.collect_vec();
    if compared.is_empty() && !twins::play_alike(parent, game) {
        let text = "It plays differently in a way that these sentences do not show.";
        found.push(Difference::changed("Details", text));
    }
    found.extend(compared);
    if parent.model().appearance != game.model().appearance {
        found.push(Difference::changed("Appearance", "It is drawn differently."));
    }
    found
}

fn sentences<'a>(facts: &'a [Fact], topic: &str) -> Vec<&'a str> {
    let texts = facts.iter().filter(|fact| fact.topic == topic);
    texts.flat_map(|fact| fact.text.split_inclusive(". ").map(str::trim)).collect()
}

fn compare(topic: &str, old: &[&str], new: &[&str]) -> Option<Difference> {
    let (change, text, was) = match (missing(old, new), missing(new, old)) {
        (None, None) => return None,
        (None, Some(added)) => (Change::Added, added, None),
        (Some(removed), None) => (Change::Removed, removed, None),
        (was, Some(text)) => (Change::Changed, text, was),
    };
    Some(Difference { change, topic: topic.to_owned(), text, was })
}

fn missing(these: &[&str], from: &[&str]) -> Option<String> {
    let known: HashSet<_> = from.iter().collect();
    Some(these.iter().filter(|text| !known.contains(text)).join(" ")).filter(|it| !it.is_empty())
}

/// What the game calls by other names, and the parent as it would be with those names.
fn with_new_names(parent: &Rules, game: &Rules) -> (Vec<Difference>, Option<Rules>) {
    let mut model = parent.model().clone();
    let mut names = Vec::new();
    for side in Side::BOTH.map(Side::index) {
        let old = std::mem::replace(&mut model.sides[side], game.model().sides[side].clone());
        names.extend((old != model.sides[side]).then(|| (old, model.sides[side].clone())));
    }
    let is_same = |(old_name, old): (&String, &Piece), (name, new): (&String, &Piece)| {
        old.all_moves(old_name) == new.all_moves(name) && old.neutral == new.neutral
    };
    let pieces = pair(&parent.model().pieces, &game.model().pieces, is_same);
    let zones = pair(&parent.layout().zones, &game.layout().zones, |old, new| old.1 == new.1);
    if names.is_empty() && pieces.is_empty() && zones.is_empty() {
        return (Vec::new(), None);
    }
    let mut tree = Tree::of(&model);
    for (table, pairs) in [(&["pieces"][..], pieces), (&["board", "zones"], zones)] {
        for (old, new) in pairs {
            let path = table.iter().copied().chain([old]).map(String::from).collect_vec();
            if tree.rename(&path, new).is_ok() {
                names.push((format!("The {}", old.replace('-', " ")), new.replace('-', " ")));
            }
        }
    }
    let told = |(old, new)| Difference::changed("A name", format!("{old} is now called “{new}”."));
    (names.into_iter().map(told).collect(), tree.rules())
}

/// Each name that has gone, with a new name for the same thing.
fn pair<'a, T: 'a>(
    old: impl IntoIterator<Item = (&'a String, &'a T)>,
    new: impl IntoIterator<Item = (&'a String, &'a T)>,
    is_same: impl Fn((&String, &T), (&String, &T)) -> bool,
) -> Vec<(&'a str, &'a str)> {
    let (old, new) = (old.into_iter().collect_vec(), new.into_iter().collect_vec());
    let lacks = |entries: &[(&String, &T)], name| entries.iter().all(|it| it.0 != name);
    let mut fresh = new.iter().copied().filter(|it| lacks(&old, it.0)).collect_vec();
    let gone = old.iter().copied().filter(|it| lacks(&new, it.0));
    let paired = gone.filter_map(|old| {
        let index = fresh.iter().position(|&new| is_same(old, new))?;
        Some((old.0.as_str(), fresh.remove(index).0.as_str()))
    });
    paired.collect()
}
