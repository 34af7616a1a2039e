//! Cells that are won by whoever fills their last empty neighbour.

use super::{Appraisal, Feature, Heat, Seen, add_heat};
use crate::material::UNIT;
use crate::study::Study;
use boardwright_core::{Set, Side, Verb};
use boardwright_engine::{Bits, Heading, Position, Rules};
use std::sync::Arc;

pub(super) struct Completions<const W: usize> {
    prizes: Bits<W>,
    sides: Arc<Heading<W>>,
}

impl<const W: usize> Completions<W> {
    pub fn find(study: &Study<W>) -> Option<Self> {
        let gains = |verb: &Verb| matches!(verb, Verb::Spawn { .. } | Verb::Score(_));
        study.core.effects().filter(|effect| effect.verbs.iter().any(gains)).find_map(|effect| {
            effect.cells.conjuncts().into_iter().find_map(|set| {
                let Set::Not(open) = set else { return None };
                let Set::Shifted { of, directions } = &**open else { return None };
                of.conjuncts().contains(&&Set::Empty).then(|| Completions {
                    prizes: study.compiler.outline(&effect.cells, Side::First).zone,
                    sides: study.compiler.heading(directions, Side::First),
                })
            })
        })
    }

    /// Calls `see` with the empty neighbours of each prize still to be won.
    #[inline(always)]
    fn each_gap(&self, position: &Position<W>, mut see: impl FnMut(Bits<W>)) {
        for prize in self.prizes & position.empty() {
            see(self.sides.backward.targets(prize) & position.empty());
        }
    }
}

impl<const W: usize> Feature<W> for Completions<W> {
    #[inline(always)]
    fn appraise(&self, &Seen { position, .. }: &Seen<W>, appraisal: &mut Appraisal<W>) {
        let mut last_gaps = Bits::NONE;
        self.each_gap(
            position,
            #[inline(always)]
            |gaps| last_gaps |= gaps.only_if(gaps.is_single()),
        );
        // The order of taking makes no difference, so one is enough to try.
        if last_gaps.any() {
            appraisal.urgent |= Bits::cell(last_gaps.first());
        }
    }

    fn has_heat(&self) -> bool {
        true
    }

    #[inline(always)]
    fn warm(&self, _: &Rules<W>, position: &Position<W>, heat: &mut Heat) {
        let (mut last_gaps, mut offers) = (Bits::NONE, Bits::NONE);
        self.each_gap(position, |gaps| match gaps.count() {
            1 => last_gaps |= gaps,
            2 => add_heat(heat, gaps, -UNIT),
            _ => {}
        });
        // Declining the end of a chain, to make the other side open the next one.
        self.each_gap(position, |gaps| {
            offers |= gaps.only_if(gaps.count() == 2 && gaps.meets(last_gaps))
        });
        add_heat(heat, offers | last_gaps, 4 * UNIT);
    }
}
