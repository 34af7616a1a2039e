use super::prelude::*;

settings! {
    /// The game ends when a side has given check a certain number of times.
    pub struct CheckCount {
        /// How many checks end it. A check by two pieces at once counts as one.
        #[schemars(range(min = 1))]
        checks: u8 = 3,
        /// The result for the side that gives the last of them.
        result: Outcome = Outcome::Win,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Two-Check Chess"
extends = "chess"
remove = "rules.dead-position"

[rules]
check-count = { checks = 2 }
"#;

impl Card for CheckCount {
    fn about() -> About {
        About { title: "Count of checks", group: Group::Ending, pass: Pass::End, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> CheckCount {
        game.need("check");
        CheckCount::default()
    }

    fn lower(&self, build: &mut Build) {
        let Some(check) = build.require_check() else { return };
        let checks = build.new_counter("checks", [0, 0]);
        let one_cell = build.zone([vec![Cell(0)], vec![Cell(0)]]);
        let tally =
            Effect { when: for_opponent(check), ..build.effect(one_cell, Verb::Score(checks)) };
        // Only when all else has closed the move is it known whether it checks.
        build.later(Pass::Finish, move |build| build.core.turn.closing.push(tally));
        let verdict = self.result.verdict(build);
        build.end(Trigger::Always, at_least(Count::Counter(checks), self.checks), verdict);
    }

    fn english(&self, _: &Words) -> String {
        self.result.for_side_that(&match self.checks {
            1 => "gives check".to_owned(),
            checks => format!("gives check for the {} time", ordinal(checks)),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn checks_add_up_and_a_double_one_counts_once() {
        let rules = "
            board.size = [4, 5]
            pieces = { king = { royal = true }, rook = {}, knight = {} }
            setup.first = { rook = 'a1', knight = 'a2' }
            setup.second = { king = 'a4' }
            rules = { check = {}, check-count.checks = 2 }
        ";
        let results =
            ["a2c3", "a2c3 a4b4 a1d1", "a2c3 a4b4 a1b1"].map(|it| start(rules).after(it).result());
        assert_eq!(results, ["*", "*", "1-0"]);
    }
}
