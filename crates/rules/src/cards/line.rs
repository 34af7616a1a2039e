use super::prelude::*;

settings! {
    /// The game ends when a side has enough pieces in an unbroken straight line.
    pub struct Line {
        /// How many pieces make a line.
        #[schemars(range(min = 1))]
        length: u8 = 3,
        /// Whether a longer line counts for nothing.
        exact: bool,
        /// The pieces that count. Without it, all.
        pieces: Pieces,
        /// The directions that a line may lie in.
        toward: List<Heading> = List::of(Heading::All),
        /// The result for the side with the line.
        result: Outcome = Outcome::Win,
    }
}

impl Card for Line {
    fn about() -> About {
        About { title: "Line", group: Group::Ending, pass: Pass::End }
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
        self.result.for_side_that(&line).replace(",,", ",")
            + if self.exact { " A longer row counts for nothing." } else { "" }
    }
}
