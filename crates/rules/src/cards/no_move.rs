use super::prelude::*;

settings! {
    /// The game ends when the side to move has no legal move. Without this card, that is a draw.
    pub struct NoMove {
        /// The result for the side that cannot move.
        result: Outcome = Outcome::Loss,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Chess where Stalemate Loses"
extends = "chess"
remove = "rules.dead-position"

[rules]
no-move = { result = "loss" }
"#;

impl Card for NoMove {
    fn about() -> About {
        About { title: "No legal move", group: Group::Ending, pass: Pass::End, example: EXAMPLE }
    }

    fn lower(&self, build: &mut Build) {
        if build.check.is_some() {
            build.rule = build.titled("stalemate");
        }
        let verdict = self.result.verdict(build);
        build.end(Trigger::Stuck, Condition::Always, verdict);
    }

    fn english(&self, words: &Words) -> String {
        match words.has_check() {
            _ if words.has_forced_pass() => format!(
                "When neither side can move, {}.",
                self.result.clause("the side whose turn it is")
            ),
            true => self
                .result
                .for_side_that("has no legal move on its turn but is not in check (stalemate)"),
            false => self.result.for_side_that("has no legal move on its turn"),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn the_side_that_cannot_move_loses() {
        let rules = "
            board.size = [1, 1]
            pieces = { stone = {} }
            rules.placement = {}
            rules.no-move = {}
        ";
        let game = start(rules);
        assert_eq!(game.after("a1").result(), "1-0");
    }
}
