use super::prelude::*;

settings! {
    /// A side that can capture must do so.
    pub struct MustCapture {
        /// Whether it must choose a move that captures as many pieces as possible.
        #[schemars(title = "Capture the most")]
        most: bool,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Breakthrough with Forced Captures"
extends = "breakthrough"

[rules]
must-capture = {}
"#;

impl Card for MustCapture {
    fn about() -> About {
        About {
            title: "Compulsory capture",
            group: Group::Turns,
            pass: Pass::Prefer,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> MustCapture {
        if !game.has("flanking") && !game.has("enclosure") {
            game.need_captures();
        }
        MustCapture::default()
    }

    fn lower(&self, build: &mut Build) {
        build.separate_captures();
        let captures = Proviso { rule: build.rule, landing: Set::All, keep: any(Set::Taken) };
        let mut successes = Vec::new();
        for offer in build.piece_steps().filter(|offer| offer.is_first_step()) {
            if offer.always_captures() {
                offer.action.priority = 1;
            } else if offer.takes == Takes::Sometimes {
                let mut success = offer.clone();
                success.action.priority = 1;
                success.action.provisos.push(captures.clone());
                successes.push(success);
            }
        }
        build.offers.extend(successes);
        let is_idle = !build.piece_steps().any(|offer| offer.action.priority == 1);
        if is_idle && !build.is_incomplete("rules") && !build.is_incomplete("pieces") {
            build.complain(
                "no move of this game captures with its first step",
                "Add a way to capture, or remove this card.",
            );
        }
        if self.most {
            build.core.turn.most = Some(cells_in(Set::Taken));
        }
    }

    fn english(&self, _: &Words) -> String {
        match self.most {
            true => {
                "A side that can capture must do so, and must choose a move that captures as many \
                 pieces as possible."
            }
            false => {
                "A side that can capture must do so, but may choose freely among its captures."
            }
        }
        .to_owned()
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn a_capture_outranks_a_quiet_move() {
        let rules = "
            board.size = [3, 1]
            pieces = { wazir = {} }
            setup.first = { wazir = 'b1' }
            setup.second = { wazir = 'c1' }
            rules.must-capture = {}
        ";
        let game = start(rules);
        assert_eq!(game.moves(""), "b1c1");
    }

    #[test]
    fn the_longest_can_be_demanded() {
        let rules = "
            board.size = [7, 1]
            pieces = { man = { moves = [] } }
            setup.first = { man = 'c1' }
            setup.second = { man = ['b1', 'd1', 'f1'] }
            rules.jump-capture = {}
            rules.capture-chain = {}
            rules.must-capture = { most = true }
        ";
        let game = start(rules);
        assert_eq!(game.moves(""), "c1e1g1");
    }

    #[test]
    fn captures_by_effect_count_too() {
        let rules = "
            board.size = [4, 1]
            pieces = { stone = {} }
            setup.second = { stone = 'a1' }
            rules.placement = {}
            rules.enclosure = {}
            rules.must-capture = {}
        ";
        let game = start(rules);
        assert_eq!(game.moves(""), "b1");
    }
}
