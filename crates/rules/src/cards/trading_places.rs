use super::displacement::{Whose, offer_displacing};
use super::prelude::*;

settings! {
    /// A piece may swap with another that stands where it could otherwise move.
    pub struct TradingPlaces {
        /// The pieces that swap. Without it, all.
        pieces: Pieces,
        /// Whose pieces they may swap with. It is never one just like themselves.
        #[schemars(title = "With")]
        whose: Whose = Whose::Any,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Chess with Swapping Knights"
extends = "chess"

[rules]
trading-places = { pieces = "knight", whose = "own" }
"#;

impl Card for TradingPlaces {
    fn about() -> About {
        About { title: "Trading places", group: Group::Moving, pass: Pass::Offer, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> TradingPlaces {
        game.need_movers();
        TradingPlaces::default()
    }

    fn lower(&self, build: &mut Build) {
        offer_displacing(build, &self.pieces, "{from}={to}", |build, offer| {
            // Swapping with a twin would be a pass.
            let twins = Set::Own & Set::Kinds(Vec::from_iter(offer.traveller()));
            let partners = self.whose.cells(build) & !twins;
            *offer = offer.with_ways(Landing::Empty.select(offer.ways(), &partners));
            offer.action.before.push(build.effect(Set::To, Verb::MoveTo(Set::From)));
        });
    }

    fn english(&self, words: &Words) -> String {
        let twins = match self.whose {
            Whose::Enemy => "",
            Whose::Own | Whose::Any => " Two of one side and kind may not swap.",
        };
        format!(
            "{} may swap with {} on {} that it could move straight to if it were empty.{twins}",
            capital(&words.a_piece(&self.pieces)),
            self.whose.a_piece(words),
            with_article(words.cell())
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn it_swaps_with_neither_a_twin_nor_a_royal_piece() {
        let rules = "
            board.size = [3, 2]
            pieces = { wazir = {}, king = { royal = true } }
            setup = { first = { wazir = ['a1', 'b1'], king = 'b2' }, second.wazir = 'c1' }
            rules.trading-places = {}
        ";
        assert_eq!(start(rules).moves("b1"), "b1=c1 b1c1");
        assert_eq!(start(rules).after("b1=c1").pieces(), "Wa1 wb1 Wc1 Kb2");
    }
}
