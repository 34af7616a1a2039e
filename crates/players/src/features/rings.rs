//! Cells that would close a ring, where one wins.

use super::{Appraisal, Feature, Seen};
use crate::material::UNIT;
use crate::study::Study;
use boardwright_core::{Expression, Node, Set, Side};
use boardwright_engine::{Bits, Heading, Position};
use std::sync::Arc;

/// A smaller group is more than one piece short of any ring.
const FEWEST: u32 = 5;

pub(super) struct Rings<const W: usize> {
    links: Arc<Heading<W>>,
}

impl<const W: usize> Rings<W> {
    /// A ring is known by its cutting off the cells that are not the side's own.
    pub fn find(study: &Study<W>) -> Option<Self> {
        let mut found = None;
        for goal in study.goals() {
            goal.visit(&mut |node| {
                if let Node::Set(Set::Group { of, directions, .. }) = node
                    && **of == !Set::Own
                {
                    found =
                        Some(Rings { links: study.compiler.adjacency(directions, Side::First) });
                }
            });
        }
        found
    }

    /// Empty cells that touch one group in two places apart.
    #[inline(always)]
    fn closing(&self, position: &Position<W>, side: Side) -> Bits<W> {
        let (links, mut left, mut closing) =
            (&self.links.forward, position.pieces(side), Bits::NONE);
        while left.count() >= FEWEST {
            let (group, around) = links.group_and_surroundings(left.first(), left);
            left ^= group;
            for cell in (around & position.empty()).only_if(group.count() >= FEWEST) {
                let touched = links.targets(cell) & group;
                if touched.count() > 1 {
                    let (arc, _) = links.group_and_surroundings(touched.first(), touched);
                    closing |= Bits::cell(cell).only_if(arc != touched);
                }
            }
        }
        closing
    }
}

impl<const W: usize> Feature<W> for Rings<W> {
    #[inline(always)]
    fn appraise(&self, &Seen { position, .. }: &Seen<W>, appraisal: &mut Appraisal<W>) {
        let threats = self.closing(position, position.side().other());
        appraisal.value -= 20 * UNIT * i32::from(threats.count() > 1);
        appraisal.urgent |= self.closing(position, position.side()) | threats;
    }
}
