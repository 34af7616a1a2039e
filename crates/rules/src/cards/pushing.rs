use super::displacement::{Whose, just_past, offer_displacing};
use super::prelude::*;

settings! {
    /// A piece may move onto another and shove it one step onward, if that cell is empty.
    pub struct Pushing {
        /// The pieces that push. Without it, all.
        pieces: Pieces,
        /// Whose pieces may be pushed.
        #[schemars(title = "What is pushed")]
        whose: Whose = Whose::Enemy,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Breakthrough with Shoving"
extends = "breakthrough"

[rules]
pushing = { whose = "enemy" }
repetition = { times = 3 }
"#;

impl Card for Pushing {
    fn about() -> About {
        About { title: "Pushing", group: Group::Moving, pass: Pass::Offer, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Pushing {
        game.need_movers();
        Pushing::default()
    }

    fn lower(&self, build: &mut Build) {
        offer_displacing(build, &self.pieces, "{from}>{to}", |build, offer| {
            let mut ways = Landing::Empty.select(offer.ways(), &self.whose.cells(build));
            for way in &mut ways {
                narrow(&mut way.to, shifted(Set::Empty, &[build.reverse(way.legs[0].direction)]));
            }
            let onward = ways.iter().map(|way| way.legs[0].direction).collect();
            let shove = Verb::MoveTo(just_past(Set::To, Set::From, onward));
            *offer = offer.with_ways(ways);
            offer.action.before.push(build.effect(Set::To, shove));
        });
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "{} may move onto {} as if its {cell} were empty, and push it one step further in the \
             same direction. The {cell} there must be empty.",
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
    fn a_piece_is_pushed_onward_only_into_room() {
        let rules = "
            board.size = [6, 1]
            pieces = { rook = {} }
            setup = { first.rook = 'b1', second.rook = ['a1', 'd1'] }
            rules.pushing = {}
        ";
        assert_eq!(start(rules).moves("b1>"), "b1>d1");
        assert_eq!(start(rules).after("b1>d1").pieces(), "ra1 Rd1 re1");
    }
}
