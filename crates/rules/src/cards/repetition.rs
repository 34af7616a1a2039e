use super::prelude::*;

settings! {
    /// The game ends when the same position keeps coming back.
    pub struct Repetition {
        /// The occurrence of the position that ends the game.
        #[schemars(range(min = 2))]
        #[schemars(title = "Occurrences")]
        times: u8 = 3,
        /// The result for the side whose move brought the position back.
        result: Outcome = Outcome::Draw,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Chess where Repeating Loses"
extends = "chess"

[rules]
repetition = { times = 3, result = "loss" }
"#;

impl Card for Repetition {
    fn about() -> About {
        About { title: "Repetition", group: Group::Limits, pass: Pass::End, example: EXAMPLE }
    }

    fn lower(&self, build: &mut Build) {
        let verdict = self.result.verdict(build);
        build.end(
            Trigger::Repetition { times: self.times, throughout: None },
            Condition::Always,
            verdict,
        );
    }

    fn english(&self, words: &Words) -> String {
        let opening = if words.has_perpetual_rule() { "In any other case, if" } else { "If" };
        format!(
            "{opening} the same position occurs for the {} time, with the same side to move, {}.",
            ordinal(self.times),
            self.result.clause("the side whose move repeated it"),
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn the_side_that_repeats_can_be_made_to_lose() {
        let rules = "
            board.size = [2, 4]
            pieces = { wazir = {} }
            setup.both = { wazir = 'a1' }
            rules.repetition = { times = 2, result = 'loss' }
        ";
        let game = start(rules);
        assert_eq!(game.after("a1b1 a4b4 b1a1").result(), "*");
        assert_eq!(game.after("a1b1 a4b4 b1a1 b4a4").result(), "1-0");
    }
}
