//! Finding the rule that forbids a move, by trying the move without each rule in turn.

use boardwright_core::{Core, Effect, Rule, Verb};
use boardwright_engine::{Change, Event, Game, Match};
use itertools::Itertools;

/// `None` if no one rule stands in the way, as when the piece does not move like that at all.
/// `history` leads from `start` to `game`.
pub fn explain(start: &Match, history: &[&str], game: &Match, text: &str) -> Option<String> {
    let core = game.game().core();
    let try_without = |relax: &dyn Fn(&mut Core)| -> Option<Vec<Event>> {
        let mut relaxed = core.clone();
        relax(&mut relaxed);
        let mut trial =
            Game::new(relaxed).read_position(&start.position_text()).ok()?.without_draw_rules();
        for played in history {
            trial.play(&trial.read_move(played).ok()?);
        }
        Some(trial.play_with_events(&trial.read_move(text).ok()?))
    };
    let breaks = |rule| format!("{text} is not allowed here, by the rule: {}.", core.title(rule));

    let provisos = core.actions.iter().flat_map(|action| &action.provisos);
    let mut suspects = (core.filters.iter().map(|filter| filter.rule))
        .chain(provisos.map(|proviso| proviso.rule))
        .chain(core.effects().filter(|effect| marks_cells(effect)).map(|effect| effect.rule))
        .unique();
    if let Some(rule) = suspects.find(|&rule| try_without(&|core| drop_bans(core, rule)).is_some())
    {
        return Some(breaks(rule));
    }
    if try_without(&|core| core.turn.most = None).is_some() {
        return Some(format!("{text} is not allowed here: another move captures more."));
    }
    let events = try_without(&drop_priorities)?;
    Some(match events.iter().find(|event| is_capture(event)) {
        Some(capture) => breaks(capture.rule),
        None if only_captures(game) => {
            format!("{text} is not allowed here: capturing is compulsory.")
        }
        None => format!("{text} is not allowed while another kind of move is open."),
    })
}

/// A mark can bar a cell, as a ko does.
fn marks_cells(effect: &Effect) -> bool {
    effect.verbs.iter().any(|verb| matches!(verb, Verb::Mark(_)))
}

fn drop_bans(core: &mut Core, rule: Rule) {
    core.filters.retain(|filter| filter.rule != rule);
    for action in &mut core.actions {
        action.provisos.retain(|proviso| proviso.rule != rule);
        action.after.retain(|effect| effect.rule != rule || !marks_cells(effect));
    }
}

fn drop_priorities(core: &mut Core) {
    core.turn.most = None;
    core.actions.iter_mut().for_each(|action| action.priority = 0);
}

fn is_capture(event: &Event) -> bool {
    matches!(event.change, Change::Captured { .. })
}

fn only_captures(game: &Match) -> bool {
    let captures = |(_, legal): &_| game.clone().play_with_events(legal).iter().any(is_capture);
    game.moves().is_ok_and(|moves| moves.iter().all(captures))
}
