use super::prelude::*;

settings! {
    /// The game ends when no cell is empty.
    pub struct FullBoard {
        /// The side that the result is for. Without it, the one that filled the board.
        #[schemars(title = "Result is for")]
        side: Option<Side>,
        /// The result for that side.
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
        build.end(
            Trigger::Always,
            all_of(self.side.map(Condition::Side).into_iter().chain([!any(Set::Empty)])),
            verdict,
        );
    }

    fn english(&self, words: &Words) -> String {
        let full = if words.is_dots() {
            "When every line is drawn"
        } else {
            "If the board fills up with nothing decided"
        };
        let side = self.side.map(|side| format!("the side playing {}", words.side(side)));
        format!(
            "{full}, {}.",
            self.result.clause(side.as_deref().unwrap_or("the side that moved last"))
        )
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
        let for_first = start(&rules.replace("result", "side = 'first', result"));
        assert_eq!(for_first.after("a1 b1").result(), "1-0");
    }
}
