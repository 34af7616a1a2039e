//! Shapes that can still be completed, where one wins.

use super::{Appraisal, Feature, Seen};
use crate::material::UNIT;
use crate::study::Study;
use boardwright_core::{PerSide, Set, Side};
use boardwright_engine::{Bits, Position, Rules, SetCode, View};

/// The worth of a shape that lacks one piece, and two.
const LACKING: [i32; 2] = [70, 14];

pub(super) struct Shapes<const W: usize> {
    pieces: PerSide<SetCode<W>>,
    /// The cells of the shape, wherever it fits.
    placings: PerSide<Vec<Bits<W>>>,
}

impl<const W: usize> Shapes<W> {
    /// A shape is a piece with like pieces at given steps from it, in any of several forms.
    pub fn find(study: &Study<W>) -> Vec<Self> {
        let forms = study.goals().filter_map(|set| match set {
            Set::Or(forms) => Some(forms),
            _ => None,
        });
        forms.filter_map(|forms| Self::new(study, forms)).collect()
    }

    fn new(study: &Study<W>, forms: &[Set]) -> Option<Self> {
        let (mut pieces, mut placings) = (None, PerSide::<Vec<_>>::default());
        for form in forms.iter().filter(|form| matches!(form, Set::And(_))) {
            let mut steps = Vec::new();
            for part in form.conjuncts() {
                if let Set::Shifted { of, directions } = part {
                    pieces = Some(of);
                    steps.extend_from_slice(directions);
                }
            }
            for side in Side::BOTH {
                let headings: Vec<_> =
                    steps.iter().map(|&step| study.compiler.heading(&[step], side)).collect();
                let placing = |anchor: usize| -> Option<Bits<W>> {
                    headings.iter().map(|it| it.previous(anchor)).chain([Some(anchor)]).collect()
                };
                placings[side.index()].extend(study.rules.cells.into_iter().filter_map(placing));
            }
        }
        let pieces = pieces?;
        Some(Shapes {
            pieces: Side::BOTH.map(|it| study.compiler.set(pieces, View::of(it))),
            placings,
        })
    }

    /// The worth of a side's shapes, and where its next step could complete one.
    #[inline(always)]
    fn prospects(&self, rules: &Rules<W>, position: &Position<W>, side: Side) -> (i32, Bits<W>) {
        let pieces = self.pieces[side.index()].cells(rules, position);
        let (mut worth, mut completing) = (0, Bits::NONE);
        for &placing in &self.placings[side.index()] {
            let gaps = placing & !pieces;
            if gaps != placing && !gaps.meets(!position.empty()) {
                worth += LACKING.get((gaps.count() as usize).wrapping_sub(1)).unwrap_or(&0);
                if gaps.is_single() {
                    completing |= rules.landings(side, position, !placing, gaps);
                }
            }
        }
        (worth, completing)
    }
}

impl<const W: usize> Feature<W> for Shapes<W> {
    #[inline(always)]
    fn appraise(&self, &Seen { rules, position, .. }: &Seen<W>, appraisal: &mut Appraisal<W>) {
        let (ours, wins) = self.prospects(rules, position, position.side());
        let (theirs, threats) = self.prospects(rules, position, position.side().other());
        appraisal.value += ours + ours / 4 - theirs - 25 * UNIT * threats.count().min(2) as i32;
        appraisal.urgent |= wins | threats;
    }

    fn work(&self, _: &Study<W>) -> usize {
        4 * self.placings[0].len()
    }
}
