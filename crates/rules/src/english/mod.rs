//! The rules in English, from the rule file alone.

mod board;
mod cells;
mod grammar;
mod pieces;
mod words;

pub use grammar::*;
pub use pieces::sentence;
pub use words::Words;

use crate::cards::Group;
use crate::layout::Layout;
use crate::model::RuleFile;
use boardwright_core::{Core, Deed, Side, Trigger};
use serde::Serialize;

const PIECES: &str = "How the pieces move";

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

pub fn describe(file: &RuleFile, layout: &Layout, core: &Core) -> Description {
    let words = Words { file, layout, core };
    let cards = file.rules.in_play();
    let mut sections = vec![
        ("The board", board::board(&words)),
        ("The start", [board::setup(&words), vec![turn_order(&words)]].concat()),
        (PIECES, pieces::pieces(&words)),
    ];
    for group in Group::ALL {
        let members = cards.iter().filter(|used| used.about.group == group);
        let mut paragraphs: Vec<_> = members.map(|used| used.card.english(&words)).collect();
        if group == Group::Ending && can_stall(&words) {
            paragraphs.push(
                "If a side has no legal move and no other rule applies, the game is drawn.".into(),
            );
        }
        sections.push((group.title(), paragraphs));
    }
    if core.setup.pieces.is_empty() {
        // On an empty board, placing comes before moving.
        let moving =
            sections.iter().position(|(heading, _)| *heading == PIECES).unwrap_or_default();
        sections.swap(moving, moving + 1);
    }
    let caveat = "This game has further rules that are written in the core's own terms. They are \
                  not described here: see `core` in its rule file.";
    let caveat = file.core.as_ref().map(|_| caveat.to_owned());
    let notes = file.notes.iter().filter(|note| !note.is_empty());
    sections.push(("Notes", notes.cloned().chain(caveat).collect()));
    sections.retain(|(_, paragraphs)| !paragraphs.is_empty());
    Description {
        name: file.name.clone(),
        description: file.description.clone(),
        credit: file.credit.clone(),
        sections: sections
            .into_iter()
            .map(|(heading, paragraphs)| Section { heading, paragraphs })
            .collect(),
    }
}

fn turn_order(words: &Words) -> String {
    let duty = if words.has_pass() { "" } else { " A side may not pass." };
    format!("{} moves first, and then the sides take turns.{duty}", words.side(Side::First))
}

/// Whether a side might be left with no move and no rule to say what that means.
fn can_stall(words: &Words) -> bool {
    let rules = &words.file.rules;
    let is_covered = words.core.endings.iter().any(|ending| {
        ending.trigger == Trigger::Stuck && ending.when == boardwright_core::Condition::Always
    });
    let can_always_pass =
        words.core.actions.iter().any(|it| it.does == Deed::Pass && it.priority == 0);
    let fills_up = rules.full_board.is_some() && words.nothing_moves();
    !(is_covered || can_always_pass || fills_up)
}
