//! Finds the moves that are written exactly as a text.
//!
//! The engine writes out every legal step to compare it. Here only steps that land on a cell named
//! in the text are written, which is what makes replaying a long game quick.

use crate::cursor::{Cursor, may_go_on, write_step};
use boardwright_core::Core;
use boardwright_engine::{Effort, Game, Move, Step};
use std::collections::BTreeMap;

/// Longer texts, and those that take more steps than this to follow, are left to the engine.
const LONGEST: usize = 256;
const ALLOWANCE: u32 = 256;

pub(crate) struct Spelling {
    cells: BTreeMap<Box<[u8]>, usize>,
    longest_name: usize,
}

struct Reader<'a> {
    game: &'a Game,
    named: Vec<usize>,
    steps: Vec<Step>,
    found: Vec<Move>,
    allowance: u32,
}

impl Spelling {
    pub fn new(core: &Core) -> Spelling {
        let names = || core.board.cells.iter().map(|cell| cell.name.as_bytes());
        Spelling {
            cells: names().map(Box::from).zip(0..).collect(),
            longest_name: names().map(<[u8]>::len).max().unwrap_or(0),
        }
    }

    /// The legal move that is written like this, if there is just one.
    pub fn only_move(&self, game: &Game, start: &Cursor, text: &str) -> Option<Move> {
        let named = self.named_cells(Some(text.as_bytes()).filter(|text| text.len() <= LONGEST)?);
        let mut reader =
            Reader { game, named, steps: Vec::new(), found: Vec::new(), allowance: ALLOWANCE };
        let effort = Effort::start();
        reader.follow(start, text)?;
        reader.found.pop().filter(|_| reader.found.is_empty() && !effort.was_cut_short())
    }

    fn named_cells(&self, text: &[u8]) -> Vec<usize> {
        let ends = (0..text.len()).filter(|&end| text[end].is_ascii_digit());
        let names = ends.flat_map(|end| {
            let starts = (end + 1).saturating_sub(self.longest_name)..end;
            starts.map(move |start| &text[start..=end])
        });
        names.filter_map(|name| self.cells.get(name).copied()).collect()
    }
}

impl Reader<'_> {
    /// `None` if the allowance runs out.
    fn follow(&mut self, cursor: &Cursor, text: &str) -> Option<()> {
        let mut written = String::new();
        for step in cursor.steps(self.game, Some(&self.named)) {
            written.clear();
            write_step(self.game, step, &mut written);
            let Some(rest) = text.strip_prefix(&written) else { continue };
            self.allowance = self.allowance.checked_sub(1)?;
            self.steps.push(step);
            let next =
                may_go_on(self.game, step).then(|| cursor.after(self.game, step, &mut Vec::new()));
            match next.filter(|next| !next.is_between_moves()) {
                Some(next) => self.follow(&next, rest)?,
                None if rest.is_empty() => self.found.push(Move(self.steps.clone())),
                None => {}
            }
            self.steps.pop();
        }
        Some(())
    }
}
