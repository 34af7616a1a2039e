//! The cells left to each side, where no move may take a group's last liberty.

use super::{Appraisal, Feature, Seen, lead};
use crate::material::UNIT;
use crate::study::Study;
use boardwright_core::{Condition, Set, Side};
use boardwright_engine::{Bits, Heading, Position};
use std::sync::Arc;

pub(super) struct Room<const W: usize> {
    links: Arc<Heading<W>>,
}

impl<const W: usize> Room<W> {
    pub fn find(study: &Study<W>) -> Option<Self> {
        study.core.actions.iter().flat_map(|action| &action.provisos).find_map(|proviso| {
            let Condition::Not(barred) = &proviso.keep else { return None };
            let Condition::Any(Set::Group { of, avoiding: Some(_), directions, .. }) = &**barred
            else {
                return None;
            };
            (**of == Set::Enemy)
                .then(|| Room { links: study.compiler.adjacency(directions, Side::First) })
        })
    }

    /// The cells where a new piece of this side would have a liberty, and its groups' last ones.
    #[inline(always)]
    fn survey(&self, position: &Position<W>, side: Side) -> (Bits<W>, Bits<W>) {
        let (empty, links) = (position.empty(), &self.links.forward);
        let (mut breathing, mut last) = (empty & links.shift(empty), Bits::NONE);
        let mut left = position.pieces(side);
        while left.any() {
            let (group, around) = links.group_and_surroundings(left.first(), left);
            left ^= group;
            let liberties = around & empty;
            *(if liberties.is_single() { &mut last } else { &mut breathing }) |= liberties;
        }
        (breathing, last)
    }
}

impl<const W: usize> Feature<W> for Room<W> {
    #[inline(always)]
    fn appraise(&self, &Seen { position, .. }: &Seen<W>, appraisal: &mut Appraisal<W>) {
        let (ours, our_last) = self.survey(position, position.side());
        let (theirs, their_last) = self.survey(position, position.side().other());
        appraisal.value += UNIT * lead(ours & !their_last, theirs & !our_last);
    }
}
