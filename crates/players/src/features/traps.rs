//! Where moving pieces remove those that they flank: the landings that would do so.

use super::{Appraisal, Feature, Heat, Seen, add_heat};
use crate::material::UNIT;
use crate::study::Study;
use boardwright_core::{Deed, PerSide, Set, Side, Verb};
use boardwright_engine::{Bits, Position, Rules, SetCode, View};

pub(super) struct Traps<const W: usize> {
    closings: PerSide<SetCode<W>>,
}

impl<const W: usize> Traps<W> {
    pub fn find(study: &Study<W>) -> Option<Self> {
        let moves = study.core.actions.iter().filter(|it| matches!(it.does, Deed::Travel { .. }));
        let removals = moves.flat_map(|it| &it.after).filter(|it| it.verbs.contains(&Verb::Remove));
        let closings = removals.flat_map(|effect| effect.cells.conjuncts()).find_map(|set| {
            let Set::Between { over, to, directions, longest, .. } = set.clone() else {
                return None;
            };
            Some(Set::Empty & Set::Beyond { from: to, over, directions, longest })
        })?;
        Some(Traps {
            closings: Side::BOTH.map(|side| study.compiler.set(&closings, View::of(side))),
        })
    }

    #[inline(always)]
    fn closings(&self, rules: &Rules<W>, position: &Position<W>, side: Side) -> Bits<W> {
        let cells = self.closings[side.index()].cells(rules, position);
        if cells.any() { rules.landings(side, position, Bits::FULL, cells) } else { cells }
    }
}

impl<const W: usize> Feature<W> for Traps<W> {
    #[inline(always)]
    fn appraise(&self, &Seen { rules, position, .. }: &Seen<W>, appraisal: &mut Appraisal<W>) {
        appraisal.urgent |= self.closings(rules, position, position.side());
        let threats = self.closings(rules, position, position.side().other());
        appraisal.value -= UNIT / 4 * threats.count() as i32;
    }

    fn has_heat(&self) -> bool {
        true
    }

    #[inline(always)]
    fn warm(&self, rules: &Rules<W>, position: &Position<W>, heat: &mut Heat) {
        add_heat(heat, self.closings(rules, position, position.side()), 2 * UNIT);
        add_heat(heat, self.closings(rules, position, position.side().other()), UNIT / 2);
    }
}
