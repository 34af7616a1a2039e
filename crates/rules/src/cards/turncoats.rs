use super::prelude::*;

settings! {
    /// A piece that has captured changes sides when its move ends.
    pub struct Turncoats {
        /// The pieces that change sides. Without it, all. Royal pieces never do.
        pieces: Pieces,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Chess with a Fickle Queen"
extends = "chess"

[rules]
turncoats = { pieces = "queen" }
"#;

impl Card for Turncoats {
    fn about() -> About {
        About {
            title: "Turncoats",
            group: Group::Capturing,
            pass: Pass::Aftermath,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> Turncoats {
        game.need_captures();
        Turncoats::default()
    }

    fn lower(&self, build: &mut Build) {
        if build.offers.iter().any(|offer| offer.role == Role::Extra && !offer.is_first_step()) {
            let message = "a turncoat changes sides as it lands, so its move can have no last step";
            build.complain(message, "Remove this card, or the one that adds such a step.");
        } else if !build.piece_steps().any(|it| it.can_land_on_enemy() || it.takes != Takes::Never)
        {
            build.complain_of_no_captures();
        }
        // A piece that captures without moving is back where it began.
        let capturer = build.own(&self.pieces) & !build.royals() & (Set::To | Set::From);
        let defection = Effect { when: any(Set::Taken), ..build.effect(capturer, Verb::Cede) };
        build.core.turn.closing.push(defection);
    }

    fn english(&self, words: &Words) -> String {
        let royal = match words.has_royal() {
            true => format!(" The {} never does.", words.royal()),
            false => String::new(),
        };
        format!(
            "{} that has captured changes sides at the end of that move.{royal}",
            capital(&words.a_piece(&self.pieces))
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn a_capturer_changes_sides_unless_it_is_royal_or_would_then_give_check() {
        let rules = "
            board.size = [3, 3]
            pieces = { king = { royal = true }, rook = {}, knight = {} }
            setup = { first = { king = 'a1', rook = 'c3' }, second.knight = ['b2', 'c1', 'b3'] }
            rules.turncoats = {}
        ";
        assert_eq!(start(rules).after("c3c1").pieces(), "Ka1 rc1 nb2 nb3");
        assert_eq!(start(rules).after("a1b2").pieces(), "nc1 Kb2 nb3 Rc3");
        let checked = start(&(rules.replace(", 'b3'", "") + "rules.check = {}"));
        assert_eq!(checked.moves("c3"), "c3a3 c3b3 c3c2");
    }
}
