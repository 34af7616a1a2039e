//! The simplest sets, which cost a few instructions and no dispatch.

use crate::occupants::Occupants;
use crate::position::Plane;
use crate::{Bits, Position};
use boardwright_core::{Kind, Side};

/// A plane or its complement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    pub plane: Plane,
    pub negated: bool,
}

impl Literal {
    const ANYTHING: Literal = Literal { plane: Plane::NOTHING, negated: true };

    /// Every literal about what cells hold, with what it allows.
    fn about_occupants(possible: Occupants) -> impl Iterator<Item = (Literal, Occupants)> {
        let owners = [Some(Side::First), Some(Side::Second), None];
        let kinds = (0..32).map(Kind).filter(move |&kind| Occupants::of_kind(kind).meets(possible));
        std::iter::once((Plane::EMPTY, Occupants::EMPTY))
            .chain(owners.map(|owner| (Plane::owner(owner), Occupants::owned_by(owner))))
            .chain(kinds.map(|kind| (Plane::kind(kind), Occupants::of_kind(kind))))
            .flat_map(move |(plane, holds)| {
                [(false, holds), (true, !holds)]
                    .map(|(negated, holds)| (Literal { plane, negated }, holds & possible))
            })
    }

    /// At most two literals that together say exactly that a cell holds one of `wanted`.
    pub fn saying(wanted: Occupants, possible: Occupants) -> Option<Vec<Literal>> {
        if wanted == possible {
            return Some(Vec::new());
        }
        let true_ones: Vec<_> =
            Self::about_occupants(possible).filter(|(_, holds)| wanted.is_within(*holds)).collect();
        if let Some((literal, _)) = true_ones.iter().find(|(_, holds)| *holds == wanted) {
            return Some(vec![*literal]);
        }
        let mut pairs = true_ones.iter().flat_map(|a| true_ones.iter().map(move |b| (a, b)));
        pairs.find(|(a, b)| a.1 & b.1 == wanted).map(|(a, b)| vec![a.0, b.0])
    }
}

/// The cells of a fixed zone that satisfy two literals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Term<const W: usize> {
    pub zone: Bits<W>,
    planes: [Plane; 2],
    /// All ones where the literal is negated.
    flips: [i8; 2],
}

impl<const W: usize> Term<W> {
    pub fn new(zone: Bits<W>, literals: &[Literal]) -> Self {
        let literals = [0, 1].map(|index| *literals.get(index).unwrap_or(&Literal::ANYTHING));
        Term {
            zone,
            planes: literals.map(|literal| literal.plane),
            flips: literals.map(|literal| -i8::from(literal.negated)),
        }
    }

    #[inline(always)]
    pub fn cells(&self, position: &Position<W>) -> Bits<W> {
        let first = position.plane(self.planes[0]) ^ Bits::repeat(self.flips[0] as u64);
        let second = position.plane(self.planes[1]) ^ Bits::repeat(self.flips[1] as u64);
        self.zone & first & second
    }
}
