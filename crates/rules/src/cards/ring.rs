use super::prelude::*;

settings! {
    /// The game ends when a loop of a side's pieces surrounds at least one cell, whatever is on it.
    pub struct Ring {
        /// The result for the side with the ring.
        result: Outcome = Outcome::Win,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Hex with Rings"
extends = "hex-no-swap"

[rules]
ring = {}
"#;

impl Card for Ring {
    fn about() -> About {
        About { title: "Ring", group: Group::Ending, pass: Pass::End, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Ring {
        game.need_something_to_play();
        Ring::default()
    }

    fn lower(&self, build: &mut Build) {
        let layout = build.layout;
        let strides = layout.neighbours();
        let links: Vec<_> = strides.iter().map(|&it| layout.links(it, Side::First)).collect();
        let (rim, inner): (Vec<_>, Vec<_>) =
            layout.all().partition(|cell| links.iter().any(|links| links[cell.index()].is_none()));
        if !layout.is_grid() || rim.is_empty() || inner.is_empty() {
            let fix = "Use a grid that has an edge and cells away from it, or remove this card.";
            return build.complain("no ring can cut a cell off from the edge of this board", fix);
        }
        let (rim, touching) = (build.zone([rim.clone(), rim]), build.directions(&strides));
        let others = !Set::Own;
        let cut_off = others.clone() & !group(others.clone(), vec![rim.clone()], None, &touching);
        // A ring round nothing but friends has one of them wholly among friends.
        let buried = Set::Own & !rim & !shifted(others, &touching);
        let verdict = self.result.verdict(build);
        build.end(Trigger::Always, any(Set::Own & shifted(cut_off | buried, &touching)), verdict);
    }

    fn english(&self, words: &Words) -> String {
        let rule = self.result.for_side_that(&format!(
            "makes a ring, a loop of its {} linked {} round at least one {},",
            words.pieces(&Pieces::default()),
            words.adjacently(),
            words.cell(),
        ));
        let holes = match words.file.board.holes.is_empty() {
            true => "",
            false => " A loop round a hole in the board is no ring.",
        };
        format!("{rule} What stands inside does not matter.{holes}")
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    fn result(shape: &str, setup: &str, last: &str) -> &'static str {
        let rules = format!(
            "board = {{ shape = '{shape}', size = [5, 5] }}
             pieces.stone = {{}}
             rules = {{ placement = {{}}, ring = {{}} }}
             {setup}"
        );
        start(&rules).after(last).result()
    }

    #[test]
    fn what_stands_inside_does_not_matter() {
        let five = "setup.first.stone = ['b3', 'b4', 'c4', 'd3', 'd2'";
        for inside in ["]", ", 'c3']", "]\nsetup.second.stone = 'c3'"] {
            assert_eq!(result("hexes", &format!("{five}{inside}"), "c2"), "1-0");
            assert_eq!(result("hexes", &format!("{five}{inside}"), "b2"), "*");
        }
    }

    #[test]
    fn the_edge_is_no_part_of_a_ring() {
        assert_eq!(result("hexes", "setup.first.stone = ['b1', 'b2', 'c2']", "d1"), "*");
    }

    #[test]
    fn a_ring_of_squares_needs_its_corners() {
        let six = "setup.first.stone = ['b2-d2', 'b3', 'd3', 'c4'";
        assert_eq!(result("squares", &format!("{six}]"), "b4"), "*");
        assert_eq!(result("squares", &format!("{six}, 'd4']"), "b4"), "1-0");
    }
}
