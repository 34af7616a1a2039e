//! Bars the placements that would bring back an earlier position of a match.
//!
//! A position does not know its past, so the match marks the barred cells before each move, and
//! everything that reads the position then agrees on what is legal.

use crate::apply::STEP_WORK;
use crate::position::Plane;
use crate::{Batches, Bits, Position, Rules, bounded, charge};
use boardwright_core::{Sameness, Side};
use std::collections::HashSet;

#[derive(Clone)]
pub(crate) struct Superko {
    mark: Plane,
    sameness: Sameness,
    seen: HashSet<(u64, Option<Side>)>,
}

impl Superko {
    pub fn of<const W: usize>(rules: &Rules<W>) -> Option<Superko> {
        rules.core.marks.iter().enumerate().find_map(|(index, mark)| {
            let sameness = mark.bars_repeats?;
            Some(Superko { mark: rules.mark_plane(index), sameness, seen: HashSet::new() })
        })
    }

    fn key(&self, board: u64, side: Side) -> (u64, Option<Side>) {
        (board, (self.sameness == Sameness::Situational).then_some(side))
    }

    /// Remembers a position between moves, and marks the cells that are barred in it.
    pub fn visit<const W: usize>(&mut self, rules: &Rules<W>, position: &mut Position<W>) {
        let board = position.hash_of(rules.cells);
        self.seen.insert(self.key(board, position.side()));
        let (mut batches, mut next) = (Batches::default(), position.clone());
        bounded(|| rules.generate_legal(position, &mut batches));
        let mut barred = position.plane(self.mark);
        for step in batches.above(0).iter().flat_map(|batch| batch.steps()) {
            charge::<W>(2 * STEP_WORK + rules.bulk);
            rules.step_into(position, step, &mut next);
            let changed = (position.empty() ^ next.empty()) | next.arrived();
            let board = board ^ position.hash_of(changed) ^ next.hash_of(changed);
            let repeats = self.seen.contains(&self.key(board, next.side()));
            barred |= (Bits::cell(step.to()) & next.arrived()).only_if(repeats);
        }
        position.set_marked(self.mark, barred);
    }
}
