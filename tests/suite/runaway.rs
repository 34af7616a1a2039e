//! Valid rule files whose moves branch without end are refused in play, and hang nothing.

use crate::support::rules;
use boardwright_engine::{Game, TooManyMoves};
use boardwright_lab::{Halt, Method, play_run};

fn assert_refused(game: &Game) {
    let start = game.start();
    assert_eq!(start.outcome(), None);
    assert_eq!(start.count_moves(), Err(TooManyMoves));
    assert_eq!(start.perft(1), Err(TooManyMoves));
    assert!(start.moves().is_err());
    let run = play_run(game, &Method::standard().protocol, 1, &());
    assert!(run == Err(Halt::TooManyMoves(TooManyMoves)));
}

#[test]
fn a_search_for_the_longest_capture_that_cannot_finish_is_refused() {
    assert_refused(&rules(
        r#"board.size = [8, 8]
        pieces = { king = { royal = true }, queen = {} }
        setup.both = { king = "a1", queen = "ranks 2-3" }
        rules = { capture-chain = {}, must-capture = { most = true }, check = {} }"#,
    ));
}

#[test]
fn a_move_that_can_go_on_in_countless_ways_is_refused() {
    assert_refused(&rules(
        r#"board.size = [3, 3]
        pieces.stone = {}
        rules.placement = {}
        core.actions = [
          { does = "pass", written = "p", then = [{ stage = "on" }] },
          { does = "pass", written = "q", stage = "on", then = [{ stage = "on" }] },
          { does = "pass", written = "r", stage = "on", then = [{ stage = "on" }] },
        ]"#,
    ));
}
