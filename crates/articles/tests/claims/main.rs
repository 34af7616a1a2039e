//! Every diagram's claims are checked with the engine.

mod proof;

use boardwright_articles::{Block, Claim, Diagram, Fact, all_blocks, classics, diagrams, guides};
use boardwright_core::{Cell, Core, Kind, Side};
use boardwright_engine::Match;
use boardwright_table::{Event, Line, Table};
use proof::can_force;
use std::collections::HashMap;

/// More moves than any diagram's game has left.
const TO_THE_END: u32 = 100;

fn side(core: &Core, name: &str) -> Side {
    Side::BOTH.into_iter().find(|side| core.side_names[side.index()] == name).expect(name)
}

fn cell(core: &Core, name: &str) -> Cell {
    Cell(core.board.cells.iter().position(|cell| cell.name == name).expect(name) as u16)
}

/// How many more pieces the side has than the other, in hand and on the board.
fn lead(game: &Match, side: Side, kind: Option<&str>) -> i32 {
    let core = game.game().core();
    let counts = |it: Kind| kind.is_none_or(|name| core.kinds[it.index()].name == name);
    let pieces = |side| {
        let board = (0..core.board.cells.len() as u16).filter_map(|cell| game.piece_at(Cell(cell)));
        let kinds = (0..core.kinds.len() as u8).map(Kind).filter(|&kind| counts(kind));
        board.filter(|piece| piece.owner == Some(side) && counts(piece.kind)).count() as i32
            + kinds.map(|kind| i32::from(game.in_hand(side, kind))).sum::<i32>()
    };
    pieces(side) - pieces(side.other())
}

fn is_true(table: &Table, line: &Line, fact: &Fact) -> bool {
    let (game, core, view) = (line.game(), table.game().core(), table.view(line, &[]).unwrap());
    let legal: Vec<_> = game.moves().unwrap().into_iter().map(|(text, _)| text).collect();
    let has_won = |game: &Match, side| game.outcome().is_some_and(|it| it.winner == Some(side));
    let wins = |name, within| {
        let side = side(core, name);
        can_force(table, game, side, within, &|game| has_won(game, side))
    };
    match fact {
        Fact::Legal(moves) => moves.iter().all(|text| legal.contains(text)),
        Fact::Illegal(moves) => !moves.iter().any(|text| legal.contains(text)),
        Fact::Only(moves) => {
            moves.len() == legal.len() && legal.iter().all(|it| moves.contains(it))
        }
        Fact::ToMove(name) => view.outcome.is_none() && view.to_move == side(core, name),
        Fact::Captured(count) => {
            let takes = |event: &&Event| match event {
                Event::Changed { was, now, .. } => was.owner != now.owner,
                event => matches!(event, Event::Captured { .. }),
            };
            view.last_move.unwrap().steps.iter().flatten().filter(takes).count() == *count
        }
        Fact::Score(score) => score.map(f64::from) == [view.scores[0].first, view.scores[0].second],
        Fact::Result(result) => view.outcome.map_or("*".into(), |it| it.result) == *result,
        Fact::Margin(margin) => {
            [(Side::First, *margin), (Side::Second, -margin)].into_iter().all(|(side, least)| {
                can_force(table, game, side, TO_THE_END, &|end| lead(end, side, None) >= least)
            })
        }
        Fact::Wins { side, within } => wins(side, *within),
        Fact::CannotWin { side, within } => !wins(side, *within),
        Fact::Gains { side: name, pieces, kind, within } => {
            let (side, kind) = (side(core, name), kind.as_deref());
            let wanted = lead(game, side, kind) + pieces;
            can_force(table, game, side, *within, &|game| lead(game, side, kind) >= wanted)
        }
        Fact::Occupies { side: name, cells, within } => {
            let side = side(core, name);
            can_force(table, game, side, *within, &|game| {
                let mut pieces = cells.iter().filter_map(|name| game.piece_at(cell(core, name)));
                pieces.any(|piece| piece.owner == Some(side))
            })
        }
    }
}

fn check(table: &Table, diagram: &Diagram, claim: &Claim) -> Result<(), String> {
    let moves = [&diagram.moves[..], &claim.after].concat();
    let line = table.replay(diagram.position.as_deref(), &moves).map_err(|it| it.to_string())?;
    is_true(table, &line, &claim.fact).then_some(()).ok_or_else(|| "it is false".to_owned())
}

fn table(id: &str) -> Table {
    Table::new(boardwright_library::load(id).unwrap().game)
}

#[test]
fn every_claim_is_true() {
    let (mut tables, mut faults) = (HashMap::new(), Vec::new());
    for diagram in diagrams() {
        let table = tables.entry(&diagram.game).or_insert_with(|| table(&diagram.game));
        assert!(!diagram.claims.is_empty(), "{:?} claims nothing", diagram.caption);
        for name in diagram.marked.iter().chain(diagram.arrows.iter().flatten()) {
            cell(table.game().core(), name);
        }
        let shown = Claim { after: Vec::new(), fact: Fact::Result("*".into()) };
        for claim in diagram.claims.iter().chain([&shown]) {
            if let Err(fault) = check(table, diagram, claim) {
                faults.push(format!("{}\n  {claim:?}: {fault}", diagram.caption));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_false_claim_is_caught() {
    let (table, dark) = (table("four-in-a-row"), || "Dark".to_owned());
    let line = table.replay(None, &["d1", "d2", "e1", "e2"]).unwrap();
    assert!(is_true(&table, &line, &Fact::Wins { side: dark(), within: 2 }));
    for fact in [
        Fact::Wins { side: dark(), within: 1 },
        Fact::Wins { side: "Light".into(), within: 2 },
        Fact::Gains { side: dark(), pieces: 1, kind: None, within: 1 },
        Fact::Occupies { side: dark(), cells: vec!["a2".into()], within: 1 },
        Fact::Only(vec!["a1".into()]),
    ] {
        assert!(!is_true(&table, &line, &fact), "{fact:?}");
    }
}

#[test]
fn every_classic_has_advice_with_a_diagram_and_questions() {
    for classic in classics() {
        assert!(classic.games.iter().all(|id| boardwright_library::load(id).is_ok()));
        assert!(classic.advice.iter().any(|block| matches!(block, Block::Diagram(_))));
        assert!(classic.questions.len() >= 4, "{:?}", classic.games);
        assert!(
            classic.questions.iter().all(|it| it.question.ends_with('?') && !it.answer.is_empty())
        );
    }
}

#[test]
fn every_link_leads_to_a_game_or_a_guide() {
    for block in all_blocks() {
        let Block::Text(text) = block else { continue };
        for link in text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0) {
            let exists = match link.split('/').collect::<Vec<_>>()[..] {
                ["", "games" | "guides"] => true,
                ["", "games" | "play", id] => boardwright_library::load(id).is_ok(),
                ["", "guides", slug] => guides().iter().any(|guide| guide.slug == slug),
                _ => false,
            };
            assert!(exists, "{link}");
        }
    }
}
