//! Holds a game to the limits and promises that the engine relies on.

use super::Build;
use super::traverse::{Part, choice_parts};
use crate::problem::Complaint;
use boardwright_core::*;

/// Blames the present rule if the game has grown too large.
pub fn within_limits(build: &mut Build) -> Option<()> {
    if build.is_exhausted() {
        build.work.set(0);
        let fix = "Give the pieces fewer long moves, or use a smaller board.";
        build.complain("the pieces' moves are too many and too long to check", fix);
        return None;
    }
    let forms = |action: &Action| match &action.does {
        Deed::Travel { becomes, .. } => becomes.len().max(1),
        _ => 1,
    };
    let mut ways = 0;
    build.walk(|_, part, _| ways += usize::from(matches!(part, Part::Way(_))));
    let core = &build.core;
    let sizes = [
        ("kinds of piece, counting promoted forms", core.kinds.len(), limits::KINDS),
        ("marks, counting those that cards use", core.marks.len(), limits::MARKS),
        ("counters", core.counters.len(), limits::COUNTERS),
        ("endings", core.endings.len(), limits::ENDINGS),
        ("directions", build.interned.directions.len(), limits::DIRECTIONS),
        ("ways of travelling", ways, limits::WAYS),
        ("actions", build.offers.iter().map(|it| forms(&it.action)).sum(), limits::ACTIONS),
    ];
    let mut is_within = true;
    for (things, _, most) in sizes.into_iter().filter(|(_, count, most)| count > most) {
        let message = format!("with this the game has more than {most} {things}");
        build.complain(message, "Simplify this rule or an earlier one.");
        is_within = false;
    }
    is_within.then_some(())
}

pub fn validate(build: &mut Build) -> Option<()> {
    let mut faults = Vec::new();
    build.walk(|rule, part, depth| faults.extend(part_fault(part, depth).map(|it| (rule, it))));
    for offer in &mut build.offers {
        let action = &mut offer.action;
        faults.extend(action_fault(action).map(|fault| (action.rule, fault)));
    }
    for action in build.offers.iter().map(|offer| &offer.action) {
        faults.extend(deed_fault(build, &action.does).map(|fault| (action.rule, fault)));
    }
    let effects = build.offers.iter().flat_map(|offer| offer.action.effects());
    for effect in effects.chain(&build.core.turn.closing) {
        let verb_faults = effect.verbs.iter().filter_map(|verb| verb_fault(build, verb));
        faults.extend(verb_faults.map(|fault| (effect.rule, fault)));
    }
    for ending in &build.core.endings {
        faults.extend(trigger_fault(&ending.trigger).map(|fault| (ending.rule, fault)));
    }
    let is_sound = faults.is_empty();
    for (rule, Complaint { message, fix }) in faults {
        build.resume(rule);
        build.complain(message, fix);
    }
    is_sound.then_some(())
}

fn fault(message: impl Into<String>, fix: impl Into<String>) -> Option<Complaint> {
    Some(Complaint::new(message, fix))
}

fn part_fault(part: &Part, depth: usize) -> Option<Complaint> {
    let longest = limits::CELLS as u16;
    let is_length = |length: u16| (1..=longest).contains(&length);
    let length_fix = || format!("Use a number from 1 to {longest}.");
    let is_sound = |leg: &Leg| {
        is_length(leg.min) && leg.max.is_none_or(|max| is_length(max) && max >= leg.min)
    };
    match part {
        _ if depth > limits::NESTING => fault(
            format!("this rule is nested more than {} deep", limits::NESTING),
            "Write it with fewer levels.",
        ),
        Part::Way(way) if way.legs.len() > limits::LEGS_IN_A_WAY => fault(
            format!("a move here has more than {} legs", limits::LEGS_IN_A_WAY),
            "Shorten its path.",
        ),
        Part::Way(way) if !way.legs.iter().all(is_sound) => {
            fault("a leg's `min` and `max` are out of range or out of order", length_fix())
        }
        Part::Set(
            Set::InLine { length, .. }
            | Set::Beyond { longest: Some(length), .. }
            | Set::Between { longest: Some(length), .. },
        ) if !is_length(*length) => fault(format!("a run cannot be {length} long"), length_fix()),
        Part::Count(count) if magnitude(count) > 1e9 => {
            fault("a count here could pass a thousand million", "Use smaller numbers.")
        }
        _ => None,
    }
}

/// A bound on how far from zero a count can be.
fn magnitude(count: &Count) -> f64 {
    let size = |number: &i32| f64::from(*number).abs();
    match count {
        Count::Number(number) => size(number),
        Count::BySide([first, second]) => size(first).max(size(second)),
        Count::Cells(_) | Count::Passes => limits::CELLS as f64,
        Count::Hand(kinds) => kinds.len() as f64 * f64::from(limits::HAND),
        Count::Counter(_) => -f64::from(i16::MIN),
        Count::Sum(counts) => counts.iter().map(magnitude).sum(),
        Count::Times(factor, count) => size(factor) * magnitude(count),
        Count::Opponent(count) => magnitude(count),
    }
}

fn action_fault(action: &mut Action) -> Option<Complaint> {
    let can_attack = action.stage == Stage(0) && !matches!(action.does, Deed::Pass);
    let mut reads_attacks = false;
    for part in choice_parts(&mut action.when, &mut action.does) {
        part.walk(&mut |part, _| reads_attacks |= matches!(part, Part::Set(Set::Attacked)));
    }
    if can_attack && reads_attacks {
        let message = "a first step cannot depend on `attacked`, which depends on first steps";
        fault(message, "Test `attacked` in a proviso or a filter.")
    } else if action.then.iter().any(|follow_up| follow_up.stage == Stage(0)) {
        fault("a follow-up cannot go back to `start`", "Give its stage a name of its own.")
    } else if action.written.is_empty() || action.written.contains(char::is_whitespace) {
        fault("`written` must be text without spaces", "Write something like \"{from}{to}\".")
    } else {
        None
    }
}

fn deed_fault(build: &Build, deed: &Deed) -> Option<Complaint> {
    match deed {
        Deed::Place { kind, owner, .. } => owner_fault(build, *kind, *owner),
        Deed::Travel { kind, becomes, .. } => {
            let changes = |to: &Becoming| build.is_neutral(to.kind) != build.is_neutral(*kind);
            let message = "a piece cannot change between being neutral and being owned";
            becomes.iter().any(changes).then(|| Complaint::new(message, "Name another piece."))
        }
        Deed::Pick(_) | Deed::Pass => None,
    }
}

fn verb_fault(build: &Build, verb: &Verb) -> Option<Complaint> {
    match *verb {
        Verb::Spawn { kind, owner } => owner_fault(build, kind, owner),
        _ => None,
    }
}

fn owner_fault(build: &Build, kind: Kind, owner: Owner) -> Option<Complaint> {
    let message = format!("the owner of a new {} does not match its `neutral`", build.name(kind));
    let fix = "Give neutral pieces, and only those, `owner = \"neutral\"`.";
    (build.is_neutral(kind) != (owner == Owner::Neutral)).then(|| Complaint::new(message, fix))
}

fn trigger_fault(trigger: &Trigger) -> Option<Complaint> {
    match *trigger {
        Trigger::Repetition { times: 0 | 1, .. } => {
            fault("a repetition takes at least two occurrences", "Raise `times`.")
        }
        Trigger::NoProgress(moves) | Trigger::MoveLimit(moves)
            if !(1..=limits::GAME_LENGTH).contains(&moves) =>
        {
            let fix = format!("Use a number from 1 to {}.", limits::GAME_LENGTH);
            fault(format!("a game cannot be limited to {moves} moves"), fix)
        }
        _ => None,
    }
}
