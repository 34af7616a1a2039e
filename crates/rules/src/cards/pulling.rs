use super::displacement::{Whose, just_past, offer_displacing};
use super::prelude::*;

settings! {
    /// A piece that moves straight away from a neighbour may drag it onto the cell that it left.
    pub struct Pulling {
        /// The pieces that pull. Without it, all.
        pieces: Pieces,
        /// Whose pieces may be pulled.
        #[schemars(title = "What is pulled")]
        whose: Whose = Whose::Enemy,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Chess with Towing Rooks"
extends = "chess"

[rules]
pulling = { pieces = "rook", whose = "any" }
"#;

impl Card for Pulling {
    fn about() -> About {
        About { title: "Pulling", group: Group::Moving, pass: Pass::Offer, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Pulling {
        game.need_movers();
        Pulling::default()
    }

    fn lower(&self, build: &mut Build) {
        offer_displacing(build, &self.pieces, "{from}<{to}", |build, offer| {
            let mut backward = Vec::new();
            for way in offer.ways_mut() {
                narrow(&mut way.from, shifted(self.whose.cells(build), &[way.legs[0].direction]));
                backward.push(build.reverse(way.legs[0].direction));
            }
            let towed = just_past(Set::From, Set::To, backward);
            offer.action.before.push(build.effect(towed, Verb::MoveTo(Set::From)));
        });
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "{} that moves straight away from {} next to it, to an empty {cell}, may pull that \
             piece onto the {cell} that it has left.",
            capital(&words.a_piece(&self.pieces)),
            self.whose.a_piece(words),
            cell = words.cell()
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn only_the_piece_straight_behind_follows() {
        let rules = "
            board.size = [4, 2]
            pieces = { rook = {} }
            setup = { first.rook = 'b1', second.rook = ['a1', 'b2'] }
            rules.pulling = {}
        ";
        assert_eq!(start(rules).moves("b1<"), "b1<c1 b1<d1");
        assert_eq!(start(rules).after("b1<d1").pieces(), "rb1 Rd1 rb2");
    }
}
