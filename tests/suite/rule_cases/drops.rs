//! Drops, promotion and repetition.

use super::examined;
use crate::support::{Questions, assert_says, at, game, load_rules, variant};

#[test]
fn a_promoted_piece_enters_the_hand_as_what_it_began_as() {
    let crazyhouse =
        at(&game("crazyhouse"), "r6k/1P6/8/8/8/8/8/7K[] w - - 0 1").after("b7b8q a8b8");
    assert_eq!(crazyhouse.position_text(), "1r5k/8/8/8/8/8/8/7K[p] w - - 0 2");
    let shogi = at(&game("shogi"), "8k/9/9/9/4+r4/4G4/9/9/K8[] w - - 0 1").after("e4e5 i9i8");
    assert!(shogi.position_text().contains("[R]"));
    assert_eq!(shogi.after("R@a5").on("a5").unwrap(), "R");
}

#[test]
fn a_dropped_pawn_may_check_but_only_a_moved_one_may_mate() {
    let shogi = game("shogi");
    let would_mate = at(&shogi, "k8/9/1GN6/9/9/9/9/9/8K[PL] w - - 0 1");
    assert!(!would_mate.allows("P@a8"));
    assert_eq!(would_mate.after("L@a8").result(), "1-0");
    assert!(at(&shogi, "k8/9/1G7/9/9/9/9/9/8K[P] w - - 0 1").after("P@a8").is_check());
    assert_eq!(at(&shogi, "k8/9/PGN6/9/9/9/9/9/8K[] w - - 0 1").after("a7a8").result(), "1-0");
}

#[test]
fn a_forward_hopper_may_not_be_stranded_on_the_last_two_ranks() {
    let rules = examined(variant(
        "shogi",
        r#"pieces.lance.moves = [{ go = "hop", toward = "forward", max = 1 }]"#,
    ));
    let game = at(&rules, "k8/9/4p4/4L1p2/6L2/9/9/9/8K[L] w - - 0 1");
    assert_eq!(game.legal_from("e6"), ["e6e8+"]);
    assert_eq!(game.legal_from("g5"), ["g5g7", "g5g7+"]);
    assert_eq!(["L@c7", "L@c8", "L@c9"].map(|drop| game.allows(drop)), [true, false, false]);
}

#[test]
fn the_rules_in_english_name_the_side_that_repetition_defeats() {
    let loaded =
        load_rules("extends = \"chess\"\nrules.repetition = { times = 2, result = \"loss\" }");
    let start = loaded.game.start();
    assert_eq!(start.after("g1f3 g8f6 f3g1 f6g8").result(), "1-0");
    assert_eq!(start.after("e2e3 g8f6 g1f3 f6g8 f3g1").result(), "0-1");
    let english = serde_json::to_string(&loaded.rules.english()).unwrap();
    assert_says(&english, "the side whose move repeated it loses");
}

#[test]
fn the_computer_knows_that_perpetual_check_is_no_draw() {
    // Red is far behind, and one more check would bring a position round for the third time.
    let choice = |rules| {
        at(&rules, "R3k4/9/9/9/9/1rr2cc2/9/9/9/3K5 b - - 0 1")
            .after("e10e9 a10a9 e9e10 a9a10 e10e9 a10a9 e9e10")
            .computers_move(6400)
    };
    assert_eq!(choice(variant("xiangqi", "remove = \"rules.perpetual-check\"")), "a9a10");
    assert_ne!(choice(game("xiangqi")), "a9a10");
}
