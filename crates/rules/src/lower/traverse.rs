//! The one walk over the core's expressions.

use super::Build;
use boardwright_core::*;

pub enum Part<'a> {
    Set(&'a mut Set),
    Condition(&'a mut Condition),
    Count(&'a mut Count),
    Way(&'a mut Way),
}

impl<'a> Part<'a> {
    /// Calls `visit` on this part and all inside it, with the number of levels down to each.
    pub fn walk(self, visit: &mut impl FnMut(&mut Part, usize)) {
        self.walk_from(1, visit);
    }

    fn walk_from(mut self, depth: usize, visit: &mut impl FnMut(&mut Part, usize)) {
        visit(&mut self, depth);
        self.children().into_iter().for_each(|child| child.walk_from(depth + 1, visit));
    }

    fn children(self) -> Vec<Part<'a>> {
        match self {
            Part::Set(set) => set_children(set),
            Part::Condition(condition) => match condition {
                Condition::Always | Condition::Side(_) | Condition::Stuck => Vec::new(),
                Condition::Any(set) => vec![Part::Set(set)],
                Condition::AtLeast(one, other) => vec![Part::Count(one), Part::Count(other)],
                Condition::And(all) | Condition::Or(all) => {
                    all.iter_mut().map(Part::Condition).collect()
                }
                Condition::Not(one) | Condition::Opponent(one) => vec![Part::Condition(one)],
            },
            Part::Count(count) => match count {
                Count::Number(_) | Count::BySide(_) | Count::Passes => Vec::new(),
                Count::Hand(_) | Count::Counter(_) => Vec::new(),
                Count::Cells(set) => vec![Part::Set(set)],
                Count::Sum(all) => all.iter_mut().map(Part::Count).collect(),
                Count::Times(_, one) | Count::Opponent(one) => vec![Part::Count(one)],
            },
            Part::Way(Way { from, legs, to }) => {
                let of_legs = legs.iter_mut().flat_map(|leg| [&mut leg.through, &mut leg.stop]);
                [from, to].into_iter().chain(of_legs).map(Part::Set).collect()
            }
        }
    }
}

fn set_children(set: &mut Set) -> Vec<Part<'_>> {
    match set {
        Set::All | Set::Nothing | Set::Empty | Set::Own | Set::Enemy | Set::Neutral => Vec::new(),
        Set::Kinds(_) | Set::Zone(_) | Set::Marked(_) | Set::Attacked => Vec::new(),
        Set::From | Set::To | Set::Path | Set::Taken => Vec::new(),
        Set::And(all) | Set::Or(all) => all.iter_mut().map(Part::Set).collect(),
        Set::Not(of) | Set::Opponent(of) | Set::Shifted { of, .. } | Set::InLine { of, .. } => {
            vec![Part::Set(of)]
        }
        Set::If { when, then } => vec![Part::Condition(when), Part::Set(then)],
        Set::Beyond { from, over, .. } => vec![Part::Set(from), Part::Set(over)],
        Set::Between { from, over, to, .. } => {
            vec![Part::Set(from), Part::Set(over), Part::Set(to)]
        }
        Set::Group { of, containing, avoiding, .. } => {
            let others = containing.iter_mut().chain(avoiding.as_deref_mut());
            others.chain([&mut **of]).map(Part::Set).collect()
        }
        Set::Reach { from, ways } => {
            ways.iter_mut().map(Part::Way).chain([Part::Set(from)]).collect()
        }
    }
}

/// What decides which steps an action offers.
pub fn choice_parts<'a>(when: &'a mut Condition, does: &'a mut Deed) -> Vec<Part<'a>> {
    let mut parts = vec![Part::Condition(when)];
    match does {
        Deed::Place { on, .. } | Deed::Pick(on) => parts.push(Part::Set(on)),
        Deed::Travel { from, ways, becomes, tested_on, .. } => {
            parts.extend(tested_on.iter_mut().chain([from]).map(Part::Set));
            parts.extend(ways.iter_mut().map(Part::Way));
            for Becoming { landing, or_leaving, .. } in becomes {
                parts.extend(or_leaving.iter_mut().chain([landing]).map(Part::Set));
            }
        }
        Deed::Pass => {}
    }
    parts
}

fn effect_parts(Effect { when, cells, verbs, .. }: &mut Effect) -> Vec<Part<'_>> {
    let targets = verbs.iter_mut().filter_map(|verb| match verb {
        Verb::MoveTo(target) => Some(target),
        _ => None,
    });
    targets.chain([cells]).map(Part::Set).chain([Part::Condition(when)]).collect()
}

fn action_parts(action: &mut Action) -> Vec<Part<'_>> {
    let mut parts = choice_parts(&mut action.when, &mut action.does);
    parts.extend(action.before.iter_mut().chain(&mut action.after).flat_map(effect_parts));
    for Proviso { landing, keep, .. } in &mut action.provisos {
        parts.extend([Part::Set(landing), Part::Condition(keep)]);
    }
    parts.extend(action.then.iter_mut().map(|follow_up| Part::Condition(&mut follow_up.when)));
    parts
}

fn ending_parts(Ending { trigger, when, verdict, .. }: &mut Ending) -> Vec<Part<'_>> {
    let mut parts = vec![Part::Condition(when)];
    if let Trigger::Repetition { throughout: Some(throughout), .. } = trigger {
        parts.push(Part::Condition(throughout));
    }
    if let Verdict::Most(count) = verdict {
        parts.push(Part::Count(count));
    }
    parts
}

impl Build<'_> {
    /// Walks every expression of the game, telling `visit` whose rule each is.
    pub fn walk(&mut self, mut visit: impl FnMut(Rule, &mut Part, usize)) {
        let Core { turn, filters, endings, marks, .. } = &mut self.core;
        let loose = marks.iter_mut().filter_map(|mark| mark.implies.as_mut()).map(Part::Set);
        let loose = loose.chain(turn.most.as_mut().map(Part::Count)).collect();
        let roots =
            (self.offers.iter_mut().map(|it| (it.action.rule, action_parts(&mut it.action))))
                .chain(turn.closing.iter_mut().map(|effect| (effect.rule, effect_parts(effect))))
                .chain(filters.iter_mut().map(|it| (it.rule, vec![Part::Condition(&mut it.keep)])))
                .chain(endings.iter_mut().map(|ending| (ending.rule, ending_parts(ending))))
                .chain([(self.rule, loose)]);
        for (rule, parts) in roots {
            for part in parts {
                part.walk(&mut |part, depth| visit(rule, part, depth));
            }
        }
    }
}
