//! Distances for a side that builds a chain.
//!
//! Distance is reckoned against an opponent who always blocks the best way: a cell is reached only
//! once two of its neighbours are, where a side's own group makes all cells round it neighbours.

use super::{Heat, add_heat};
use crate::material::UNIT;
use crate::study::Study;
use boardwright_core::{Direction, Side};
use boardwright_engine::{Bits, Heading, Position};
use std::sync::Arc;

/// Distances are capped here, which also stands for no way at all.
pub(super) const FARTHEST: usize = 28;
/// Groups beyond this many are taken as mere obstacles.
const GROUPS: usize = 48;

/// The cells within each distance of a start.
pub(super) type Spread<const W: usize> = [Bits<W>; FARTHEST];

/// How the cells of a chain are linked.
pub(super) struct Terrain<const W: usize> {
    links: Arc<Heading<W>>,
    axes: Vec<Arc<Heading<W>>>,
}

/// One side's groups, as far as crossing goes.
pub(super) struct Crossing<'a, const W: usize> {
    terrain: &'a Terrain<W>,
    empty: Bits<W>,
    /// The empty cells round each group.
    rims: [Bits<W>; GROUPS],
    groups: usize,
}

impl<const W: usize> Terrain<W> {
    pub fn new(study: &Study<W>, directions: &[Direction]) -> Self {
        Terrain {
            links: study.compiler.adjacency(directions, Side::First),
            axes: study.compiler.axes(directions, Side::First),
        }
    }

    /// Calls `see` with each of a side's groups and the empty cells round it.
    #[inline(always)]
    pub fn crossing(
        &self,
        position: &Position<W>,
        side: Side,
        mut see: impl FnMut(Bits<W>, Bits<W>),
    ) -> Crossing<'_, W> {
        let empty = position.empty();
        let mut crossing = Crossing { terrain: self, empty, rims: [Bits::NONE; GROUPS], groups: 0 };
        let mut left = position.pieces(side);
        while left.any() {
            let (group, around) = self.links.forward.group_and_surroundings(left.first(), left);
            left ^= group;
            see(group, around & empty);
            if crossing.groups < GROUPS {
                crossing.rims[crossing.groups] = around & empty;
                crossing.groups += 1;
            }
        }
        crossing
    }

    #[inline(always)]
    pub fn warm_near_latest(&self, position: &Position<W>, heat: &mut Heat) {
        let near = self.links.forward.spread(position.arrived());
        add_heat(heat, near, UNIT / 4);
        add_heat(heat, self.links.forward.spread(near), UNIT / 4);
    }
}

impl<const W: usize> Crossing<'_, W> {
    /// The cells reached in one more step.
    #[inline(always)]
    pub fn advance(&self, reached: Bits<W>) -> Bits<W> {
        let (mut once, mut twice) = (Bits::NONE, Bits::NONE);
        for axis in &self.terrain.axes {
            for next in [axis.forward.shift(reached), axis.backward.shift(reached)] {
                twice |= once & next;
                once |= next;
            }
        }
        for &rim in &self.rims[..self.groups] {
            let ways_in = rim & reached;
            if ways_in.is_single() {
                let newly = rim & !self.terrain.links.forward.targets(ways_in.first());
                twice |= once & newly;
                once |= newly;
            } else {
                twice |= rim.only_if(ways_in.any());
            }
        }
        reached | twice & self.empty
    }

    #[inline(always)]
    pub fn spread(&self, mut reached: Bits<W>) -> Spread<W> {
        let (mut within, mut growing) = ([Bits::NONE; FARTHEST], true);
        for cells in &mut within {
            *cells = reached;
            reached = if growing { self.advance(reached) } else { reached };
            growing = reached != *cells;
        }
        within
    }
}

/// Adds heat to the cells on and near the shortest ways between two starts.
#[inline(always)]
pub(super) fn warm_ways<const W: usize>(one: &Spread<W>, other: &Spread<W>, heat: &mut Heat) {
    let on_ways_of = |length: usize| {
        (0..=length).fold(Bits::NONE, |all, near| all | one[near] & other[length - near])
    };
    for cells in (0..FARTHEST).map(on_ways_of).filter(|cells| cells.any()).take(3) {
        add_heat(heat, cells, UNIT / 2);
    }
}
