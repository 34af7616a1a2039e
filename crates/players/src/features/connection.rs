//! How near each side is to joining two zones with one group.

use super::crossing::{Crossing, FARTHEST, Terrain, warm_ways};
use super::{Appraisal, Feature, Heat, Seen};
use crate::material::UNIT;
use crate::study::Study;
use boardwright_core::{PerSide, Set, Side};
use boardwright_engine::{Bits, Position, Rules};

pub(super) struct Connection<const W: usize> {
    shores: PerSide<[Bits<W>; 2]>,
    terrain: Terrain<W>,
}

impl<const W: usize> Connection<W> {
    pub fn find(study: &Study<W>) -> Option<Self> {
        study.goals().find_map(|set| {
            let Set::Group { containing, needed: None, avoiding: None, directions, .. } = set
            else {
                return None;
            };
            let [near, far] = &containing[..] else { return None };
            let zones = |side| {
                let zone = |set| study.compiler.outliner.fixed(set, side);
                Some([zone(near)?, zone(far)?])
            };
            Some(Connection {
                shores: [zones(Side::First)?, zones(Side::Second)?],
                terrain: Terrain::new(study, directions),
            })
        })
    }

    /// A side's groups, and the empty cells that touch each shore, directly or through a group.
    #[inline(always)]
    fn crossing(&self, position: &Position<W>, side: Side) -> (Crossing<'_, W>, [Bits<W>; 2]) {
        let shores = self.shores[side.index()];
        let mut landings = [shores[0] & position.empty(), shores[1] & position.empty()];
        let crossing = self.terrain.crossing(
            position,
            side,
            #[inline(always)]
            |group, rim| {
                for (landing, shore) in landings.iter_mut().zip(shores) {
                    *landing |= rim.only_if(group.meets(shore));
                }
            },
        );
        (crossing, landings)
    }

    /// How far a side has to go, in tenths of a step, and the cells that would finish at once.
    #[inline(always)]
    fn distance(&self, position: &Position<W>, side: Side) -> (i32, Bits<W>) {
        let (crossing, [mut reached, far]) = self.crossing(position, side);
        let finishing = reached & far;
        for steps in 1..FARTHEST as i32 {
            if reached.meets(far) {
                return (10 * steps - (reached & far).count().min(5) as i32, finishing);
            }
            let further = crossing.advance(reached);
            if further == reached {
                break;
            }
            reached = further;
        }
        (10 * FARTHEST as i32, finishing)
    }
}

/// Values the sides' distances, and the cells at which each would finish.
#[inline(always)]
pub(super) fn weigh<const W: usize>(
    [ours, theirs]: [i32; 2],
    wins: Bits<W>,
    threats: Bits<W>,
    appraisal: &mut Appraisal<W>,
) {
    appraisal.value += (theirs - ours) * UNIT / 10 + UNIT;
    appraisal.value +=
        if wins.any() { 60 * UNIT } else { -20 * UNIT * threats.count().min(2) as i32 };
    appraisal.urgent |= if wins.any() { wins } else { threats };
}

impl<const W: usize> Feature<W> for Connection<W> {
    #[inline(always)]
    fn appraise(&self, &Seen { position, .. }: &Seen<W>, appraisal: &mut Appraisal<W>) {
        let [(ours, wins), (theirs, threats)] =
            [position.side(), position.side().other()].map(|side| self.distance(position, side));
        weigh([ours, theirs], wins, threats, appraisal);
    }

    fn work(&self, study: &Study<W>) -> usize {
        4 * study.core.board.cells.len()
    }

    fn has_heat(&self) -> bool {
        true
    }

    #[inline(always)]
    fn warm(&self, _: &Rules<W>, position: &Position<W>, heat: &mut Heat) {
        for side in Side::BOTH {
            let (crossing, [near, far]) = self.crossing(position, side);
            warm_ways(&crossing.spread(near), &crossing.spread(far), heat);
        }
        self.terrain.warm_near_latest(position, heat);
    }
}
