//! Zones that are won by a line within them, where a line of such zones wins the game.

use super::{Appraisal, Feature, Seen};
use crate::material::UNIT;
use crate::study::Study;
use boardwright_core::{Condition, Direction, Set, Side, Verb};
use boardwright_engine::{Bits, Heading, Position};
use std::sync::Arc;

/// The most zones that are looked at.
const ZONES: usize = 16;
/// The chance of holding a zone that is already won.
const SURE: i32 = 64;

pub(super) struct NestedLines<const W: usize> {
    zones: Vec<Zone<W>>,
    /// The zones of each line that wins the game.
    lines: Vec<Vec<usize>>,
}

struct Zone<const W: usize> {
    cells: Bits<W>,
    lines: Vec<Bits<W>>,
}

/// The cells of every line of one length.
fn lines_of<const W: usize>(
    study: &Study<W>,
    length: u16,
    directions: &[Direction],
) -> impl Iterator<Item = Bits<W>> {
    let along = move |axis: Arc<Heading<W>>| {
        let from = move |start| {
            std::iter::once(start).chain(axis.ray(start)).take(length.into()).collect()
        };
        study.rules.cells.into_iter().map(from)
    };
    let axes = study.compiler.axes(directions, Side::First).into_iter();
    axes.flat_map(along).filter(move |line: &Bits<W>| line.count() == u32::from(length))
}

impl<const W: usize> NestedLines<W> {
    pub fn find(study: &Study<W>) -> Option<Self> {
        study.goals().find_map(|goal| {
            let Set::InLine { of, length, directions, .. } = goal else { return None };
            let won = of.conjuncts().into_iter().find_map(|set| match set {
                Set::Marked(mark) => Some(Verb::Mark(*mark)),
                _ => None,
            })?;
            let mut zones: Vec<Zone<W>> = Vec::new();
            for effect in study.core.effects().filter(|effect| effect.verbs.contains(&won)) {
                let Condition::Any(winning) = &effect.when else { return None };
                let Set::InLine { length, directions, .. } = winning.conjuncts().pop()? else {
                    return None;
                };
                let cells = study.compiler.outliner.fixed(&effect.cells, Side::First)?;
                if zones.iter().all(|zone| zone.cells != cells) {
                    let lines = lines_of(study, *length, directions).filter(|it| !it.meets(!cells));
                    zones.push(Zone { cells, lines: lines.collect() });
                }
            }
            let crossed =
                |line| (0..zones.len()).filter(|&at| zones[at].cells.meets(line)).collect();
            let mut lines: Vec<Vec<usize>> =
                lines_of(study, *length, directions).map(crossed).collect();
            lines.sort();
            lines.dedup();
            (1..=ZONES).contains(&zones.len()).then_some(NestedLines { zones, lines })
        })
    }

    /// How likely a side is to complete a line of zones, summed over the lines.
    #[inline(always)]
    fn prospects(&self, position: &Position<W>, side: Side) -> i32 {
        let (own, mut chances) = (position.pieces(side), [0; ZONES]);
        for (zone, chance) in self.zones.iter().zip(&mut chances) {
            for &line in zone.lines.iter().filter(|line| !line.meets(!own & !position.empty())) {
                *chance += match (line & !own).count() {
                    0 => 100 * SURE,
                    1 => SURE / 2,
                    2 => SURE / 8,
                    _ => SURE / 16,
                };
            }
            *chance = SURE * *chance / (*chance + SURE);
        }
        let chance =
            |line: &Vec<usize>| line.iter().fold(20 * UNIT, |all, &at| all * chances[at] / SURE);
        self.lines.iter().map(chance).sum()
    }
}

impl<const W: usize> Feature<W> for NestedLines<W> {
    #[inline(always)]
    fn appraise(&self, &Seen { position, .. }: &Seen<W>, appraisal: &mut Appraisal<W>) {
        appraisal.value += self.prospects(position, position.side())
            - self.prospects(position, position.side().other());
    }

    fn work(&self, _: &Study<W>) -> usize {
        self.zones.iter().map(|zone| 4 * zone.lines.len()).sum()
    }
}
