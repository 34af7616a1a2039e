use crate::support::*;
use boardwright_core::{Kind, Side};
use serde_json::{Value, json};

fn stand(piece: &str, owner: &str, cells: &str, mirror: bool) -> Value {
    let man = json!({ "piece": piece, "owner": owner });
    json!({ "do": "stand", "places": all(cells), "man": man, "mirror": mirror })
}

fn lift(cells: &str, mirror: bool) -> Value {
    json!({ "do": "stand", "places": all(cells), "man": null, "mirror": mirror })
}

fn stock(piece: &str, endless: bool, hands: [u8; 2]) -> Value {
    json!({ "do": "stock", "piece": piece, "reserve": { "endless": endless, "hands": hands } })
}

#[test]
fn chess_can_be_set_up_again_from_one_side() {
    let mut board = open("chess").after(json!({ "do": "clear-setup" }));
    assert_eq!(board.pieces(), "");
    for (piece, cells) in [
        ("pawn", "a2 b2 c2 d2 e2 f2 g2 h2"),
        ("rook", "a1 h1"),
        ("knight", "b1 g1"),
        ("bishop", "c1 f1"),
        ("queen", "d1"),
        ("king", "e1"),
    ] {
        board = board.after(stand(piece, "first", cells, true));
    }
    assert_eq!(board.start().position_text(), open("chess").start().position_text());
    assert!(board.text().contains(r#"pawn = "rank 2""#) && !board.text().contains("setup.second"));
}

#[test]
fn a_mirror_follows_the_boards_own_symmetry() {
    let pieces = |board: &str| {
        let empty = written(&format!("board = {board}\npieces.rook = {{}}"));
        empty.after(stand("rook", "second", "b1", true)).pieces()
    };
    assert_eq!(pieces("{ size = [4, 5] }"), "rb1 Rb5");
    assert_eq!(pieces("{ size = [4, 5], second-side = 'turned' }"), "rb1 Rc5");
    assert_eq!(pieces("{ size = [4, 5], shape = 'hexes' }"), "rb1 Rc5");
    assert_eq!(pieces("{ size = [4, 5], holes = 'b5' }"), "rb1");
    assert_eq!(pieces("{ size = [4, 1] }"), "rb1");
}

#[test]
fn without_the_mirror_one_side_changes_and_the_other_can_be_made_to_match() {
    let odds = open("small-chess").after(lift("c1 a2", false));
    assert_eq!(odds.ranks(), "rnqkbr/pppppp/6/6/1PPPPP/RN1KBR");
    assert!(!odds.draft.studio(false).unwrap().canvas.unwrap().is_mirrored);
    let even = odds.after(json!({ "do": "mirror-setup" }));
    assert_eq!(even.ranks(), "rn1kbr/1ppppp/6/6/1PPPPP/RN1KBR");
    assert_eq!(even.text(), open("small-chess").after(lift("c1 a2", true)).text());
}

#[test]
fn a_piece_that_is_moved_replaces_what_it_lands_on() {
    let shift =
        |mirror| json!({ "do": "shift", "from": at("b1"), "to": at("c2"), "mirror": mirror });
    assert_eq!(open("small-chess").after(shift(true)).ranks(), "r1qkbr/ppnppp/6/6/PPNPPP/R1QKBR");
    assert_eq!(open("small-chess").after(shift(false)).ranks(), "rnqkbr/pppppp/6/6/PPNPPP/R1QKBR");
}

#[test]
fn a_variant_says_only_what_it_changes() {
    let variant = written("extends = 'chess'")
        .after(lift("d1", true))
        .after(stand("rook", "first", "d1", true));
    assert_eq!(variant.ranks(), "rnbrkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBRKBNR");
    assert!(!variant.text().contains("pawn"), "{}", variant.text());
}

#[test]
fn a_reserve_comes_with_a_way_to_play_it() {
    let held = open("small-chess").after(stock("knight", false, [2, 1]));
    assert_eq!(Side::BOTH.map(|side| held.start().in_hand(side, Kind(1))), [2, 1]);
    assert_eq!(
        held.moves("", "").split(' ').count(),
        open("small-chess").moves("", "").split(' ').count() + 12
    );
    assert_eq!(
        held.after(stock("knight", false, [0, 0])).start().position_text(),
        open("small-chess").start().position_text()
    );

    let few = open("line-game").after(stock("stone", false, [1, 1]));
    assert_eq!(few.moves("a1 b1", ""), "");
    assert_eq!(few.after(stock("stone", true, [1, 1])).moves("a1 b1", "c1"), "c1");

    assert_eq!(open("mill").after(stock("man", false, [9, 9])).text(), open("mill").text());
    let dropping = open("crazyhouse").after(stock("pawn", false, [1, 1]));
    assert_eq!(dropping.moves("", "P@e4"), "P@e4");
}
