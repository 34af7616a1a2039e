//! How near each side is to joining several zones with one group, where it has more than two to
//! reach or to choose from.
//!
//! A side is as near as its strongest group is to the nearest zones that would do.

use super::crossing::{Crossing, Terrain, warm_ways};
use super::{Appraisal, Feature, Heat, Seen};
use crate::study::Study;
use boardwright_core::{PerSide, Set, Side};
use boardwright_engine::{Bits, Position, Rules};

/// Zones beyond this many, over all of a game's goals, are not looked at.
const ZONES: usize = 16;
/// The distance of a zone that is out of reach, in tenths of a step.
const OUT_OF_REACH: i32 = 160;

pub(super) struct Junction<const W: usize> {
    zones: PerSide<Vec<Bits<W>>>,
    goals: Vec<Goal>,
    terrain: Terrain<W>,
}

struct Goal {
    /// A bit for each of its zones.
    zones: u32,
    needed: u32,
}

/// One side's groups, seen from the strongest.
struct Survey<'a, const W: usize> {
    crossing: Crossing<'a, W>,
    /// The empty cells round the strongest group, and a bit for each zone that it holds.
    rim: Bits<W>,
    held: u32,
    /// The empty cells that touch each zone, directly or through a group.
    landings: [Bits<W>; ZONES],
}

impl<const W: usize> Junction<W> {
    pub fn find(study: &Study<W>) -> Option<Self> {
        let (mut zones, mut goals, mut terrain) = (PerSide::<Vec<_>>::default(), Vec::new(), None);
        for set in study.goals() {
            let Set::Group { containing, needed, avoiding: None, directions, .. } = set else {
                continue;
            };
            let fixed = |side| -> Option<Vec<_>> {
                containing.iter().map(|set| study.compiler.outliner.fixed(set, side)).collect()
            };
            let (count, before) = (containing.len(), zones[0].len());
            if let [Some(first), Some(second)] = Side::BOTH.map(fixed)
                && count > 2
                && before + count <= ZONES
            {
                let needed = needed.map_or(count, usize::from).clamp(1, count) as u32;
                goals.push(Goal { zones: ((1 << count) - 1) << before, needed });
                zones[0].extend(first);
                zones[1].extend(second);
                terrain.get_or_insert_with(|| Terrain::new(study, directions));
            }
        }
        Some(Junction { zones, goals, terrain: terrain? })
    }

    #[inline(always)]
    fn survey(&self, position: &Position<W>, side: Side) -> Survey<'_, W> {
        let (zones, mut landings) = (&self.zones[side.index()], [Bits::NONE; ZONES]);
        let anywhere = zones.iter().zip(&mut landings).fold(Bits::NONE, |all, (&zone, landing)| {
            *landing = zone & position.empty();
            all | zone
        });
        let mut strongest = (0, Bits::NONE, 0);
        let crossing = self.terrain.crossing(
            position,
            side,
            #[inline(always)]
            |group, rim| {
                let mut held = 0u32;
                if group.meets(anywhere) {
                    for (index, &zone) in zones.iter().enumerate() {
                        held |= u32::from(group.meets(zone)) << index;
                        landings[index] |= rim.only_if(group.meets(zone));
                    }
                }
                let strength = rim.count() + held.count_ones();
                if strength > strongest.0 {
                    strongest = (strength, rim, held);
                }
            },
        );
        Survey { crossing, rim: strongest.1, held: strongest.2, landings }
    }

    /// How far a side has to go, in tenths of a step, and cells that would finish at once.
    #[inline(always)]
    fn distance(&self, position: &Position<W>, side: Side) -> (i32, Bits<W>) {
        let Survey { crossing, rim, mut held, landings } = self.survey(position, side);
        let landings = &landings[..self.zones[0].len()];
        let mut finishing = Bits::NONE;
        for goal in &self.goals {
            finishing |= goal.finishing(landings, held, rim);
        }
        // Each goal's total is final once it has enough zones.
        let (mut totals, mut reached) = ([0; ZONES], rim);
        for steps in 1..OUT_OF_REACH / 10 {
            for (index, &landing) in landings.iter().enumerate() {
                if held >> index & 1 == 0 && reached.meets(landing) {
                    let distance = 10 * steps - (reached & landing).count().min(5) as i32;
                    for (goal, total) in self.goals.iter().zip(&mut totals) {
                        let counts = goal.zones >> index & 1 != 0 && goal.lacking(held) > 0;
                        *total += distance * i32::from(counts);
                    }
                    held |= 1 << index;
                }
            }
            let further = crossing.advance(reached);
            if further == reached || self.goals.iter().all(|goal| goal.lacking(held) == 0) {
                break;
            }
            reached = further;
        }
        let total = |(goal, total): (&Goal, i32)| total + OUT_OF_REACH * goal.lacking(held) as i32;
        (self.goals.iter().zip(totals).map(total).min().unwrap_or(0), finishing)
    }
}

impl Goal {
    #[inline(always)]
    fn lacking(&self, held: u32) -> u32 {
        self.needed.saturating_sub((self.zones & held).count_ones())
    }

    /// The cells round a group at which it would gain the last one or two zones that it lacks.
    #[inline(always)]
    fn finishing<const W: usize>(&self, landings: &[Bits<W>], held: u32, rim: Bits<W>) -> Bits<W> {
        let (mut once, mut twice) = (Bits::NONE, Bits::NONE);
        for (index, &landing) in landings.iter().enumerate() {
            let gaining = (landing & rim).only_if((self.zones & !held) >> index & 1 != 0);
            twice |= once & gaining;
            once |= gaining;
        }
        once.only_if(self.lacking(held) == 1) | twice.only_if(self.lacking(held) == 2)
    }
}

impl<const W: usize> Feature<W> for Junction<W> {
    #[inline(always)]
    fn appraise(&self, &Seen { position, .. }: &Seen<W>, appraisal: &mut Appraisal<W>) {
        let (ours, wins) = self.distance(position, position.side());
        let (theirs, threats) = self.distance(position, position.side().other());
        super::connection::weigh([ours, theirs], wins, threats, appraisal);
    }

    fn work(&self, study: &Study<W>) -> usize {
        8 * study.core.board.cells.len()
    }

    fn has_heat(&self) -> bool {
        true
    }

    #[inline(always)]
    fn warm(&self, _: &Rules<W>, position: &Position<W>, heat: &mut Heat) {
        for side in Side::BOTH {
            let Survey { crossing, rim, held, landings } = self.survey(position, side);
            let from_group = crossing.spread(rim);
            let distance =
                |&index: &usize| from_group.partition_point(|it| !it.meets(landings[index]));
            let mut open = self.goals[0].zones & !held;
            for _ in 0..self.goals[0].lacking(held) {
                let indexes = (0..ZONES).filter(|index| open >> index & 1 != 0);
                let Some(nearest) = indexes.min_by_key(distance) else { break };
                open ^= 1 << nearest;
                warm_ways(&from_group, &crossing.spread(landings[nearest]), heat);
            }
        }
        self.terrain.warm_near_latest(position, heat);
    }
}
