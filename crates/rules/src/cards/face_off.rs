use super::facing_royals::glares;
use super::prelude::*;

settings! {
    /// When royal pieces face each other along an open line, the side to move must break the line,
    /// or else pass and end the game.
    pub struct FaceOff {
        /// The directions in which they face.
        #[schemars(title = "Directions")]
        toward: List<Heading> = List(vec![Heading::Forward, Heading::Backward]),
        /// The result for the side that passes.
        result: Outcome = Outcome::Draw,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Xiangqi with a Truce"
extends = "xiangqi"
remove = "rules.facing-royals"

[rules]
face-off = { result = "draw" }
"#;

impl Card for FaceOff {
    fn about() -> About {
        About { title: "Face-off", group: Group::Ending, pass: Pass::Define, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> FaceOff {
        if game.royals().is_empty() {
            game.need("check");
        }
        FaceOff::default()
    }

    fn lower(&self, build: &mut Build) {
        build.require_royals("Turn on `royal` for the pieces that face each other.");
        let from = Box::new(Set::Own & build.royals());
        let facing = any(Set::Reach { from, ways: glares(build, &self.toward) });
        let accepted = all_of([at_least(Count::Passes, 1), facing.clone()]);
        build.check_excuses.push(accepted.clone());
        let result = self.result;
        build.later(Pass::Restrict, move |build| {
            let (rule, landing) = (build.rule, only_if(facing.clone()));
            let parted = Proviso { rule, landing, keep: !facing.clone() };
            for offer in build.piece_steps().filter(|offer| offer.is_first_step()) {
                offer.action.provisos.push(parted.clone());
            }
            let is_free = |it: &Action| it.is_pass() && it.when == Condition::Always;
            if !build.offers.iter().any(|offer| is_free(&offer.action)) {
                let pass = Action { when: facing, ..Action::new(rule, Deed::Pass, "pass") };
                build.offers.push(Offer::new(Role::Extra, pass));
            }
            let verdict = result.verdict(build);
            build.end(Trigger::Always, all_of([!Condition::ToMove, accepted]), verdict);
        });
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "If one side's {} faces the other's {} with no piece between them, the side to move \
             must break that line or pass{}. If it passes, {}.",
            words.royal(),
            words.along(&self.toward),
            if words.has_check() { ", which it may then do even in check" } else { "" },
            self.result.clause("it")
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    const RULES: &str = "
        board.size = [3, 5]
        pieces = { king = { royal = true, like = 'wazir' }, rook = {}, knight = {} }
        setup.first = { king = 'a1', knight = 'a3' }
        setup.second = { king = 'a5', rook = 'c3' }
        rules = { check = {}, face-off.result = 'loss' }
    ";

    #[test]
    fn the_line_is_broken_or_the_game_ends() {
        assert_eq!(start(RULES).moves("pass"), "");
        let facing = start(RULES).after("a3b1");
        assert_eq!(facing.moves(""), "a5b5 c3a3 pass");
        assert_eq!([facing.result(), facing.after("pass").result()], ["*", "1-0"]);
    }

    #[test]
    fn the_pass_is_allowed_in_check() {
        assert_eq!(start(RULES).after("a3c4").moves(""), "a5b5 pass");
    }
}
