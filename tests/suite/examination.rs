//! One examination for every game: random play, with two routes to each answer compared.

use crate::support::{Questions, library};
use boardwright_core::{Cell, Piece};
use boardwright_engine::{Change, Event, Game, Match};
use fastrand::Rng;

/// Whole games are played until there have been this many moves.
const MOVES: u32 = 1500;
const LONGEST_GAME: u32 = 300;
/// Of each position's legal moves, about this many are read back from their notation.
const MOVES_READ: usize = 6;

#[test]
fn every_library_game_passes() {
    library().for_each(|(id, game)| examine(id, &game, MOVES));
}

pub fn examine(name: &str, rules: &Game, moves: u32) {
    let general_rules = Game::without_shortcuts(rules.core().clone());
    let mut random = Rng::with_seed(1);
    let mut played = 0;
    while played < moves {
        let [mut game, mut general] =
            [rules, &general_rules].map(|rules| rules.start().with_move_limit(LONGEST_GAME));
        let mut place = format!("{name} after:");
        loop {
            check_position(&game, &general, &place, &mut random);
            let Some(chosen) = game.random_move(&mut random) else { break };
            let text = game.write_move(&chosen);
            place = format!("{place} {text}");
            assert!(game.allows(&text), "{place}: a random move is not listed");

            let before = board_of(&game);
            let board = apply(&game.play_with_events(&chosen), before, &place);
            assert_eq!(board, board_of(&game), "{place}: the events give another board");
            general = general.after(&text);
            played += 1;
        }
        assert!(game.outcome().is_some(), "{place}: no random move in an unfinished game");
    }
}

fn check_position(game: &Match, general: &Match, place: &str, random: &mut Rng) {
    assert_eq!(game.hash(), game.recomputed_hash(), "{place}: hash");

    let moves = game.moves().unwrap();
    let names: Vec<_> = moves.iter().map(|(text, _)| text.clone()).collect();
    assert!(names.is_sorted_by(|a, b| a < b), "{place}: names repeat or are unsorted: {names:?}");
    assert_eq!(game.count_moves().unwrap(), moves.len() as u64, "{place}: count");
    assert_eq!(moves.is_empty(), game.outcome().is_some(), "{place}: moves and outcome");
    for (text, legal) in moves.iter().filter(|_| random.usize(..moves.len()) < MOVES_READ) {
        assert_eq!(&game.read_move(text).unwrap(), legal, "{place}: reading {text}");
        assert_eq!(&game.write_move(legal), text, "{place}: writing");
    }

    let text = game.position_text();
    assert_eq!(general.legal(), names, "{place}: shortcuts change the moves");
    assert_eq!(general.outcome(), game.outcome(), "{place}: shortcuts change the outcome");
    assert_eq!(general.hash(), game.hash(), "{place}: shortcuts change the hash");
    assert_eq!(general.in_check(), game.in_check(), "{place}: shortcuts change check");
    assert_eq!(general.position_text(), text, "{place}: shortcuts change the position");

    let read = game.game().read_position(&text).unwrap_or_else(|error| panic!("{place}: {error}"));
    assert_eq!(read.position_text(), text, "{place}: position text");
    assert_eq!(read.hash(), game.hash(), "{place}: {text} is read as another position");
    // A position's text has no history, so it cannot show every way in which a game ends.
    if game.outcome().is_none() {
        assert_eq!(read.legal(), names, "{place}: {text} is read with other moves");
    }
}

fn board_of(game: &Match) -> Vec<Vec<Piece>> {
    let cells = game.game().core().board.cells.len() as u16;
    (0..cells).map(|cell| Vec::from_iter(game.piece_at(Cell(cell)))).collect()
}

/// Applies events to a bare board, as an animation would. Two pieces may share a cell for a
/// moment, as when a castling rook lands where its king began.
fn apply(events: &[Event], mut board: Vec<Vec<Piece>>, place: &str) -> Vec<Vec<Piece>> {
    for event in events {
        let (lifted, landed) = match event.change {
            Change::Placed { piece, cell } => (None, Some((piece, cell))),
            Change::Captured { piece, cell } => (Some((piece, cell)), None),
            Change::Changed { was, now, cell } => (Some((was, cell)), Some((now, cell))),
            Change::Moved { piece, from, to } => (Some((piece, from)), Some((piece, to))),
            _ => continue,
        };
        if let Some((piece, cell)) = lifted {
            let found = board[cell.index()].iter().position(|&there| there == piece);
            board[cell.index()].remove(found.unwrap_or_else(|| panic!("{place}: {event:?}")));
        }
        if let Some((piece, cell)) = landed {
            board[cell.index()].push(piece);
        }
    }
    board
}
