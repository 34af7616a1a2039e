//! Reversi, mill, draughts and line games.

use super::examined;
use crate::support::{Questions, game, rules, set_up, variant};
use boardwright_engine::Match;

#[test]
fn a_reversi_side_passes_again_and_again_but_only_when_stuck() {
    assert!(!game("reversi").start().allows("pass"));
    let mut game = set_up(
        "reversi",
        r#"first.disc = ["a1", "a3", "a5", "a7"]
           second.disc = ["b1", "b3", "b5", "b7"]"#,
    );
    for placement in ["c1", "c3", "c5"] {
        assert!(!game.allows("pass"));
        game = game.after(placement);
        assert_eq!(game.legal(), ["pass"]);
        game = game.after("pass");
    }
    assert_eq!(game.after("c7").result(), "1-0");
}

fn mill(first: &[&str], second: &[&str]) -> Match {
    set_up("mill", &format!("hand.both.man = 1\nfirst.man = {first:?}\nsecond.man = {second:?}"))
}

#[test]
fn a_mill_made_with_the_last_man_placed_takes_a_man_outside_mills() {
    let game = mill(&["a1", "d1"], &["b2", "d2", "f2", "a7"]);
    assert_eq!(game.legal_from("g1"), ["g1xa7"]);
    assert_eq!(game.after("g1xa7").on("a7"), None);
}

#[test]
fn when_every_man_is_in_a_mill_any_may_be_taken() {
    let game = mill(&["a1", "d1"], &["b2", "d2", "f2"]);
    assert_eq!(game.legal_from("g1"), ["g1xb2", "g1xd2", "g1xf2"]);
}

#[test]
fn being_blocked_as_placing_ends_loses() {
    let game = mill(&["a1", "d1", "g1"], &["d2", "g4", "a7"]);
    assert_eq!(game.after("a4 b4").ending(), "0-1 no legal move");
    assert_eq!(game.after("a4 c4").legal(), ["a4b4"]);
}

/// Draughts with any mixture of its three best-known options.
fn draughts(longest: bool, flying: bool, backward: bool, more: &str) -> Match {
    let men_jump = if backward { "diagonal" } else { "forward-diagonal" };
    let kings_go = if flying { "slide" } else { "step" };
    let changes = format!(
        r#"remove = "setup"
           pieces.king.moves = [{{ go = "{kings_go}", toward = "diagonal", only = "move" }}]
           rules.must-capture.most = {longest}
           rules.jump-capture = [
             {{ pieces = "man", toward = "{men_jump}", removed-at-end = true }},
             {{ pieces = "king", toward = "diagonal", removed-at-end = true, long = {flying} }},
           ]
           {more}"#
    );
    variant("draughts", &changes).start()
}

#[test]
fn a_man_on_the_last_row_in_mid_capture_stops_goes_on_or_goes_on_crowned() {
    let small = "setup.first.man = \"b6\"\nsetup.second.man = [\"c7\", \"e7\", \"a3\"]";
    let english = variant("draughts", &format!("remove = \"setup\"\n{small}")).start();
    assert_eq!(english.legal(), ["b6d8"]);
    assert_eq!(english.after("b6d8").on("d8").unwrap(), "K");

    let international = set_up(
        "international-draughts",
        "first.man = \"b8\"\nsecond.man = [\"c9\", \"e9\", \"a3\"]",
    );
    assert_eq!(international.legal(), ["b8d10f8"]);
    assert_eq!(international.after("b8d10f8").on("f8").unwrap(), "M");

    let russian =
        draughts(false, true, true, &format!("rules.promotion.mid-capture = \"go-on\"\n{small}"));
    assert_eq!(russian.legal(), ["b6d8f6", "b6d8g5", "b6d8h4"]);
    assert_eq!(russian.after("b6d8g5").on("g5").unwrap(), "K");
}

fn king_against(king: &str, men: [&str; 4]) -> Match {
    set_up("international-draughts", &format!("first.king = {king:?}\nsecond.man = {men:?}"))
}

#[test]
fn two_longest_captures_with_the_same_ends_can_both_be_chosen() {
    let game = king_against("h10", ["f8", "i7", "d4", "c3"]);
    assert_eq!(game.legal(), ["h10b4d2j8", "h10c5e3j8"]);
    let survivors = |text| ["d4", "c3"].map(|cell| game.after(text).on(cell).is_some());
    assert_eq!(survivors("h10b4d2j8"), [true, false]);
    assert_eq!(survivors("h10c5e3j8"), [false, true]);
}

#[test]
fn a_king_may_capture_in_a_ring_and_end_where_it_began() {
    let game = king_against("d10", ["c9", "e9", "c7", "e7"]);
    assert_eq!(game.legal(), ["d10b8d6f8d10", "d10f8d6b8d10"]);
    let ring = game.after("d10b8d6f8d10");
    assert_eq!((ring.on("d10").unwrap().as_str(), ring.result()), ("K", "1-0"));
}

#[test]
fn longest_capture_flying_kings_and_backward_capture_combine_freely() {
    for options in 0..8 {
        let [longest, flying, backward] = [1, 2, 4].map(|bit| options & bit != 0);
        let start = |setup: &str| draughts(longest, flying, backward, &format!("[setup]\n{setup}"));
        examined(start("both.man = \"ranks 1-3\"").game().clone());

        let fork = start("first.man = \"c3\"\nsecond.man = [\"b4\", \"d4\", \"f6\"]");
        assert_eq!((fork.allows("c3e5g7"), fork.allows("c3a5")), (true, !longest));
        let distant = start("first.king = \"a1\"\nsecond.man = \"d4\"");
        assert_eq!((distant.allows("a1g7"), distant.allows("a1b2")), (flying, !flying));
        let behind = start("first.man = \"e5\"\nsecond.man = \"d4\"");
        assert_eq!((behind.allows("e5c3"), behind.allows("e5f6")), (backward, !backward));
    }
}

#[test]
fn the_computer_knows_that_six_in_a_row_does_not_win_the_exact_game() {
    // Dark makes six at d1, and Light threatens five at e8.
    let setup = "first.stone = [\"a1-c1\", \"e1-f1\"]\nsecond.stone = \"a8-d8\"";
    let [free, exact] = ["five-in-a-row", "five-in-a-row-exact"].map(|id| set_up(id, setup));
    assert_eq!((free.after("d1").result(), exact.after("d1").result()), ("1-0", "*"));
    assert_eq!([free.computers_move(6400), exact.computers_move(6400)], ["d1", "e8"]);
}

#[test]
fn one_move_can_flank_the_king_and_a_soldier_together() {
    let game = examined(rules(
        r#"board.size = [7, 7]
           pieces.soldier.moves = [{ go = "slide", toward = "orthogonal", only = "move" }]
           pieces.king.moves = [{ go = "slide", toward = "orthogonal", only = "move" }]
           setup.first = { soldier = ["b4", "f4", "d1"], king = "a1" }
           setup.second = { soldier = ["e4", "g7"], king = "c4" }
           rules.flanking = { effect = "remove", toward = "orthogonal", longest = 1 }
           rules.extinction = { pieces = "king" }"#,
    ));
    let taken = game.start().after("d1d4");
    assert_eq!((taken.on("c4"), taken.on("e4"), taken.result()), (None, None, "1-0"));
}
