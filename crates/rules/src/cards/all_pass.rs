use super::passing::{Occasion, Passing};
use super::prelude::*;

settings! {
    /// The game ends after several passes in a row.
    pub struct AllPass {
        /// How many passes end it, counting both sides'.
        #[schemars(range(min = 1, max = 8))]
        #[schemars(title = "Passes in a row")]
        passes: u8 = 2,
        /// The result for the side that passed last.
        result: Outcome = Outcome::Draw,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Go with Three Passes"
extends = "go-9x9"

[rules]
all-pass = { passes = 3, result = "score" }
"#;

impl Card for AllPass {
    fn about() -> About {
        About { title: "Passes in a row", group: Group::Ending, pass: Pass::End, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> AllPass {
        game.file.rules.passing = Some(Passing { when: Occasion::AnyTime });
        AllPass::default()
    }

    fn lower(&self, build: &mut Build) {
        if !build.offers.iter().any(|offer| offer.action.is_pass()) && build.file.core.is_none() {
            build.complain("no side can ever pass", "Add a `passing` card, or remove this one.");
        }
        let verdict = self.result.verdict(build);
        build.end(Trigger::Always, at_least(Count::Passes, self.passes), verdict);
    }

    fn english(&self, _: &Words) -> String {
        format!(
            "After {} in a row, {}.",
            count_of(self.passes, "pass"),
            self.result.clause("the side that passed last")
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn only_passes_in_a_row_count() {
        let rules = "
            board.size = [2, 1]
            pieces = { stone = {} }
            rules.placement = {}
            rules.passing = { when = 'any-time' }
            rules.all-pass = {}
        ";
        let game = start(rules);
        assert_eq!(game.after("pass a1 pass").result(), "*");
        assert_eq!(game.after("pass a1 pass pass").result(), "1/2-1/2");
    }
}
