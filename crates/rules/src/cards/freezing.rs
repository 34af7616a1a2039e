use super::prelude::*;

settings! {
    /// Enemy pieces next to a freezing piece cannot move.
    pub struct Freezing {
        /// The pieces that freeze their neighbours. Without it, all.
        pieces: Pieces,
        /// The directions in which they do.
        #[schemars(title = "Directions")]
        toward: List<Heading> = List::of(Heading::All),
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Chess with Freezing Knights"
extends = "chess"

[rules]
freezing = { pieces = "knight" }
"#;

impl Card for Freezing {
    fn about() -> About {
        About { title: "Freezing", group: Group::Moving, pass: Pass::Restrict, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Freezing {
        game.need_movers();
        Freezing { pieces: List(Vec::from_iter(game.commoners().pop())), ..Freezing::default() }
    }

    fn lower(&self, build: &mut Build) {
        let frozen = build.beside_enemy(&self.pieces, &self.toward);
        build.require_moving(&build.kinds_where(|_| true));
        for offer in build.piece_steps().filter(|offer| offer.is_first_step()) {
            if let Deed::Travel { from, .. } = &mut offer.action.does {
                narrow(from, !frozen.clone());
            }
        }
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "{} freezes every enemy piece one step from it {}. A frozen piece cannot move{}.",
            capital(&words.a_piece(&self.pieces)),
            words.toward(&self.toward),
            if words.has_check() { ", and gives no check" } else { "" }
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn a_frozen_piece_neither_moves_nor_checks() {
        let rules = "
            board.size = [3, 4]
            pieces = { king = { royal = true }, rook = {}, wazir = {} }
            setup = { first = { king = 'a1', wazir = 'c3' }, second.rook = 'b4' }
            rules = { check = {}, freezing = { pieces = 'wazir', toward = 'ahead' } }
        ";
        assert_eq!(start(rules).moves("a1"), "a1a2 a1b1 a1b2");
        assert_eq!(start(rules).after("a1b1").moves(""), "");
        assert_eq!(start(rules).after("c3c4").moves("b4c"), "b4c4");
    }
}
