//! Pieces that are about to reach a winning cell, and those that bar the way.

use super::{Appraisal, Feature, Seen};
use crate::material::{Material, UNIT};
use crate::study::Study;
use boardwright_core::{Kind, PerSide, Side};
use boardwright_engine::{Bits, Position, Rules};

pub(super) struct Race<const W: usize> {
    kind: Kind,
    goals: PerSide<Bits<W>>,
    /// For each side: the cells one move from its goal, and two.
    near: PerSide<[Bits<W>; 2]>,
}

impl<const W: usize> Race<W> {
    pub fn find(study: &Study<W>, material: &Material) -> Vec<Self> {
        let race = |kind: Kind| {
            let goals = Side::BOTH.map(|side| study.goal_cells(side, kind));
            let near = Side::BOTH.map(|side| {
                let rings = study.approaches(side, kind, goals[side.index()]);
                [0, 1].map(|ring| rings.get(ring).copied().unwrap_or_default())
            });
            near.iter().any(|rings| rings[0].any()).then_some(Race { kind, goals, near })
        };
        // A royal runner is often barred by attacks, so only search can judge it.
        study.kinds().filter(|&kind| !material.is_vital(kind)).filter_map(race).collect()
    }

    #[inline(always)]
    fn for_side(&self, rules: &Rules<W>, position: &Position<W>, side: Side) -> i32 {
        let runners = position.of_kind(self.kind) & position.pieces(side);
        let [last, next_to_last] = self.near[side.index()];
        let wardens = position.pieces(side) & self.goals[side.other().index()];
        let mut value =
            3 * UNIT * i32::from(runners.meets(last)) + UNIT / 4 * wardens.count() as i32;
        if let Some(enemy) = rules.attack_table(side.other()) {
            for cell in runners & next_to_last {
                let attackers = enemy.attackers(position, cell, self.kind, !position.empty());
                value += UNIT / 2 * i32::from(attackers.is_empty());
            }
        }
        value
    }
}

impl<const W: usize> Feature<W> for Race<W> {
    #[inline(always)]
    fn appraise(&self, &Seen { rules, position, .. }: &Seen<W>, appraisal: &mut Appraisal<W>) {
        appraisal.value += self.for_side(rules, position, position.side());
        appraisal.value -= self.for_side(rules, position, position.side().other());
    }
}
