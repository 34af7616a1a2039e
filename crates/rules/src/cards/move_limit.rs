use super::prelude::*;

settings! {
    /// The game ends after a fixed number of moves.
    pub struct MoveLimit {
        /// The limit, in moves by each side.
        #[schemars(range(min = 1, max = limits::GAME_LENGTH / 2))]
        #[schemars(title = "Moves each")]
        moves: u16 = 100,
        /// The result for the side that made the last move.
        result: Outcome = Outcome::Draw,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Thirty-Move Chess"
extends = "chess"

[rules]
score = { count = "pieces" }
move-limit = { moves = 30, result = "score" }
"#;

impl Card for MoveLimit {
    fn about() -> About {
        About { title: "Move limit", group: Group::Limits, pass: Pass::End, example: EXAMPLE }
    }

    fn lower(&self, build: &mut Build) {
        let verdict = self.result.verdict(build);
        build.end(Trigger::MoveLimit(2 * u32::from(self.moves)), Condition::Always, verdict);
    }

    fn english(&self, _: &Words) -> String {
        format!(
            "After {} by each side, {}.",
            count_of(self.moves, "move"),
            self.result.clause("the side that moved last")
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn it_counts_moves_by_each_side() {
        let rules = "
            board.size = [2, 4]
            pieces = { wazir = {} }
            setup.both = { wazir = 'a1' }
            rules.move-limit = { moves = 1 }
        ";
        let game = start(rules);
        assert_eq!(game.after("a1b1").result(), "*");
        assert_eq!(game.after("a1b1 a4b4").result(), "1/2-1/2");
    }
}
