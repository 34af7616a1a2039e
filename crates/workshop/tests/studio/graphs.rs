use crate::support::*;
use serde_json::{Value, json};

fn stroke(what: &str, from: &str, to: &str) -> Value {
    json!({ "do": what, "from": at(from), "to": at(to) })
}

/// A queen on a1, and an enemy out of the way.
fn rails(lines: &str) -> Sketch {
    written(&format!(
        "board = {{ shape = 'graph', lines = [{lines}, ['e5', 'e4']] }}
         pieces.queen.moves = [{{ go = 'slide' }}]
         setup = {{ first.queen = 'a1', second.queen = 'e5' }}"
    ))
}

#[test]
fn links_that_run_straight_on_are_one_line() {
    let board = rails("['a1', 'b1'], ['d1', 'e1']").after(stroke("draw-line", "d1", "b1"));
    assert_eq!(board.moves("", "a1"), "a1b1 a1d1 a1e1");
    assert_eq!(board.after(stroke("draw-line", "e1", "e2")).moves("", "a1"), "a1b1 a1d1 a1e1");
    assert_eq!(board.after(stroke("erase-line", "b1", "d1")).moves("", "a1"), "a1b1");
}

#[test]
fn a_line_joins_the_points_that_it_passes_and_a_point_joins_the_line_under_it() {
    let board = rails("['a1'], ['b2']").after(stroke("draw-line", "a1", "d4"));
    assert_eq!(board.moves("", "a1"), "a1b2 a1d4");
    let board = board.after(stroke("draw-line", "c3", "c3"));
    assert_eq!(board.moves("", "a1"), "a1b2 a1c3 a1d4");
    assert_eq!(board.after(stroke("erase-line", "b2", "b2")).moves("", "a1"), "a1c3 a1d4");
}

#[test]
fn a_moved_point_takes_its_piece_and_its_lines() {
    let board = rails("['a1', 'c1']").after(stroke("move-point", "a1", "b3"));
    assert_eq!(board.moves("", ""), "b3c1");
    assert_eq!(board.refusal(stroke("move-point", "b3", "c1")), "There is a point there already.");
}

#[test]
fn drawing_past_the_first_file_moves_everything_along() {
    let outward = json!({ "do": "draw-line", "from": [0, 0], "to": [-1, 0] });
    let board = rails("['a1', 'c1']").after(outward);
    assert_eq!(board.pieces(), "Qb1 qf5");
    assert_eq!(board.moves("", ""), "b1a1 b1d1");
}

#[test]
fn a_new_line_of_three_makes_a_mill() {
    let diagonal = open("mill").after(stroke("draw-line", "a1", "c3"));
    assert_eq!(open("mill").moves("a1 g7 b2 g4", "c3"), "c3");
    assert_eq!(diagonal.moves("a1 g7 b2 g4", "c3").split(' ').count(), 2);
}

#[test]
fn a_graph_keeps_at_least_one_point() {
    let dot = written("board = { shape = 'graph', lines = [['a1']] }");
    assert_eq!(dot.refusal(stroke("erase-line", "a1", "a1")), "A board needs at least one point.");
    let none = written("board.shape = 'graph'");
    let started = none.after(json!({ "do": "reshape", "form": "graph" }));
    assert_eq!(started.cells(), "a1 c1 e1 a3 c3 e3 a5 c5 e5");
}
