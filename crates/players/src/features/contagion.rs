//! Where a piece converts its neighbours on arrival: the most that the side to move could turn.

use super::{Appraisal, Feature, Heat, Seen};
use crate::material::UNIT;
use crate::study::Study;
use boardwright_core::{PerSide, Set, Side, Verb};
use boardwright_engine::{Bits, Heading, Position, Rules};
use std::sync::Arc;

pub(super) struct Contagion<const W: usize> {
    touches: PerSide<Arc<Heading<W>>>,
}

impl<const W: usize> Contagion<W> {
    pub fn find(study: &Study<W>) -> Option<Self> {
        let conversions = study.core.effects().filter(|it| it.verbs.contains(&Verb::Convert));
        conversions.flat_map(|effect| effect.cells.conjuncts()).find_map(|set| match set {
            Set::Shifted { of, directions } if **of == Set::To => Some(Contagion {
                touches: Side::BOTH.map(|side| study.compiler.heading(directions, side)),
            }),
            _ => None,
        })
    }

    #[inline(always)]
    fn turned_from(&self, position: &Position<W>, cell: usize) -> i32 {
        let us = position.side();
        (self.touches[us.index()].forward.targets(cell) & position.pieces(us.other())).count()
            as i32
    }
}

impl<const W: usize> Feature<W> for Contagion<W> {
    #[inline(always)]
    fn appraise(&self, &Seen { rules, position, .. }: &Seen<W>, appraisal: &mut Appraisal<W>) {
        let landings = rules.landings(position.side(), position, Bits::FULL, position.empty());
        let best = landings.into_iter().map(|cell| self.turned_from(position, cell)).max();
        appraisal.value += UNIT * best.unwrap_or(0);
    }

    fn work(&self, study: &Study<W>) -> usize {
        2 * study.core.board.cells.len()
    }

    fn has_heat(&self) -> bool {
        true
    }

    #[inline(always)]
    fn warm(&self, _: &Rules<W>, position: &Position<W>, heat: &mut Heat) {
        for cell in position.empty() {
            heat[cell] += UNIT * self.turned_from(position, cell);
        }
    }
}
