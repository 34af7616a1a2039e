//! Compiled conditions and counts.

use super::SetCode;
use crate::compiler::{Compiler, Moment, View};
use crate::{Position, Rules, tuned};
use boardwright_core::{Condition, Count, Counter, Kind, Side};

/// A condition, with negations pushed down to its leaves.
pub enum Test<const W: usize> {
    Known(bool),
    Any {
        set: Box<SetCode<W>>,
        wanted: bool,
    },
    NotNegative {
        tally: Tally<W>,
        wanted: bool,
    },
    Stuck {
        side: Side,
        wanted: bool,
    },
    /// The first part to come out as `decisive` settles it: false for "and", true for "or".
    Junction {
        parts: Box<[Test<W>]>,
        decisive: bool,
    },
}

impl<const W: usize> Test<W> {
    #[inline(always)]
    pub fn holds(&self, rules: &Rules<W>, position: &Position<W>) -> bool {
        if let Test::Known(holds) = self {
            return *holds;
        }
        tuned(
            #[inline(always)]
            move || match self {
                Test::Junction { parts, decisive } => {
                    for part in parts {
                        if part.holds_simply(rules, position) == *decisive {
                            return *decisive;
                        }
                    }
                    !*decisive
                }
                _ => self.holds_simply(rules, position),
            },
        )
    }

    #[inline(always)]
    fn holds_simply(&self, rules: &Rules<W>, position: &Position<W>) -> bool {
        match self {
            Test::Any { set, wanted } => set.cells(rules, position).any() == *wanted,
            Test::NotNegative { tally, wanted } => (tally.total(rules, position) >= 0) == *wanted,
            Test::Stuck { side, wanted } => rules.would_be_stuck(*side, position) == *wanted,
            Test::Known(_) | Test::Junction { .. } => self.holds_nested(rules, position),
        }
    }

    #[inline(never)]
    fn holds_nested(&self, rules: &Rules<W>, position: &Position<W>) -> bool {
        self.holds(rules, position)
    }

    pub(crate) fn is_always(&self) -> bool {
        matches!(self, Test::Known(true))
    }

    pub(crate) fn is_never(&self) -> bool {
        matches!(self, Test::Known(false))
    }
}

/// A count, as a constant plus weighted readings.
#[derive(Default)]
pub struct Tally<const W: usize> {
    constant: i64,
    readings: Vec<(i32, Reading<W>)>,
}

enum Reading<const W: usize> {
    Cells(SetCode<W>),
    Hand(Side, Kind),
    Counter(Side, Counter),
    Passes,
}

impl<const W: usize> Tally<W> {
    #[inline(always)]
    pub fn total(&self, rules: &Rules<W>, position: &Position<W>) -> i64 {
        let mut total = self.constant;
        for (weight, reading) in &self.readings {
            let amount: i64 = match reading {
                Reading::Cells(set) => set.cells(rules, position).count().into(),
                Reading::Hand(side, kind) => position.in_hand(*side, *kind).into(),
                Reading::Counter(side, counter) => position.counter(*side, *counter).into(),
                Reading::Passes => position.progress.passes.into(),
            };
            total = total.saturating_add(i64::from(*weight) * amount);
        }
        total
    }
}

impl<const W: usize> Compiler<'_, W> {
    pub fn condition(&self, condition: &Condition, view: View) -> Test<W> {
        self.test_for(condition, view, true)
    }

    fn test_for(&self, condition: &Condition, view: View, wanted: bool) -> Test<W> {
        match condition {
            Condition::Always => Test::Known(wanted),
            Condition::Side(side) => Test::Known((*side == view.subject) == wanted),
            Condition::Any(set) => match self.set(set, view) {
                set if set.is_never() => Test::Known(!wanted),
                set => Test::Any { set: Box::new(set), wanted },
            },
            Condition::AtLeast(more, fewer) => {
                let mut tally = self.count(more, view);
                self.add_to(&mut tally, -1, fewer, view);
                Test::NotNegative { tally, wanted }
            }
            Condition::Stuck if view.moment == Moment::Attack => Test::Known(!wanted),
            Condition::Stuck => Test::Stuck { side: view.subject, wanted },
            Condition::And(parts) => self.junction(parts, view, wanted, !wanted),
            Condition::Or(parts) => self.junction(parts, view, wanted, wanted),
            Condition::Not(inner) => self.test_for(inner, view, !wanted),
            Condition::Opponent(inner) => self.test_for(inner, view.opponent(), wanted),
        }
    }

    fn junction(&self, parts: &[Condition], view: View, wanted: bool, decisive: bool) -> Test<W> {
        let mut open = Vec::new();
        for part in parts {
            match self.test_for(part, view, wanted) {
                Test::Known(known) if known == decisive => return Test::Known(known),
                Test::Known(_) => {}
                Test::Junction { parts, decisive: same } if same == decisive => open.extend(parts),
                test => open.push(test),
            }
        }
        match open.len() {
            0 | 1 => open.pop().unwrap_or(Test::Known(!decisive)),
            _ => Test::Junction { parts: open.into(), decisive },
        }
    }

    pub fn count(&self, count: &Count, view: View) -> Tally<W> {
        let mut tally = Tally::default();
        self.add_to(&mut tally, 1, count, view);
        tally
    }

    fn add_to(&self, tally: &mut Tally<W>, weight: i32, count: &Count, view: View) {
        let side = view.subject;
        let mut add_number = |number: i32| {
            tally.constant = tally.constant.saturating_add(i64::from(weight) * i64::from(number));
        };
        match count {
            Count::Number(number) => add_number(*number),
            Count::BySide(numbers) => add_number(numbers[side.index()]),
            Count::Cells(set) => tally.readings.push((weight, Reading::Cells(self.set(set, view)))),
            Count::Hand(kinds) => {
                tally
                    .readings
                    .extend(kinds.iter().map(|&kind| (weight, Reading::Hand(side, kind))));
            }
            Count::Counter(counter) => {
                tally.readings.push((weight, Reading::Counter(side, *counter)))
            }
            Count::Passes => tally.readings.push((weight, Reading::Passes)),
            Count::Sum(parts) => {
                parts.iter().for_each(|part| self.add_to(tally, weight, part, view))
            }
            Count::Times(factor, inner) => {
                self.add_to(tally, weight.saturating_mul(*factor), inner, view);
            }
            Count::Opponent(inner) => self.add_to(tally, weight, inner, view.opponent()),
        }
    }
}
