use super::prelude::*;

settings! {
    /// The game ends when a side has enough pieces in an unbroken straight line.
    pub struct Line {
        /// How many pieces make a line.
        #[schemars(range(min = 1))]
        #[schemars(title = "Pieces in a row")]
        length: u8 = 3,
        /// Whether a longer line counts for nothing.
        #[schemars(title = "Exactly that many")]
        exact: bool,
        /// The pieces that count. Without it, all.
        pieces: Pieces,
        /// The directions that a line may lie in.
        #[schemars(title = "Directions")]
        toward: List<Heading> = List::of(Heading::All),
        /// The result for the side with the line.
        result: Outcome = Outcome::Win,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Five Wins, Four Loses"

[board]
size = [9, 9]

[pieces]
stone = {}

[rules]
placement = {}
line = [{ length = 5 }, { length = 4, result = "loss" }]
"#;

impl Card for Line {
    fn about() -> About {
        About { title: "Line", group: Group::Ending, pass: Pass::End, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Line {
        game.need_something_to_play();
        let room = game.layout.size[0].min(game.layout.size[1]);
        let length = if game.layout.shape == Shape::Graph { 3 } else { room.min(4) as u8 };
        // An army is usually drawn up in full ranks, which would be lines already.
        let toward = match game.layout.shape == Shape::Squares && game.core.setup.pieces.len() > 4 {
            true => List(vec![Heading::Forward, Heading::Diagonal]),
            false => List::of(Heading::All),
        };
        Line { length, toward, ..Line::default() }
    }

    fn lower(&self, build: &mut Build) {
        let directions = build.axes(&self.toward);
        let of_length = |direction| {
            let steps = u16::from(self.length) - 1;
            Way {
                legs: vec![Leg { min: steps, max: Some(steps), ..ride(direction) }],
                ..Way::default()
            }
        };
        let spans = |directions: &[Direction]| {
            directions.iter().copied().map(of_length).collect::<Vec<_>>()
        };
        if self.length > 1 && !directions.is_empty() && !build.is_ever_possible(&spans(&directions))
        {
            let message = format!("no line of {} fits on this board", self.length);
            build.complain_of("length", message, "Shorten the line, or use a larger board.");
        }
        let of = Box::new(build.own(&self.pieces));
        let line = Set::InLine { of, length: self.length.into(), exact: self.exact, directions };
        build.rule = build.titled(&format!("{} in a row", number(self.length)));
        let verdict = self.result.verdict(build);
        build.end(Trigger::Always, any(line), verdict);
    }

    fn english(&self, words: &Words) -> String {
        let length = number(self.length);
        let count =
            if self.exact { format!("exactly {length}") } else { format!("{length} or more") };
        let line = format!(
            "has {count} of its {} in an unbroken row, {},",
            words.pieces(&self.pieces),
            words.along(&self.toward)
        );
        self.result.for_side_that(&line)
            + if self.exact { " A longer row counts for nothing." } else { "" }
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn a_line_wins() {
        let rules = "
            board.size = [3, 3]
            pieces = { stone = {} }
            rules.placement = {}
            rules.line = { length = 3 }
        ";
        let game = start(rules);
        assert_eq!(game.after("a1 a2 b2 a3").result(), "*");
        assert_eq!(game.after("a1 a2 b2 a3 c3").result(), "1-0");
    }

    #[test]
    fn an_overline_is_not_exact() {
        let rules = "
            board.size = [5, 1]
            pieces = { stone = {} }
            setup.first = { stone = ['a1', 'b1', 'd1'] }
            rules.placement = {}
            rules.line = { length = 3, exact = true, result = 'loss' }
        ";
        let game = start(rules);
        assert_eq!(game.after("c1").result(), "*");
    }

    #[test]
    fn a_line_must_fit() {
        let rules = "
            board.size = [3, 3]
            pieces = { stone = {} }
            rules.placement = {}
            rules.line = { length = 4 }
        ";
        assert_eq!(problems(rules), "no line of 4 fits on this board");
    }
}
