//! How freely pieces move, and how they bear on a piece that the other side cannot lose.

use super::{Appraisal, Feature};
use crate::material::{Balance, Material, UNIT};
use crate::study::Study;
use boardwright_core::{Expression, Kind, Node, PerSide, Set, Side, Verb};
use boardwright_engine::{Bits, Mover, Occupants, PerCell, Position, Rules, View, tuned};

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

struct Royalty<const W: usize> {
    kind: Kind,
    around: PerCell<Bits<W>, W>,
    centrality: Vec<i32>,
    /// For each side and cell: how many steps it is from where that side's pieces start.
    strayed: PerSide<Vec<i32>>,
    distances: Vec<Vec<u8>>,
    /// 2^16 divided by a side's material at the start.
    per_army: i32,
    /// Whether taking a piece next to it takes it too.
    falls_with_neighbours: bool,
}

/// Kinds that control fewer cells than this, in hundredths, are not worth counting beside others.
const NIMBLE: i32 = 300;
/// How full an army is, in parts of this.
const WHOLE: i32 = 256;

impl<const W: usize> Activity<W> {
    pub fn find(study: &Study<W>, material: &Material) -> Option<Self> {
        let mobility = |kind: Kind| material.mobility[kind.index()];
        let mut kinds: Vec<_> =
            study.kinds().filter(|kind| material.values[kind.index()] > 0).collect();
        let slow_only = kinds.iter().all(|&kind| mobility(kind) < NIMBLE);
        kinds.retain(|&kind| slow_only || mobility(kind) >= NIMBLE);
        let counted = |kind: Kind| {
            let advances = !study.promotions(Side::First, kind).is_empty() || study.goal_cells(Side::First, kind).any();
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
        if let Some(attacks) = rules.attack_table(side).filter(|_| royalty.falls_with_neighbours) {
            for fuse in walls & position.pieces(side.other()) {
                let attackers = attacks.attackers(
                    position,
                    fuse,
                    position.occupant(fuse).kind(),
                    !position.empty(),
                );
                value += UNIT * i32::from(attackers.any());
            }
        }
        value + royalty.siege(position, balance, side, cell, pressure)
    }
}

impl<const W: usize> Royalty<W> {
    fn new(study: &Study<W>, material: &Material, kind: Kind) -> Self {
        let (start, distances) = (study.rules.start(), study.distances());
        let strayed = Side::BOTH.map(|side| {
            // Depth toward the enemy, so that moving along the home row is free.
            let depth = |cell: usize| {
                start.pieces(side.other()).into_iter().map(|enemy| distances[cell][enemy]).min()
            };
            let home =
                (start.of_kind(kind) & start.pieces(side)).into_iter().next().and_then(depth);
            let strayed =
                |cell| i32::from(home.unwrap_or(0).saturating_sub(depth(cell).unwrap_or(0)));
            study.rules.cells.into_iter().map(strayed).collect()
        });
        let [first, second] = material.balance(&start).material;
        let cells = study.core.board.cells.len();
        Royalty {
            kind,
            around: PerCell::from_fn(|cell| {
                study.neighbours.forward.targets(cell).only_if(cell < cells)
            }),
            centrality: study.centrality(),
            strayed,
            distances,
            falls_with_neighbours: study.core.effects().any(|effect| {
                let spreads = |node: Node| matches!(node, Node::Set(Set::Shifted { of, .. }) if **of == Set::To);
                effect.verbs.contains(&Verb::Remove)
                    && effect.when.mentions(|node| matches!(node, Node::Set(Set::Taken)))
                    && effect.cells.mentions(spreads)
                    && study.compiler.outline(&effect.cells, Side::First).holding.meets(Occupants::of_kind(kind))
            }),
            per_army: (1 << 16) / first.max(second).max(UNIT),
        }
    }

    #[inline(always)]
    fn cell(&self, position: &Position<W>, side: Side) -> Option<usize> {
        (position.of_kind(self.kind) & position.pieces(side)).into_iter().next()
    }

    /// What the attacker gains from the state of the other side's royal piece, which is on `cell`.
    #[inline(always)]
    fn siege(
        &self,
        position: &Position<W>,
        balance: Balance,
        attacker: Side,
        cell: usize,
        pressure: i32,
    ) -> i32 {
        let defender = attacker.other();
        let [ours, theirs] = [attacker, defender].map(|side| balance.material[side.index()]);
        let army =
            (ours.min(1 << 18) * self.per_army.min(1 << 12) / ((1 << 16) / WHOLE)).min(WHOLE);
        let gaps = (self.around[cell] & !position.pieces(defender)).count() as i32;
        let reserves = position.kinds_in_hand(attacker).count_ones() as i32;
        let danger =
            (pressure * (6 + 2 * pressure) + reserves * (3 * gaps + 4 * pressure)).min(3 * UNIT);
        let exposed = danger
            + 5 * gaps
            + 20 * self.strayed[defender.index()][cell].min(4)
            + self.centrality[cell] / 2;
        // As the attacking army thins, the royal piece is better off in the middle.
        let thin = (WHOLE - 2 * army).max(0);
        let mut value = (exposed * army - self.centrality[cell] * thin * 2 / 3) / WHOLE;
        if ours >= theirs + 3 * UNIT
            && theirs <= 5 * UNIT
            && let Some(own) = self.cell(position, attacker)
        {
            value +=
                UNIT - self.centrality[cell] - 12 * i32::from(self.distances[own][cell].min(12));
        }
        value
    }
}

impl<const W: usize> Feature<W> for Activity<W> {
    fn appraise(
        &self,
        rules: &Rules<W>,
        position: &Position<W>,
        balance: Balance,
        appraisal: &mut Appraisal<W>,
    ) {
        appraisal.value += tuned(
            #[inline(always)]
            move || {
                let mut lead = 0;
                for side in [position.side().other(), position.side()] {
                    lead = self.for_side(rules, position, balance, side) - lead;
                }
                lead + UNIT / 10
            },
        );
    }

    fn is_mild(&self) -> bool {
        true
    }
}
