//! The one traversal of expressions.

use crate::{Action, Condition, Core, Count, Deed, Effect, Set, Trigger, Verb, Verdict, Way};

/// One part of an expression.
#[derive(Clone, Copy)]
pub enum Node<'a> {
    Set(&'a Set),
    Condition(&'a Condition),
    Count(&'a Count),
}

/// Anything that holds cell sets, conditions or counts.
pub trait Expression {
    /// Calls `see` on every part, outer before inner.
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Node<'a>));

    fn mentions(&self, wanted: impl Fn(Node) -> bool) -> bool
    where
        Self: Sized,
    {
        let mut found = false;
        self.visit(&mut |node| found |= wanted(node));
        found
    }
}

macro_rules! visit {
    ($see:ident; $($part:expr),*) => {{ $($part.visit($see);)* }};
}

impl<T: Expression> Expression for Vec<T> {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Node<'a>)) {
        self.iter().for_each(|part| part.visit(see));
    }
}

impl<T: Expression> Expression for Option<T> {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Node<'a>)) {
        self.iter().for_each(|part| part.visit(see));
    }
}

impl Expression for Set {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Node<'a>)) {
        see(Node::Set(self));
        match self {
            Set::And(parts) | Set::Or(parts) => parts.visit(see),
            Set::Not(of) | Set::Opponent(of) | Set::Shifted { of, .. } | Set::InLine { of, .. } => {
                of.visit(see);
            }
            Set::If { when, then } => visit!(see; when, then),
            Set::Beyond { from, over, .. } => visit!(see; from, over),
            Set::Between { from, over, to, .. } => visit!(see; from, over, to),
            Set::Group { of, containing, avoiding, .. } => {
                visit!(see; of, containing);
                avoiding.iter().for_each(|set| set.visit(see));
            }
            Set::Reach { from, ways } => visit!(see; from, ways),
            Set::All | Set::Nothing | Set::Empty | Set::Own | Set::Enemy | Set::Neutral => {}
            Set::Kinds(_) | Set::Zone(_) | Set::Marked(_) => {}
            Set::From | Set::To | Set::Path | Set::Taken | Set::Attacked => {}
        }
    }
}

impl Expression for Way {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Node<'a>)) {
        visit!(see; self.from, self.to);
        self.legs.iter().for_each(|leg| visit!(see; leg.through, leg.stop));
    }
}

impl Expression for Condition {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Node<'a>)) {
        see(Node::Condition(self));
        match self {
            Condition::Any(set) => set.visit(see),
            Condition::AtLeast(more, fewer) => visit!(see; more, fewer),
            Condition::And(parts) | Condition::Or(parts) => parts.visit(see),
            Condition::Not(inner) | Condition::Opponent(inner) => inner.visit(see),
            Condition::Always | Condition::Side(_) | Condition::Stuck => {}
        }
    }
}

impl Expression for Count {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Node<'a>)) {
        see(Node::Count(self));
        match self {
            Count::Cells(set) => set.visit(see),
            Count::Sum(parts) => parts.visit(see),
            Count::Times(_, inner) | Count::Opponent(inner) => inner.visit(see),
            Count::Number(_) | Count::BySide(_) | Count::Hand(_) | Count::Counter(_) => {}
            Count::Passes => {}
        }
    }
}

impl Expression for Effect {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Node<'a>)) {
        visit!(see; self.when, self.cells);
        for verb in &self.verbs {
            if let Verb::MoveTo(set) = verb {
                set.visit(see);
            }
        }
    }
}

impl Expression for Action {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Node<'a>)) {
        visit!(see; self.when, self.before, self.after);
        match &self.does {
            Deed::Place { on: set, .. } | Deed::Pick(set) => set.visit(see),
            Deed::Travel { from, ways, becomes, tested_on, .. } => {
                visit!(see; from, ways, tested_on);
                becomes.iter().for_each(|choice| visit!(see; choice.landing, choice.or_leaving));
            }
            Deed::Pass => {}
        }
        self.provisos.iter().for_each(|proviso| visit!(see; proviso.landing, proviso.keep));
        self.then.iter().for_each(|follow_up| follow_up.when.visit(see));
    }
}

impl Expression for Core {
    fn visit<'a>(&'a self, see: &mut dyn FnMut(Node<'a>)) {
        visit!(see; self.actions, self.turn.closing, self.turn.most);
        self.filters.iter().for_each(|filter| filter.keep.visit(see));
        self.marks.iter().for_each(|mark| mark.implies.visit(see));
        for ending in &self.endings {
            ending.when.visit(see);
            if let Trigger::Repetition { throughout, .. } = &ending.trigger {
                throughout.visit(see);
            }
            if let Verdict::Most(count) = &ending.verdict {
                count.visit(see);
            }
        }
    }
}
