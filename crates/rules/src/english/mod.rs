//! The rules in English, from the rule file alone.

mod board;
mod cells;
mod grammar;
mod pieces;
mod words;

pub use grammar::*;
pub use pieces::sentence;
pub use words::Words;

use crate::cards::no_move::NoMove;
use crate::cards::{Card, Group};
use crate::layout::Layout;
use crate::limits;
use crate::model::RuleFile;
use boardwright_core::{Core, Side, Trigger};
use serde::Serialize;

const PIECES: &str = "How the pieces move";
const FURTHER: &str = "Further rules";

/// A game's rules, for someone who has never played it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Description {
    pub name: String,
    pub description: String,
    pub credit: String,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, schemars::JsonSchema)]
pub struct Section {
    pub heading: &'static str,
    pub paragraphs: Vec<String>,
}

/// What the rules say about one topic. Two games' facts about the same thing have the same topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    /// Such as "Castling" or "The knight".
    pub topic: String,
    pub text: String,
}

impl Fact {
    fn new(topic: impl Into<String>, text: impl Into<String>) -> Fact {
        Fact { topic: topic.into(), text: text.into() }
    }
}

pub fn describe(file: &RuleFile, layout: &Layout, core: &Core) -> Description {
    let words = Words { file, layout, core };
    let section = |(heading, facts): (_, Vec<Fact>)| Section {
        heading,
        paragraphs: facts.into_iter().map(|fact| fact.text).collect(),
    };
    Description {
        name: file.name.clone(),
        description: file.description.clone(),
        credit: file.credit.clone(),
        sections: sections(&words, board::setup(&words)).into_iter().map(section).collect(),
    }
}

/// The same with the setup taken piece by piece.
pub fn facts(file: &RuleFile, layout: &Layout, core: &Core) -> Vec<Fact> {
    let words = Words { file, layout, core };
    let sections = sections(&words, board::setup_by_piece(&words));
    sections.into_iter().flat_map(|(_, facts)| facts).collect()
}

fn sections(words: &Words, mut start: Vec<Fact>) -> Vec<(&'static str, Vec<Fact>)> {
    let mut cards = words.file.rules.in_play();
    cards.retain(|used| used.copy < limits::COPIES_OF_A_CARD);
    start.push(turn_order(words));
    let mut sections = vec![
        ("The board", board::board(words)),
        ("The start", start),
        (PIECES, pieces::pieces(words)),
    ];
    for group in Group::ALL {
        let members = cards.iter().filter(|used| used.about.group == group);
        let mut facts: Vec<_> =
            members.map(|used| Fact::new(used.about.title, used.card.english(words))).collect();
        if group == Group::Ending && can_stall(words) {
            let text = "If a side has no legal move and no other rule applies, the game is drawn.";
            facts.push(Fact::new(NoMove::about().title, text));
        }
        sections.push((group.title(), facts));
    }
    if words.core.setup.pieces.is_empty() {
        // On an empty board, placing comes before moving.
        let moving =
            sections.iter().position(|(heading, _)| *heading == PIECES).unwrap_or_default();
        sections.swap(moving, moving + 1);
    }
    sections.push((FURTHER, Vec::from_iter(further_rules(words))));
    let notes = words.file.notes.iter().filter(|note| !note.is_empty());
    sections.push(("Notes", notes.map(|note| Fact::new("Notes", note)).collect()));
    sections.retain(|(_, facts)| !facts.is_empty());
    sections
}

fn turn_order(words: &Words) -> Fact {
    let duty = if words.has_pass() { "" } else { " A side may not pass." };
    let opener = words.core.side_doing(Side::First, "moves", "move");
    Fact::new("Turns", format!("{opener} first, and then the sides take turns.{duty}"))
}

/// The core's own terms have no English, so this says only what sorts of rule they add.
fn further_rules(words: &Words) -> Option<Fact> {
    let table = words.file.core.as_ref()?;
    let count = |key: &str| table[key].as_array().map_or(0, Vec::len);
    let sorts = [
        (count("actions"), "what a side may do"),
        (count("closing"), "what happens after each move"),
        (count("filters") + usize::from(!table["most"].is_null()), "which moves are legal"),
        (count("endings"), "how the game ends"),
    ];
    let sorts = sorts.into_iter().filter(|&(count, _)| count > 0);
    let listed = and_list(sorts.map(|(count, sort)| format!("{} on {sort}", number(count))));
    let text = format!(
        "This game has further rules that are not described here: {listed}. They may override what \
         is said above. To read them, see the core table of its rule file."
    );
    (!listed.is_empty()).then(|| Fact::new(FURTHER, text))
}

/// Whether a side might be left with no move and no rule to say what that means.
fn can_stall(words: &Words) -> bool {
    let rules = &words.file.rules;
    let is_covered = words.core.endings.iter().any(|ending| {
        ending.trigger == Trigger::Stuck && ending.when == boardwright_core::Condition::Always
    });
    let can_always_pass = words.core.actions.iter().any(|it| it.is_pass() && it.priority == 0);
    let fills_up = rules.full_board.is_some() && words.nothing_moves();
    !(is_covered || can_always_pass || fills_up)
}
