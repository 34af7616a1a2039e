//! Shapes, holes, seams and zones.

use crate::support::*;

fn moves_of(piece: &str, cell: &str, board: &str) -> String {
    legal_moves(&play(
        &format!("{board}\npieces.{piece} = {{}}\nsetup.first.{piece} = '{cell}'"),
        "",
    ))
}

#[test]
fn a_rook_goes_round_a_cylinder_once() {
    let moves = moves_of("rook", "a1", "board = { size = [8, 1], joined = 'left-right' }");
    assert_eq!(moves, "a1b1 a1c1 a1d1 a1e1 a1f1 a1g1 a1h1");
}

#[test]
fn holes_stop_slides_and_not_leaps() {
    let board = "board = { size = [4, 1], holes = 'c1' }";
    assert_eq!(moves_of("rook", "a1", board), "a1b1");
    assert_eq!(moves_of("dabbaba", "b1", board), "b1d1");
}

#[test]
fn hexes_have_six_neighbours_and_six_diagonals() {
    let board = "board = { shape = 'hexes', size = [5, 5] }";
    assert_eq!(moves_of("wazir", "b2", board), "b2a2 b2a3 b2b1 b2b3 b2c1 b2c2");
    assert_eq!(moves_of("ferz", "c3", board), "c3a4 c3b2 c3b5 c3d1 c3d4 c3e2");
}

#[test]
fn outlines_cut_the_rhombus() {
    for (outline, cells) in [("rhombus", 81), ("hexagon", 61), ("triangle", 45)] {
        let board = format!("board = {{ shape = 'hexes', size = [9, 9], outline = '{outline}' }}");
        assert_eq!(rules(&format!("{board}\npieces.king = {{}}")).core().board.cells.len(), cells);
    }
}

#[test]
fn a_slide_keeps_to_one_line_of_a_graph() {
    let body = "
        board = { shape = 'graph', lines = [['a1', 'b1', 'c1'], ['c1', 'd1'], ['b1', 'b2']] }
        pieces.slider.moves = [{ go = 'slide' }]
        setup.first.slider = 'a1'
    ";
    assert_eq!(legal_moves(&play(body, "")), "a1b1 a1c1");
}

#[test]
fn a_zone_is_shared_mirrored_or_given_for_each_side() {
    for (zone, seconds) in [("", "a2"), (", mirror = true", "a3 a4"), (", second = 'b1'", "b1")] {
        let body = format!(
            "board = {{ size = [2, 4], zones.home = {{ cells = 'a1-a2'{zone} }} }}
            pieces.stone = {{}}
            rules.placement.on = 'home'"
        );
        assert_eq!(legal_moves(&play(&body, "a1")), seconds);
    }
}

#[test]
fn a_turned_board_swaps_left_and_right() {
    for (view, reply) in [("mirrored", "b2c2"), ("turned", "b2a2")] {
        let body = format!(
            "board = {{ size = [3, 2], second-side = '{view}' }}
            pieces.crab.moves = [{{ toward = 'right' }}]
            setup.both.crab = 'b1'"
        );
        assert_eq!(legal_moves(&play(&body, "b1c1")), reply);
    }
}
