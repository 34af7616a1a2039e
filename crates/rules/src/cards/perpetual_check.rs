use super::prelude::*;

settings! {
    /// A side that repeats a position by checking with every move loses.
    pub struct PerpetualCheck {
        /// The occurrence of the position that ends the game.
        #[schemars(range(min = 2))]
        #[schemars(title = "Occurrences")]
        times: u8 = 3,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Chess without Perpetual Check"
extends = "chess"

[rules]
perpetual-check = { times = 3 }
"#;

impl Card for PerpetualCheck {
    fn about() -> About {
        About { title: "Perpetual check", group: Group::Limits, pass: Pass::End, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> PerpetualCheck {
        game.need("check");
        PerpetualCheck::default()
    }

    fn lower(&self, build: &mut Build) {
        if let Some(check) = build.require_check() {
            let trigger =
                Trigger::Repetition { times: self.times, throughout: Some(for_opponent(check)) };
            build.end(trigger, Condition::Always, Verdict::Loss);
        }
    }

    fn english(&self, _: &Words) -> String {
        format!(
            "If a position occurs for the {} time and one side alone has given check with every \
             move since it first occurred, the checking side loses.",
            ordinal(self.times)
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn the_checking_side_loses() {
        let rules = "
            board.size = [4, 5]
            pieces = { king = { royal = true }, rook = {} }
            setup.first = { king = 'd1', rook = 'b2' }
            setup.second = { king = 'a5' }
            rules.check = {}
            rules.perpetual-check = { times = 2 }
            rules.repetition = { times = 2 }
        ";
        let game = start(rules);
        assert_eq!(game.after("b2a2 a5b5 a2b2 b5a5").result(), "0-1");
        assert_eq!(game.after("b2c2 a5a4 c2b2 a4a5").result(), "1/2-1/2");
    }
}
