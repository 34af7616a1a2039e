use super::prelude::*;

settings! {
    /// The game ends when a piece reaches certain cells.
    pub struct Goal {
        /// The pieces that count. Without it, all.
        pieces: Pieces,
        /// The cells to reach.
        #[schemars(title = "Cells to reach")]
        on: Cells = List::of("last rank"),
        /// The result for the side that gets there.
        result: Outcome = Outcome::Win,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "King of the Hill"
extends = "chess"
remove = "rules.dead-position"

[board.zones]
hill = { cells = "d4-e5" }

[rules]
goal = { pieces = "king", on = "hill" }

[appearance]
shaded = "hill"
"#;

impl Card for Goal {
    fn about() -> About {
        About {
            title: "Reaching the goal",
            group: Group::Ending,
            pass: Pass::End,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> Goal {
        game.need_movers();
        Goal { pieces: game.royals(), ..Goal::default() }
    }

    fn lower(&self, build: &mut Build) {
        let arrived = build.own(&self.pieces) & build.cells(&self.on);
        let verdict = self.result.verdict(build);
        build.end(Trigger::Always, any(arrived), verdict);
    }

    fn english(&self, words: &Words) -> String {
        self.result.for_side_that(&format!(
            "has {} {}",
            words.a_piece(&self.pieces),
            words.within(&self.on)
        ))
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn each_side_aims_for_its_own_far_rank() {
        let rules = "
            board.size = [2, 3]
            pieces = { lance = {} }
            setup.first = { lance = 'a1' }
            setup.second = { lance = 'b3' }
            rules.goal = {}
        ";
        let game = start(rules);
        assert_eq!(game.after("a1a3").result(), "1-0");
        assert_eq!(game.after("a1a2 b3b1").result(), "0-1");
    }
}
