use super::prelude::*;

settings! {
    /// The game ends when no cell is empty.
    pub struct FullBoard {
        /// The result for the side that filled the board.
        result: Outcome = Outcome::Draw,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Four in a Row, Last Disc Wins"
extends = "four-in-a-row"

[rules]
full-board = { result = "win" }
"#;

impl Card for FullBoard {
    fn about() -> About {
        About { title: "Full board", group: Group::Ending, pass: Pass::End, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> FullBoard {
        game.need_something_to_play();
        FullBoard::default()
    }

    fn lower(&self, build: &mut Build) {
        let verdict = self.result.verdict(build);
        build.end(Trigger::Always, !any(Set::Empty), verdict);
    }

    fn english(&self, words: &Words) -> String {
        let full = if words.is_dots() {
            "When every line is drawn"
        } else {
            "If the board fills up with nothing decided"
        };
        format!("{full}, {}.", self.result.clause("the side that moved last"))
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn the_result_is_for_the_side_that_filled_it() {
        let rules = "
            board.size = [2, 1]
            pieces = { stone = {} }
            rules.placement = {}
            rules.full-board = { result = 'win' }
        ";
        let game = start(rules);
        assert_eq!(game.after("a1").result(), "*");
        assert_eq!(game.after("a1 b1").result(), "0-1");
    }
}
