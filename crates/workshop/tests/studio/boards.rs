use crate::support::*;
use serde_json::{Value, json};

fn resize(size: &[u16]) -> Value {
    json!({ "do": "resize", "size": size })
}

fn reshape(form: &str) -> Value {
    json!({ "do": "reshape", "form": form })
}

fn holes(cells: &str, on: bool, mirror: bool) -> Value {
    json!({ "do": "paint-holes", "places": all(cells), "on": on, "mirror": mirror })
}

#[test]
fn armies_keep_to_their_ends_and_to_the_middle_files() {
    let larger = open("chess").after(resize(&[10, 10]));
    assert_eq!(larger.ranks(), "1rnbqkbnr1/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/1RNBQKBNR1");
    assert_eq!(larger.losses, "");
    assert_eq!(larger.after(resize(&[8, 8])).text(), open("chess").text());

    let lower = open("chess").after(resize(&[8, 5]));
    assert_eq!(lower.ranks(), "rnbqkbnr/pppppppp/8/PPPPPPPP/RNBQKBNR");
}

#[test]
fn what_is_in_the_middle_stays_there() {
    assert_eq!(open("reversi").pieces(), "dd4 De4 Dd5 de5");
    assert_eq!(open("reversi").after(resize(&[10, 10])).pieces(), "de5 Df5 De6 df6");
    assert_eq!(open("reversi").after(resize(&[4, 4])).pieces(), "db2 Dc2 Db3 dc3");

    let hill = written("extends = 'chess'\nrules.goal = { pieces = 'king', on = 'd4-e5' }");
    assert_eq!(
        hill.after(resize(&[10, 10])).draft.values()["rules"]["goal"][0]["on"],
        json!(["e5-f6"])
    );
}

#[test]
fn zones_rules_and_markings_follow_a_new_size() {
    let larger = open("xiangqi").after(resize(&[11, 12]));
    assert_eq!(
        larger.zone("palace"),
        ["e1 f1 g1 e2 f2 g2 e3 f3 g3", "e10 f10 g10 e11 f11 g11 e12 f12 g12"]
    );
    assert_eq!(larger.moves("", "f1"), "f1f2");
    let values = larger.draft.values();
    assert_eq!(values["appearance"]["dots"][0], "c3");
    assert_eq!(values["appearance"]["river"], 6);
    assert_eq!(values["board"]["zones"]["half"]["cells"], json!(["ranks 1-6"]));
    assert_eq!(values["pieces"]["soldier"]["moves"][1]["from"], json!(["ranks 7-12"]));
}

#[test]
fn what_no_longer_fits_is_named() {
    let narrow = open("small-chess").after(resize(&[4, 6]));
    assert_eq!(narrow.ranks(), "nqkb/pppp/4/4/PPPP/NQKB");
    assert_eq!(narrow.losses, "The set-up lost four pawns and four rooks, for want of room.");

    let crowded = open("draughts").after(resize(&[8, 5]));
    assert_eq!(crowded.pieces().split(' ').count(), 16);
    assert_eq!(crowded.losses, "The set-up lost eight men, for want of room.");

    let zoned = written("board = { size = [3, 3], zones.corner.cells = 'a1' }");
    assert_eq!(
        zoned.after(holes("a1", true, false)).losses,
        "The zone “corner” has no cells left."
    );
}

#[test]
fn a_rule_that_loses_its_last_cell_is_a_problem_and_not_a_wider_rule() {
    let hill = written("extends = 'chess'\nrules.goal = { pieces = 'king', on = 'd4' }");
    let holed = hill.after(holes("d4", true, false));
    assert_eq!(holed.draft.problems()[0].path[..2], ["rules", "goal"]);

    let camp = written(
        "extends = 'five-in-a-row'\nboard.zones.camp.cells = 'a1'\nrules.placement.on = 'camp'",
    );
    let holed = camp.after(holes("a1", true, false));
    assert_eq!(holed.draft.problems()[0].message, "The zone “camp” has no cells.");
}

#[test]
fn a_board_that_is_too_large_is_refused_and_one_written_so_can_be_mended() {
    let refusal = open("blank").refusal(resize(&[26, 26]));
    assert_eq!(refusal, "The board has 676 cells. Give it from 1 to 512 cells.");
    assert_eq!(open("blank").refusal(resize(&[0, 3])), "“Width” takes a number from 1 to 26.");

    let huge = written("board.size = [26, 26]");
    assert!(huge.draft.studio(true).unwrap().canvas.is_none());
    assert_eq!(huge.after(resize(&[2, 1])).cells(), "a1 b1");
}

#[test]
fn every_shape_can_follow_every_other() {
    let forms = ["squares", "rhombus", "hexagon", "triangle", "graph", "dots"];
    for (one, other) in itertools::iproduct!(forms, forms) {
        let board = open("line-game").after(reshape(one)).after(reshape(other));
        assert_eq!(json!(board.draft.studio(false).unwrap().form), other);
        let problems = board.draft.problems();
        assert!(problems.iter().all(|it| it.path[0] != "board"), "{one} to {other}: {problems:?}");
    }
    let hexagon = open("blank").after(reshape("hexagon")).after(resize(&[2]));
    assert_eq!(hexagon.cells(), "b1 c1 a2 b2 c2 a3 b3");
}

#[test]
fn a_hole_takes_only_its_own_piece_and_stops_a_slide() {
    let holed = open("small-chess").after(holes("a2 a4", true, false));
    assert_eq!(holed.losses, "The set-up lost one pawn, for want of room.");
    assert_eq!(holed.pieces().matches(['P', 'p']).count(), 11);
    assert_eq!(holed.moves("", "a1"), "");

    let mirrored = open("blank").after(resize(&[2, 3])).after(holes("a1", true, true));
    assert_eq!(mirrored.cells(), "b1 a2 b2 b3");
    assert_eq!(mirrored.after(holes("a3", false, false)).cells(), "b1 a2 b2 a3 b3");
}

#[test]
fn painted_cells_are_written_as_a_person_would() {
    let painted = open("blank").after(holes("a1 b1 c1 d1 e1 f1 c3 d3 c4 d4 a6", true, false));
    assert!(painted.text().contains(r#"holes = ["rank 1", "c3-d4", "a6"]"#), "{}", painted.text());
    let draughts = open("draughts").after(holes("d4", true, false));
    assert!(draughts.text().contains(r#"holes = ["light squares", "d4"]"#));
    assert_eq!(draughts.after(holes("d4", false, false)).text(), open("draughts").text());
}

#[test]
fn a_zone_is_shared_mirrored_or_painted_for_each_side() {
    let paint = |side: &str, cells: &str, on: bool| json!({ "do": "paint-zone", "zone": "zone", "side": side, "places": all(cells), "on": on });
    let share = |sharing: &str| json!({ "do": "share-zone", "zone": "zone", "sharing": sharing });
    let shared =
        open("blank").after(json!({ "do": "add-zone" })).after(paint("first", "a1 b2", true));
    assert_eq!(shared.zone("zone"), ["a1 b2", "a1 b2"]);
    let mirrored = shared.after(share("mirrored"));
    assert_eq!(mirrored.zone("zone"), ["a1 b2", "b5 a6"]);
    let separate = mirrored.after(share("separate")).after(paint("second", "a6", false));
    assert_eq!(separate.zone("zone"), ["a1 b2", "b5"]);
    assert_eq!(separate.after(share("shared")).text(), shared.text());
}
