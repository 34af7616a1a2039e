//! How freely pieces move, and how they bear on a piece that the other side cannot lose.

use super::royalty::Royalty;
use super::{Appraisal, Feature, Seen};
use crate::material::{Balance, Material, UNIT};
use crate::study::Study;
use boardwright_core::{Kind, PerSide, Side};
use boardwright_engine::{Bits, Mover, Position, Rules, View};

pub(super) struct Activity<const W: usize> {
    movers: Vec<Counted<W>>,
    royalty: Option<Royalty<W>>,
}

struct Counted<const W: usize> {
    kind: Kind,
    movers: PerSide<Mover<W>>,
    per_move: i32,
    /// The moves that a piece's value already allows for.
    usual: i32,
}

/// Kinds that control fewer cells than this, in hundredths, are not worth counting beside others.
const NIMBLE: i32 = 300;

impl<const W: usize> Activity<W> {
    pub fn find(study: &Study<W>, material: &Material) -> Option<Self> {
        let mobility = |kind: Kind| material.mobility[kind.index()];
        let mut kinds: Vec<_> =
            study.kinds().filter(|kind| material.values[kind.index()] > 0).collect();
        let slow_only = kinds.iter().all(|&kind| mobility(kind) < NIMBLE);
        kinds.retain(|&kind| slow_only || mobility(kind) >= NIMBLE);
        let counted = |kind: Kind| {
            let advances = !study.promotions(Side::First, kind).is_empty()
                || study.goal_cells(Side::First, kind).any();
            let per_move = match (slow_only, advances) {
                // Slow pieces with nowhere to head for win by hemming the others in.
                (true, false) => 16,
                (true, true) => 3,
                (false, _) => (2800 / mobility(kind).max(1)).clamp(1, 5),
            };
            let (ways, crowd) =
                (study.everyday_ways(kind), study.rules.start().of_kind(kind).count() / 2);
            let movers =
                Side::BOTH.map(|side| study.compiler.mover(&ways, View::of(side), crowd as usize));
            Counted { kind, movers, per_move, usual: mobility(kind) * 2 / 3 / 100 }
        };
        let movers: Vec<_> = kinds.into_iter().map(counted).collect();
        let royal = study.kinds().find(|&kind| material.is_vital(kind) && material.sign > 0);
        let royalty = royal.map(|kind| Royalty::new(study, material, kind));
        (!movers.is_empty() || royalty.is_some()).then_some(Activity { movers, royalty })
    }

    #[inline(always)]
    fn for_side(
        &self,
        rules: &Rules<W>,
        position: &Position<W>,
        balance: Balance,
        side: Side,
    ) -> i32 {
        let (mut value, mut pressure) = (0, 0);
        let besieged = self
            .royalty
            .as_ref()
            .and_then(|royalty| Some((royalty, royalty.cell(position, side.other())?)));
        let walls = besieged.map_or(Bits::NONE, |(royalty, cell)| royalty.around[cell]);
        for counted in &self.movers {
            let pieces = position.of_kind(counted.kind) & position.pieces(side);
            if pieces.any() {
                let mut moves = -counted.usual * pieces.count() as i32;
                counted.movers[side.index()].each(
                    rules,
                    position,
                    pieces,
                    Bits::FULL,
                    #[inline(always)]
                    |_, targets| {
                        moves += targets.count() as i32;
                        pressure += (targets & walls).count() as i32;
                    },
                );
                value += counted.per_move * moves;
            }
        }
        let Some((royalty, cell)) = besieged else { return value };
        value
            + royalty.siege(position, balance, side, cell, pressure)
            + royalty.fuses(rules, position, side, cell)
    }

    #[inline(always)]
    fn value(&self, &Seen { rules, position, balance }: &Seen<W>) -> i32 {
        let mut lead = 0;
        for side in [position.side().other(), position.side()] {
            lead = self.for_side(rules, position, balance, side) - lead;
        }
        lead + UNIT / 10
    }
}

impl<const W: usize> Feature<W> for Activity<W> {
    #[inline(always)]
    fn appraise(&self, seen: &Seen<W>, appraisal: &mut Appraisal<W>) {
        appraisal.value += self.value(seen);
    }

    fn work(&self, study: &Study<W>) -> usize {
        2 * study.core.setup.pieces.len()
    }

    fn is_mild(&self) -> bool {
        true
    }
}
