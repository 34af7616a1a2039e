use super::prelude::*;

settings! {
    /// A piece that captures by jumping or landing must go on capturing in that move while it can.
    pub struct CaptureChain {
        /// The pieces that chain their captures. Without it, all.
        pieces: Pieces,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Small Draughts"
extends = "draughts"

[board]
size = [6, 6]

[setup]
both = { man = "ranks 1-2" }

[rules]
capture-chain = {}
"#;

impl Card for CaptureChain {
    fn about() -> About {
        About {
            title: "Chained captures",
            group: Group::Capturing,
            pass: Pass::Derive,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> CaptureChain {
        game.need_captures();
        CaptureChain::default()
    }

    fn lower(&self, build: &mut Build) {
        let kinds = build.kinds_or_all(&self.pieces);
        build.separate_captures();
        let stage = build.new_stage();
        let mut sequels = Vec::new();
        for offer in
            build.piece_steps().filter(|it| it.always_captures() && it.moves_one_of(&kinds))
        {
            offer.action.then.push(FollowUp { when: Condition::Always, stage });
            let mut sequel = offer.clone();
            sequel.action.stage = stage;
            sequel.action.written = offer.action.written.replace("{from}", "");
            if let Deed::Travel { from, .. } = &mut sequel.action.does {
                *from = Set::To;
            }
            sequels.push(sequel);
        }
        if sequels.is_empty() && !build.is_incomplete("rules") && !build.is_incomplete("pieces") {
            let fix = "Add a `jump-capture` card or a capturing move, or remove this card.";
            build.complain("none of these pieces captures by jumping or landing", fix);
        }
        build.offers.extend(sequels);
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "{} that has just captured must capture again if it can, in the same move, and so on \
             until it cannot. It may change direction between captures.",
            capital(&words.a_piece(&self.pieces))
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn jumps_go_on_while_they_can() {
        let rules = "
            board.size = [5, 1]
            pieces = { man = { moves = [] } }
            setup.first = { man = 'a1' }
            setup.second = { man = ['b1', 'd1'] }
            rules.jump-capture = {}
            rules.capture-chain = {}
        ";
        let game = start(rules);
        assert_eq!(game.moves(""), "a1c1e1");
    }

    #[test]
    fn captures_by_landing_chain_too() {
        let rules = "
            board.size = [4, 1]
            pieces = { wazir = {} }
            setup.first = { wazir = 'b1' }
            setup.second = { wazir = ['c1', 'd1'] }
            rules.capture-chain = {}
        ";
        let game = start(rules);
        assert_eq!(game.moves(""), "b1a1 b1c1d1");
    }
}
