use super::prelude::*;

settings! {
    /// A piece may not be placed or dropped on a file where its side already has one of that kind.
    pub struct OnePerFile {
        /// The pieces that are limited.
        pieces: Pieces = List::of("pawn"),
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Crazyhouse, One Pawn to a File"
extends = "crazyhouse"

[rules]
one-per-file = { pieces = "pawn" }
"#;

impl Card for OnePerFile {
    fn about() -> About {
        About {
            title: "One to a file",
            group: Group::Placing,
            pass: Pass::Restrict,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> OnePerFile {
        game.need_placing();
        OnePerFile { pieces: List::of(game.stand_in_for("pawn")) }
    }

    fn lower(&self, build: &mut Build) {
        let Ok(up) = build.layout.exact_stride([0, 1]) else {
            return build.complain("a graph has no files", "Use a grid, or remove this card.");
        };
        let along = |direction| Way {
            legs: vec![Leg { through: Set::All, ..ride(direction) }],
            ..Way::default()
        };
        let ways: Vec<Way> =
            build.directions(&[up, up.reversed()]).into_iter().map(along).collect();
        for kind in build.kinds_or_all(&self.pieces) {
            let from = Box::new(Set::Own & Set::Kinds(vec![kind]));
            let used_files = Set::Reach { from, ways: ways.clone() };
            build.placements(&[kind]).for_each(|offer| offer.confine(!used_files.clone()));
        }
    }

    fn english(&self, words: &Words) -> String {
        let unpromoted = if words.has_promotion() { "an unpromoted one" } else { "one" };
        format!(
            "{} may not be put down on a file where its side already has {unpromoted}.",
            capital(&words.a_piece(&self.pieces))
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn only_own_pieces_bar_a_file() {
        let rules = "
            board.size = [2, 3]
            pieces = { pawn = {} }
            setup.first = { pawn = 'a1' }
            setup.second = { pawn = 'b3' }
            setup.hand.both = { pawn = 1 }
            rules.placement = { from = 'hand' }
            rules.one-per-file = {}
        ";
        let game = start(rules);
        assert_eq!(game.moves("b"), "b1 b2");
        assert_eq!(game.moves("a"), "a1a2");
    }
}
