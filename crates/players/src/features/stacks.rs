//! Where cells must be filled in order, the side that runs out of harmless placings must open the
//! way to the other's line.

use crate::study::Study;
use boardwright_core::{Deed, Set, Side};
use boardwright_engine::{Bits, Heading, PerCell};
use std::sync::Arc;

pub(super) struct Stacks<const W: usize> {
    upward: Arc<Heading<W>>,
    /// For each cell, those that cannot be filled before it.
    above: PerCell<Bits<W>, W>,
}

impl<const W: usize> Stacks<W> {
    pub fn find(study: &Study<W>) -> Option<Self> {
        let Deed::Place { on, .. } = &study.core.actions.first()?.does else { return None };
        on.conjuncts().into_iter().find_map(|set| {
            let Set::Not(unsupported) = set else { return None };
            let Set::Shifted { of, directions } = &**unsupported else { return None };
            let upward = study
                .compiler
                .heading(directions.get(..1).filter(|_| **of == Set::Empty)?, Side::First);
            Some(Stacks { above: PerCell::from_fn(|cell| upward.ray(cell).collect()), upward })
        })
    }

    /// Who would win if no new line arose and both sides only waited: 1 for the side to move, -1
    /// for the other and 0 for neither. `gaps` are the cells that would win for each.
    #[inline(always)]
    pub fn outlast(&self, mut empty: Bits<W>, mut gaps: [Bits<W>; 2]) -> i32 {
        let mut turn = 0;
        loop {
            gaps = [gaps[0] & empty, gaps[1] & empty];
            // A cell under the other side's gap is barred to a side, and so is all above it.
            let barred = [self.upward.backward.shift(gaps[1]), self.upward.backward.shift(gaps[0])];
            let contested = (gaps[0] | gaps[1] | barred[0] | barred[1]) & empty;
            if contested.is_empty() {
                return 0;
            }
            let spare =
                empty & !contested.into_iter().fold(contested, |all, cell| all | self.above[cell]);
            empty ^= spare;
            turn = (turn + spare.count() as usize) % 2;
            let open = empty & !self.upward.forward.shift(empty);
            let (wins, blocks) = (open & gaps[turn], open & gaps[1 - turn]);
            let choices = if blocks.any() { blocks } else { open & !barred[turn] };
            if wins.any() || choices.is_empty() {
                return if wins.any() == (turn == 0) { 1 } else { -1 };
            }
            empty ^= Bits::cell(choices.first());
            turn = 1 - turn;
        }
    }
}
