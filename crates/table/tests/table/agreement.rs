//! Step by step, a view must offer just what the engine offers in whole moves.

use crate::{table, table_of};
use boardwright_table::{Event, Line, Piece, Table, View};
use std::collections::BTreeMap;

/// Listing every move through views is slow, so it is done for one position in this many.
const EVERY: usize = 12;
const LONGEST: usize = 150;

fn moves_through_views(table: &Table, line: &Line, steps: &mut Vec<u32>) -> Vec<String> {
    let (view, mut moves) = (table.view(line, steps).unwrap(), Vec::new());
    assert_eq!(view.prompt.is_some(), !steps.is_empty());
    assert!(view.barred.iter().all(|it| view.steps.iter().all(|step| step.gesture != it.gesture)));
    for step in view.steps {
        steps.push(step.id);
        moves.extend(
            step.completes
                .map_or_else(|| moves_through_views(table, line, steps), |text| vec![text]),
        );
        steps.pop();
    }
    moves
}

fn board(view: &View) -> BTreeMap<u16, Piece> {
    view.pieces.iter().map(|standing| (standing.cell, standing.piece)).collect()
}

/// Carries out one step's events as a front end would.
fn carry_out(board: &mut BTreeMap<u16, Piece>, from: Option<u16>, events: &[Event]) {
    let (start, mut lifted) = (from, from.and_then(|from| board.remove(&from)));
    for &event in events {
        match event {
            Event::Placed { piece, cell } => assert_eq!(board.insert(cell, piece), None),
            Event::Moved { piece, from, to } => {
                let in_the_air = lifted.take_if(|_| start == Some(from));
                assert_eq!(in_the_air.or_else(|| board.remove(&from)), Some(piece));
                assert_eq!(board.insert(to, piece), None);
            }
            Event::Captured { piece, cell } => assert_eq!(board.remove(&cell), Some(piece)),
            Event::Changed { was, now, cell } => assert_eq!(board.insert(cell, now), Some(was)),
            _ => {}
        }
    }
}

fn examine(name: &str, table: &Table) {
    let (mut line, mut random) = (Line::new(table.game().start()), fastrand::Rng::with_seed(1));
    let mut whole = table.game().start();
    let mut view = table.view(&line, &[]).unwrap();
    while view.outcome.is_none() && line.turns().len() < LONGEST {
        if line.turns().len() % EVERY == EVERY - 1 {
            let mut offered = moves_through_views(table, &line, &mut Vec::new());
            offered.sort();
            let legal: Vec<_> = whole.moves().unwrap().into_iter().map(|(text, _)| text).collect();
            assert_eq!(offered, legal, "{name} at {}", view.position);
        }
        let (mut shown, mut ids, mut events) = (board(&view), Vec::new(), Vec::new());
        let text = loop {
            let step = random.choice(view.steps).unwrap();
            carry_out(&mut shown, step.gesture.from, &step.events);
            events.push(step.events);
            if let Some(text) = step.completes {
                break text;
            }
            ids.push(step.id);
            view = table.view(&line, &ids).unwrap();
            assert_eq!((board(&view), &view.entered), (shown.clone(), &events.concat()), "{name}");
        };
        whole.play(&whole.read_move(&text).unwrap());
        table.play(&mut line, &text).unwrap();
        view = table.view(&line, &[]).unwrap();
        assert_eq!((board(&view), &view.position), (shown, &whole.position_text()), "{name}");
        assert_eq!(view.last_move.as_ref().unwrap().steps, events, "{name}");
    }
    let result = view.outcome.as_ref().map(|outcome| outcome.result.as_str());
    assert_eq!(result, whole.outcome().map(|outcome| outcome.result()), "{name}");
    assert_eq!(view.steps.is_empty(), result.is_some(), "{name}");
    let texts: Vec<_> = view.history.iter().map(|turn| &turn.text).collect();
    assert_eq!(table.view(&table.replay(None, &texts).unwrap(), &[]).unwrap(), view, "{name}");
}

#[test]
fn every_library_game_is_played_through_its_views() {
    boardwright_library::ids().for_each(|id| examine(id, &table(id)));
}

#[test]
fn so_is_a_game_written_in_the_cores_own_terms() {
    examine("direct", &table("../rules/tests/language/oddities/direct.toml"));
}

#[test]
fn moves_that_read_alike_are_told_apart() {
    let table = table_of(
        r#"
        extends = "five-in-a-row"
        board.size = [5, 11]
        [[core.actions]]
        does.place = { kind = "stone", source = "supply", on.and = ["empty", { zone = "a1" }] }
        written = "{to}1"
        "#,
    );
    let view = table.view(&Line::new(table.game().start()), &[]).unwrap();
    let twins = view.steps.iter().filter(|it| it.completes.as_ref().unwrap().starts_with("a11"));
    assert_eq!(twins.clone().count(), 2);
    for step in twins {
        let played = table.replay(None, step.completes.as_slice()).unwrap();
        assert_eq!(Some(table.view(&played, &[]).unwrap().pieces[0].cell), step.gesture.to);
    }
}
