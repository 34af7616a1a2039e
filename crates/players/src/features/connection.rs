//! How near each side is to joining two zones with one group.
//!
//! Distance is reckoned against an opponent who always blocks the best way: a cell is reached only
//! once two of its neighbours are, where a side's own group makes all cells round it neighbours.

use super::{Appraisal, Feature, Heat, Seen, add_heat};
use crate::material::UNIT;
use crate::study::Study;
use boardwright_core::{PerSide, Set, Side};
use boardwright_engine::{Bits, Heading, Position, Rules};
use std::sync::Arc;

/// Distances are capped here, which also stands for no way at all.
const FARTHEST: usize = 28;
/// Groups beyond this many are taken as mere obstacles.
const GROUPS: usize = 48;

pub(super) struct Connection<const W: usize> {
    shores: PerSide<[Bits<W>; 2]>,
    links: Arc<Heading<W>>,
    axes: Vec<Arc<Heading<W>>>,
}

/// One side's groups, as far as crossing goes.
struct Crossing<const W: usize> {
    empty: Bits<W>,
    /// The empty cells that touch each shore, directly or through a group.
    landings: [Bits<W>; 2],
    /// The empty cells round each group.
    rims: [Bits<W>; GROUPS],
    groups: usize,
}

impl<const W: usize> Connection<W> {
    pub fn find(study: &Study<W>) -> Option<Self> {
        study.goals().find_map(|set| {
            let Set::Group { containing, avoiding: None, directions, .. } = set else {
                return None;
            };
            let zones = |side| {
                let zone = |index| study.compiler.outliner.fixed(containing.get(index)?, side);
                Some([zone(0)?, zone(1)?])
            };
            Some(Connection {
                shores: [zones(Side::First)?, zones(Side::Second)?],
                links: study.compiler.adjacency(directions, Side::First),
                axes: study.compiler.axes(directions, Side::First),
            })
        })
    }

    #[inline(always)]
    fn crossing(&self, position: &Position<W>, side: Side) -> Crossing<W> {
        let (empty, shores, links) =
            (position.empty(), self.shores[side.index()], &self.links.forward);
        let landings = [shores[0] & empty, shores[1] & empty];
        let mut crossing = Crossing { empty, landings, rims: [Bits::NONE; GROUPS], groups: 0 };
        let mut left = position.pieces(side);
        while left.any() {
            let (group, around) = links.group_and_surroundings(left.first(), left);
            left ^= group;
            for (landing, shore) in crossing.landings.iter_mut().zip(shores) {
                *landing |= (around & empty).only_if(group.meets(shore));
            }
            if crossing.groups < GROUPS {
                crossing.rims[crossing.groups] = around & empty;
                crossing.groups += 1;
            }
        }
        crossing
    }

    /// The cells reached in one more step.
    #[inline(always)]
    fn advance(&self, crossing: &Crossing<W>, reached: Bits<W>) -> Bits<W> {
        let (mut once, mut twice) = (Bits::NONE, Bits::NONE);
        for axis in &self.axes {
            for next in [axis.forward.shift(reached), axis.backward.shift(reached)] {
                twice |= once & next;
                once |= next;
            }
        }
        for &rim in &crossing.rims[..crossing.groups] {
            let ways_in = rim & reached;
            if ways_in.is_single() {
                let newly = rim & !self.links.forward.targets(ways_in.first());
                twice |= once & newly;
                once |= newly;
            } else {
                twice |= rim.only_if(ways_in.any());
            }
        }
        reached | twice & crossing.empty
    }

    /// How far a side has to go, in tenths of a step, and the cells that would finish at once.
    #[inline(always)]
    fn distance(&self, position: &Position<W>, side: Side) -> (i32, Bits<W>) {
        let crossing = self.crossing(position, side);
        let [mut reached, far] = crossing.landings;
        let finishing = reached & far;
        for steps in 1..FARTHEST as i32 {
            if reached.meets(far) {
                return (10 * steps - (reached & far).count().min(5) as i32, finishing);
            }
            let further = self.advance(&crossing, reached);
            if further == reached {
                break;
            }
            reached = further;
        }
        (10 * FARTHEST as i32, finishing)
    }

    /// Adds heat to the cells on and near a side's shortest ways across.
    #[inline(always)]
    fn warm_for(&self, position: &Position<W>, side: Side, heat: &mut Heat) {
        let crossing = self.crossing(position, side);
        let mut within = [[Bits::NONE; FARTHEST]; 2];
        for (within, mut reached) in within.iter_mut().zip(crossing.landings) {
            let mut growing = true;
            for cells in within {
                *cells = reached;
                reached = if growing { self.advance(&crossing, reached) } else { reached };
                growing = reached != *cells;
            }
        }
        let on_ways_of = |length: usize| {
            (0..=length)
                .fold(Bits::NONE, |all, near| all | within[0][near] & within[1][length - near])
        };
        for cells in (0..FARTHEST).map(on_ways_of).filter(|cells| cells.any()).take(3) {
            add_heat(heat, cells, UNIT / 2);
        }
    }
}

impl<const W: usize> Feature<W> for Connection<W> {
    #[inline(always)]
    fn appraise(&self, &Seen { position, .. }: &Seen<W>, appraisal: &mut Appraisal<W>) {
        let [(ours, wins), (theirs, threats)] =
            [position.side(), position.side().other()].map(|side| self.distance(position, side));
        appraisal.value += (theirs - ours) * UNIT / 10 + UNIT;
        appraisal.value +=
            if wins.any() { 60 * UNIT } else { -20 * UNIT * threats.count().min(2) as i32 };
        appraisal.urgent |= if wins.any() { wins } else { threats };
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
            self.warm_for(position, side, heat);
        }
        let near = self.links.forward.spread(position.arrived());
        add_heat(heat, near, UNIT / 4);
        add_heat(heat, self.links.forward.spread(near), UNIT / 4);
    }
}
