//! Saying what happened, and by which rule.

use boardwright_core::{Core, Piece};
use boardwright_engine::{Change, Event, Match};
use boardwright_lab::ending_title;
use itertools::Itertools;

/// `before` is the position in which the move was played.
pub fn describe_move(before: &Match, text: &str, events: &[Event]) -> String {
    let core = before.game().core();
    let mover = &core.side_names[before.side_to_move().index()];
    let opening = format!("{}. {mover}", before.moves_played() + 1);
    if is_pass(events) {
        let was_forced = matches!(before.count_moves(), Ok(1));
        return opening + if was_forced { " has no move and must pass." } else { " passes." };
    }
    let deeds: String = deeds(core, events).iter().map(|deed| format!(", {deed}")).collect();
    match rules_at_work(core, events).join(", ").as_str() {
        "" => format!("{opening} plays {text}{deeds}."),
        rules => format!("{opening} plays {text}{deeds} ({rules})."),
    }
}

pub fn is_pass(events: &[Event]) -> bool {
    events.iter().any(|event| event.change == Change::Passed)
}

fn deeds(core: &Core, events: &[Event]) -> Vec<String> {
    let name = |piece: Piece| &core.kinds[piece.kind.index()].name;
    let (mut taken, mut turned, mut others) = (Vec::new(), 0, Vec::new());
    for event in events {
        match event.change {
            Change::Captured { piece, cell } => {
                taken.push(format!(
                    "the {} on {}",
                    name(piece),
                    core.board.cells[cell.index()].name
                ));
            }
            Change::Changed { was, now, .. } if was.owner != now.owner => turned += 1,
            Change::Changed { now, .. } => others.push(format!("promoting to {}", name(now))),
            Change::Scored { points, .. } => others.push(format!("scoring {points}")),
            Change::MovesAgain => others.push("and moves again".to_owned()),
            _ => {}
        }
    }
    let taking = match taken.len() {
        0 => None,
        1..=2 => Some(format!("taking {}", taken.join(" and "))),
        count => Some(format!("taking {count} pieces")),
    };
    let turning = (turned > 0).then(|| format!("turning {turned}"));
    taking.into_iter().chain(turning).chain(others.into_iter().unique()).collect()
}

/// The rules behind whatever goes beyond one piece arriving and taking what it lands on.
fn rules_at_work<'a>(core: &'a Core, events: &[Event]) -> Vec<&'a str> {
    let arrival = events.iter().enumerate().find_map(|(index, event)| match event.change {
        Change::Placed { cell, .. } | Change::Moved { to: cell, .. } => Some((index, cell)),
        _ => None,
    });
    let is_plain = |index, event: &Event| match (event.change, arrival) {
        (Change::EnteredHand { .. } | Change::LeftHand { .. }, _) => true,
        (Change::Changed { was, now, .. }, _) => was.owner == now.owner,
        (Change::Captured { cell, .. }, Some((arrived, landing))) => {
            cell == landing && index < arrived
        }
        (_, arrival) => arrival.is_some_and(|(arrived, _)| arrived == index),
    };
    let surprises = events.iter().enumerate().filter(|&(index, event)| !is_plain(index, event));
    surprises.map(|(_, event)| core.title(event.rule)).unique().collect()
}

/// The result, or check, if there is either.
pub fn describe_position(game: &Match) -> Option<String> {
    let core = game.game().core();
    let Some(outcome) = game.outcome() else {
        let mover = &core.side_names[game.side_to_move().index()];
        return (!game.in_check().is_empty()).then(|| format!("{mover} is in check."));
    };
    let verdict = match outcome.winner {
        Some(winner) => format!("{} wins", core.side_names[winner.index()]),
        None => "The game is drawn".to_owned(),
    };
    Some(format!("{verdict} ({}): {}.", outcome.result(), ending_title(core, outcome.cause)))
}
