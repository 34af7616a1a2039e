use super::prelude::*;
use crate::layout::{Place, Stride};
use itertools::Itertools;

settings! {
    /// The game ends when a side's pieces form a shape, anywhere on the board.
    pub struct Figure {
        /// The shape, drawn at any one place on the board.
        #[schemars(title = "The shape")]
        cells: Cells = List::of("a1-b2"),
        /// Whether it also counts when turned or reflected.
        #[schemars(title = "Any way round")]
        any_way_round: bool = true,
        /// The pieces that count. Without it, all of the side's own.
        pieces: Pieces,
        /// The result for the side with the shape.
        result: Outcome = Outcome::Win,
    }
}

const MOST_CELLS: usize = 12;

const EXAMPLE: &str = r#"
format = 1
name = "Make a Tee"

[board]
size = [7, 7]

[pieces]
stone = {}

[rules]
placement = {}
shape = { cells = ["a3-c3", "b1", "b2"] }
"#;

impl Card for Figure {
    fn about() -> About {
        About { title: "Shape", group: Group::Ending, pass: Pass::End, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Figure {
        game.need_something_to_play();
        // An army is usually drawn up in two full ranks, which hold a square already.
        match game.core.setup.pieces.len() > 4 {
            true => Figure {
                cells: List(["a1", "b2", "c3", "a3"].map(Into::into).into()),
                ..Figure::default()
            },
            false => Figure::default(),
        }
    }

    fn lower(&self, build: &mut Build) {
        let layout = build.layout;
        if !layout.is_grid() {
            let fix = "Use squares or hexes, or remove this card.";
            return build.complain("only a grid has the same shapes everywhere", fix);
        }
        let [cells, _] = build.area(&self.cells);
        if !(2..=MOST_CELLS).contains(&cells.len()) {
            if !cells.is_empty() || self.cells.is_empty() {
                let fix = format!("Give it from 2 to {MOST_CELLS}.");
                build.complain_of(
                    "cells",
                    format!("the shape has {}", count_of(cells.len(), "cell")),
                    fix,
                );
            }
            return;
        }
        let turns = cells.iter().map(|&cell| layout.orientations(layout.place(cell)).collect_vec());
        let turns = turns.collect_vec();
        let forms = (0..if self.any_way_round { turns[0].len() } else { 1 })
            .map(|turn| turns.iter().map(|places| places[turn]).sorted().collect_vec())
            // A form that is wider than a joined board would overlap itself.
            .filter(|form| (0..2).all(|axis| span(form, axis) < layout.size[axis]))
            .map(|form| {
                form[1..].iter().map(|it| [0, 1].map(|axis| it[axis] - form[0][axis])).collect_vec()
            });
        let pieces = build.own_or_neutral(&self.pieces);
        let mut shapes = Vec::new();
        for form in forms.unique() {
            let outward = build.directions(&form.into_iter().map(Stride::Offset).collect_vec());
            let others =
                outward.iter().map(|&step| shifted(pieces.clone(), &[build.reverse(step)]));
            let anchors = others.fold(pieces.clone(), |all, other| all & other);
            shapes.extend([anchors.clone(), shifted(anchors, &outward)]);
        }
        let verdict = self.result.verdict(build);
        build.end(Trigger::Always, any(Set::Or(shapes)), verdict);
    }

    fn english(&self, words: &Words) -> String {
        let turned = if self.any_way_round { " and any way round" } else { ", as it sees it" };
        self.result.for_side_that(&format!(
            "has {} in the shape of {}, anywhere on the board{turned},",
            words.pieces(&self.pieces),
            words.exact_cells(&self.cells),
        ))
    }
}

fn span(form: &[Place], axis: usize) -> i32 {
    let ends = form.iter().map(|place| place[axis]).minmax().into_option();
    ends.map_or(0, |(low, high)| high - low)
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    const ELL: &str = "
        board.size = [4, 4]
        pieces = { stone = {} }
        rules.placement = {}
        rules.shape = { cells = ['a1', 'a2', 'b1'] }
    ";

    #[test]
    fn a_shape_counts_anywhere_and_any_way_round() {
        let game = start(ELL);
        assert_eq!(game.after("d4 a1 c4 a3 d3").result(), "1-0");
        assert_eq!(game.after("d4 a1 c4 a3 b4").result(), "*");
        assert_eq!(game.after("d1 b3 a2 c4 a1").result(), "*");
    }

    #[test]
    fn a_fixed_shape_is_as_each_side_sees_it() {
        let game = start(&ELL.replace("] }", "], any-way-round = false }"));
        assert_eq!(game.after("d4 a1 c4 a3 d3").result(), "*");
        assert_eq!(game.after("c3 a1 c4 a3 d3").result(), "1-0");
        assert_eq!(game.after("d4 a1 c4 a2 d3 b2").result(), "0-1");
    }

    #[test]
    fn a_shape_of_hexes_turns_six_ways() {
        let game = start(&format!("board.shape = 'hexes'\n{ELL}"));
        assert_eq!(game.after("c3 a1 c2 a4 b3").result(), "1-0");
        assert_eq!(game.after("c3 a1 c2 a4 b2").result(), "*");
    }
}
