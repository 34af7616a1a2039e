//! The lead in a count that decides the game, and in counters that race to a target.

use super::{Appraisal, Feature, Seen};
use crate::evaluation::deciding_count;
use crate::material::UNIT;
use crate::study::Study;
use boardwright_core::{Condition, Count, PerSide, Side, Trigger, Verdict};
use boardwright_engine::{Tally, View};

pub(super) struct Score<const W: usize> {
    tallies: PerSide<Tally<W>>,
    /// The worth of `points` points.
    worth: i32,
    points: i32,
    /// Where pieces change sides readily, the lead matters only once this few cells are empty.
    late: Option<i32>,
}

impl<const W: usize> Score<W> {
    pub fn find(study: &Study<W>, is_fickle: bool, is_covered: bool) -> Vec<Self> {
        let score = |count: &Count, worth, points, late| Score {
            tallies: Side::BOTH.map(|side| study.compiler.count(count, View::of(side))),
            worth,
            points,
            late,
        };
        let late = is_fickle.then_some(study.rules.cells.count() as i32 / 4 + 1);
        let deciding = deciding_count(study.core).filter(|_| !is_covered);
        let deciding = deciding.map(|count| score(count, UNIT, points_in_one(count), late));
        let races = study
            .core
            .endings
            .iter()
            .filter(|ending| ending.trigger == Trigger::Always)
            .filter_map(|ending| {
                let Condition::AtLeast(count, Count::Number(target)) = &ending.when else {
                    return None;
                };
                let sign = match ending.verdict {
                    Verdict::Win => 1,
                    Verdict::Loss => -1,
                    _ => return None,
                };
                Some(score(count, sign * 8 * UNIT, (*target).max(1), None))
            });
        deciding.into_iter().chain(races).collect()
    }

    #[inline(always)]
    fn value(&self, &Seen { rules, position, .. }: &Seen<W>) -> i32 {
        let mut worth = self.worth;
        if let Some(late) = self.late {
            worth = worth / 2 * (late - position.empty().count() as i32).max(0) / late;
        }
        if worth == 0 {
            return 0;
        }
        let [ours, theirs] =
            [position.side(), position.side().other()].map(|side| &self.tallies[side.index()]);
        let lead = ours.total(rules, position).saturating_sub(theirs.total(rules, position));
        lead.clamp(-20_000, 20_000) as i32 * worth / self.points
    }
}

/// A count may be scaled up to make room for half points.
fn points_in_one(count: &Count) -> i32 {
    match count {
        Count::Times(factor, _) => factor.saturating_abs().max(1),
        Count::Sum(parts) => {
            let varying =
                parts.iter().filter(|part| !matches!(part, Count::Number(_) | Count::BySide(_)));
            varying.map(points_in_one).min().unwrap_or(1)
        }
        _ => 1,
    }
}

impl<const W: usize> Feature<W> for Score<W> {
    #[inline(always)]
    fn appraise(&self, seen: &Seen<W>, appraisal: &mut Appraisal<W>) {
        appraisal.value += self.value(seen);
    }
}
