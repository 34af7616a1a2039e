//! Compiled conditions.

use super::{SetCode, Tally, Term};
use crate::compiler::{Compiler, Moment, View};
use crate::effort::charge_if_many;
use crate::{Bits, Position, Rules, tuned};
use boardwright_core::{Condition, Set, Side};

/// A condition. Most are false most of the time, and the gate shows that without a call.
pub struct Test<const W: usize> {
    /// A term that must have a cell, or must have none, for the condition to hold.
    gate: Option<(Term<W>, bool)>,
    /// Absent if the gate says it all.
    formula: Option<Box<Formula<W>>>,
}

/// Negations are pushed down to the leaves, as `wanted`.
enum Formula<const W: usize> {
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
    ToMove(Side),
    Could {
        side: Side,
        aim: Box<Test<W>>,
        wanted: bool,
    },
    /// The first part to come out as `decisive` settles it: false for "and", true for "or".
    Junction {
        parts: Box<[Formula<W>]>,
        decisive: bool,
    },
}

impl<const W: usize> Test<W> {
    #[inline(always)]
    pub fn holds(&self, rules: &Rules<W>, position: &Position<W>) -> bool {
        if let Some((term, wanted)) = &self.gate
            && term.cells(position).any() != *wanted
        {
            return false;
        }
        match &self.formula {
            Some(formula) => formula.holds(rules, position),
            None => true,
        }
    }

    pub(crate) fn is_always(&self) -> bool {
        self.gate.is_none() && self.formula.is_none()
    }

    pub(crate) fn is_never(&self) -> bool {
        self.gate.is_some_and(|(term, wanted)| wanted && term.zone.is_empty())
    }
}

impl<const W: usize> Formula<W> {
    #[inline(always)]
    fn holds(&self, rules: &Rules<W>, position: &Position<W>) -> bool {
        tuned(
            #[inline(always)]
            move || match self {
                Formula::Junction { parts, decisive } => {
                    charge_if_many::<W>(parts.len(), 2);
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
            Formula::Known(holds) => *holds,
            Formula::Any { set, wanted } => set.cells(rules, position).any() == *wanted,
            Formula::NotNegative { tally, wanted } => {
                (tally.total(rules, position) >= 0) == *wanted
            }
            Formula::Stuck { side, wanted } => rules.would_be_stuck(*side, position) == *wanted,
            Formula::ToMove(side) => position.side() == *side,
            Formula::Could { side, aim, wanted } => {
                rules.could_bring_about(*side, position, aim) == *wanted
            }
            Formula::Junction { .. } => self.holds_nested(rules, position),
        }
    }

    #[inline(never)]
    fn holds_nested(&self, rules: &Rules<W>, position: &Position<W>) -> bool {
        self.holds(rules, position)
    }

    fn gate(&self) -> Option<(Term<W>, bool)> {
        match self {
            Formula::Known(false) => Some((Term::new(Bits::NONE, &[]), true)),
            Formula::Any { set, wanted: true } => Some((set.term, true)),
            Formula::Any { set, wanted: false } => Some((set.as_term()?, false)),
            Formula::Junction { parts, decisive: false } => parts.iter().find_map(Formula::gate),
            Formula::Junction { parts, decisive: true } => {
                let mut gates = parts.iter().map(Formula::gate);
                let first = gates.next()?;
                first.filter(|_| gates.all(|gate| gate == first))
            }
            _ => None,
        }
    }

    fn junction(parts: impl Iterator<Item = Self>, decisive: bool) -> Self {
        let mut open = Vec::new();
        for part in parts {
            match part {
                Formula::Known(known) if known == decisive => return part,
                Formula::Known(_) => {}
                Formula::Junction { parts, decisive: same } if same == decisive => {
                    open.extend(parts)
                }
                _ => open.push(part),
            }
        }
        match open.len() {
            0 | 1 => open.pop().unwrap_or(Formula::Known(!decisive)),
            _ => Formula::Junction { parts: open.into(), decisive },
        }
    }
}

impl<const W: usize> Compiler<'_, W> {
    pub fn condition(&self, condition: &Condition, view: View) -> Test<W> {
        let formula = self.formula(condition, view, true);
        let is_simple = match &formula {
            Formula::Known(_) => true,
            Formula::Any { set, .. } => set.as_term().is_some(),
            _ => false,
        };
        let gate = formula.gate().filter(|_| is_simple || self.shortcuts);
        Test { gate, formula: (!is_simple).then(|| Box::new(formula)) }
    }

    fn formula(&self, condition: &Condition, view: View, wanted: bool) -> Formula<W> {
        let each = |parts: &[Condition], decisive| {
            Formula::junction(parts.iter().map(|part| self.formula(part, view, wanted)), decisive)
        };
        match condition {
            Condition::Always => Formula::Known(wanted),
            Condition::Side(side) => Formula::Known((*side == view.subject) == wanted),
            Condition::Any(set) => self.any(set, view, wanted),
            Condition::AtLeast(more, fewer) => {
                let mut tally = self.count(more, view);
                self.add_to(&mut tally, -1, fewer, view);
                Formula::NotNegative { tally, wanted }
            }
            Condition::Stuck | Condition::Could(_) if view.moment == Moment::Attack => {
                Formula::Known(!wanted)
            }
            Condition::ToMove if view.moment == Moment::Attack => Formula::Known(wanted),
            Condition::ToMove => {
                Formula::ToMove(if wanted { view.subject } else { view.subject.other() })
            }
            Condition::Could(aim) => {
                let aim = Box::new(self.condition(aim, View::of(view.subject)));
                Formula::Could { side: view.subject, aim, wanted }
            }
            Condition::Stuck => Formula::Stuck { side: view.subject, wanted },
            Condition::And(parts) => each(parts, !wanted),
            Condition::Or(parts) => each(parts, wanted),
            Condition::Not(inner) => self.formula(inner, view, !wanted),
            Condition::Opponent(inner) => self.formula(inner, view.opponent(), wanted),
        }
    }

    fn any(&self, set: &Set, view: View, wanted: bool) -> Formula<W> {
        let leaf = |set: SetCode<W>| match set.is_never() {
            true => Formula::Known(!wanted),
            false => Formula::Any { set: Box::new(set), wanted },
        };
        match (self.set(set, view), self.outliner.exactly(set, view.subject)) {
            // Asking kind by kind can stop at the first that is there.
            (code, Some(outline)) if code.as_term().is_none() => {
                let parts = self.kind_by_kind(outline.zone, outline.holding);
                Formula::junction(parts.into_iter().map(leaf), wanted)
            }
            (code, _) => leaf(code),
        }
    }
}
