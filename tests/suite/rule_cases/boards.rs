//! Joined edges, hexes and unusual pieces.

use super::examined;
use crate::support::{Questions, assert_says, at, rules, variant, with_heading};

#[test]
fn a_rook_goes_round_a_cylinder_once_and_checks_across_the_seam() {
    let cylinder = examined(variant("chess", "board.joined = \"left-right\""));
    let open_rank = at(&cylinder, "4k3/8/8/8/2R5/8/8/4K3 w - - 0 1").legal_from("c4");
    let along: Vec<_> = open_rank.iter().filter(|text| text.ends_with('4')).collect();
    assert_eq!(along, ["c4a4", "c4b4", "c4d4", "c4e4", "c4f4", "c4g4", "c4h4"]);

    let blocked_one_way = "4k3/8/8/8/1r1P2K1/8/8/8 w - - 0 1";
    assert!(at(&cylinder, blocked_one_way).is_check());
    assert!(!at(&cylinder, "4k3/8/8/8/1r1P2KP/8/8/8 w - - 0 1").is_check());
}

#[test]
fn hex_pawns_promote_along_the_whole_bent_far_edge() {
    let start = examined(rules(
        r#"board = { shape = "hexes", outline = "hexagon", size = [7, 7] }
           pieces.pawn.moves = [{ offsets = [[0, 1]] }]
           pieces.queen = {}
           setup.first.pawn = ["a6", "d6", "e5", "g3", "f3"]
           setup.second.pawn = ["c3", "a5", "b5"]
           rules.promotion = { into.pawn = "queen", on = ["last rank", "e6", "f5", "g4"] }"#,
    ))
    .start();
    assert_eq!(start.legal(), ["a6a7q", "d6d7q", "e5e6q", "f3f4", "g3g4q"]);
    assert_eq!(start.after("f3f4").legal(), ["a5a4q", "b5b4", "c3c2q"]);
}

#[test]
fn hex_on_a_narrow_board_uses_the_right_edges() {
    let hex = |size| examined(variant("hex-no-swap", &format!("board.size = {size}"))).start();
    let (tall, wide) = (hex("[2, 4]"), hex("[4, 2]"));
    assert_eq!(tall.after("a1 a3 b1 b3").result(), "0-1");
    assert_eq!(tall.after("b1 a1 a2 b4 a3 b3 a4").result(), "1-0");
    assert_eq!(wide.after("a1 b1 b2").result(), "*");
    assert_eq!(wide.after("b1 c1 a2").result(), "1-0");
    assert_eq!(wide.after("a1 a2 c2 b2 d2 c1 b1 d1").result(), "0-1");
}

#[test]
fn a_camel_rider_rides_and_is_blocked_where_it_lands() {
    let rules = examined(variant(
        "chess",
        r#"pieces.knight = { symbol = "N", moves = [{ go = "slide", leap = [1, 3] }] }"#,
    ));
    let rider =
        |fourth| at(&rules, &format!("7k/7p/8/8/{fourth}/8/8/N6K w - - 0 1")).legal_from("a1");
    assert_eq!(rider("8"), ["a1b4", "a1c7", "a1d2", "a1g3"]);
    assert_eq!(rider("1p6"), ["a1b4", "a1d2", "a1g3"]);
}

#[test]
fn a_piece_that_could_never_move_is_refused_with_a_reason() {
    let text = with_heading("extends = \"chess\"\npieces.knight.moves = [{ leap = [1, 9] }]");
    let Err(refusal) = boardwright_library::load_text("test.toml", &text) else {
        panic!("a leap longer than the board was accepted");
    };
    assert_says(&refusal.to_string(), "never");
}
