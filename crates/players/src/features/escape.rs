//! A piece that a side cannot lose and that nothing can land on: its open ways to a winning cell.

use super::{Appraisal, Feature, Seen};
use crate::material::{Material, UNIT};
use crate::study::Study;
use boardwright_core::{Kind, PerSide, Side};
use boardwright_engine::Bits;

pub(super) struct Escape<const W: usize> {
    kind: Kind,
    action: usize,
    goals: PerSide<Bits<W>>,
}

impl<const W: usize> Escape<W> {
    pub fn find(study: &Study<W>, material: &Material) -> Option<Self> {
        let is_barred = (0..study.core.actions.len()).any(|action| study.lands_on_enemies(action));
        study.kinds().filter(|&kind| material.is_vital(kind) && !is_barred).find_map(|kind| {
            let goals = Side::BOTH.map(|side| study.goal_cells(side, kind));
            let action = *study.everyday_actions(kind).first()?;
            goals.iter().any(|cells| cells.any()).then_some(Escape { kind, action, goals })
        })
    }

    #[inline(always)]
    fn for_side(&self, &Seen { rules, position, .. }: &Seen<W>, side: Side) -> i32 {
        let Some(mover) = rules.mover(side, self.action) else { return 0 };
        let near =
            mover.reach(rules, position, position.of_kind(self.kind) & position.pieces(side));
        let goals = self.goals[side.index()];
        // The other side can close only one way in its move.
        let exits =
            (near & goals).count() + u32::from(near.meets(goals) && side == position.side());
        let later = mover.reach(rules, position, near & !goals) & goals;
        [0, UNIT, 10 * UNIT][exits.min(2) as usize]
            + UNIT / 3 * later.count().min(4) as i32
            + UNIT / 16 * near.count() as i32
    }
}

impl<const W: usize> Feature<W> for Escape<W> {
    #[inline(always)]
    fn appraise(&self, seen: &Seen<W>, appraisal: &mut Appraisal<W>) {
        let us = seen.position.side();
        appraisal.value += self.for_side(seen, us) - self.for_side(seen, us.other());
    }
}
