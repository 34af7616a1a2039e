use super::prelude::*;

settings! {
    /// The game ends when a side has too few of certain pieces, on the board and in hand together.
    pub struct Extinction {
        /// The pieces that are counted together. Without it, all.
        pieces: Pieces,
        /// The number that a side must keep.
        #[schemars(range(min = 1))]
        #[schemars(title = "Fewer than")]
        fewer_than: u8 = 1,
        /// The only side that must keep them. Without it, both must.
        #[schemars(title = "Only for side")]
        side: Option<Side>,
        /// The result for the side that falls short.
        result: Outcome = Outcome::Loss,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Chess to the Last Pawn"
extends = "chess"

[rules]
extinction = { pieces = "pawn" }
"#;

impl Card for Extinction {
    fn about() -> About {
        About { title: "Too few pieces", group: Group::Ending, pass: Pass::End, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Extinction {
        // Check keeps a side from ever losing its last piece.
        let pieces = game.has("check").then(|| game.stand_in_for("pawn"));
        Extinction { pieces: List(Vec::from_iter(pieces)), ..Extinction::default() }
    }

    fn lower(&self, build: &mut Build) {
        let own = build.own(&self.pieces);
        let kinds = build.kinds_or_all(&self.pieces);
        let has_enough = build.has_at_least(self.fewer_than, own, &kinds);
        let verdict = self.result.verdict(build);
        let when = all_of(self.side.map(Condition::Side).into_iter().chain([!has_enough]));
        build.end(Trigger::Always, when, verdict);
    }

    fn english(&self, words: &Words) -> String {
        let hand = if words.has_hands() { " (counting any in hand)" } else { "" };
        let rule = self.result.for_side_that(&match self.fewer_than {
            1 => format!("has no {} left{hand}", words.piece(&self.pieces)),
            needed => format!(
                "has fewer than {} {} left{hand}",
                number(needed),
                words.pieces(&self.pieces)
            ),
        });
        match self.side {
            Some(side) => format!("{rule} This applies only to {}.", words.side(side)),
            None => rule,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn it_can_bind_one_side_alone() {
        let rules = "
            board.size = [3, 3]
            pieces = { king = {}, rook = {} }
            setup = { first.rook = 'a1', second = { king = 'a3', rook = 'c3' } }
            rules.extinction = { pieces = 'king', side = 'second' }
        ";
        assert_eq!(start(rules).result(), "*");
        assert_eq!(start(rules).after("a1a3").result(), "1-0");
    }

    #[test]
    fn losing_the_last_piece_loses() {
        let rules = "
            board.size = [3, 1]
            pieces = { rook = {} }
            setup.first = { rook = 'a1' }
            setup.second = { rook = 'c1' }
            rules.extinction = {}
        ";
        let game = start(rules);
        assert_eq!(game.after("a1b1").result(), "*");
        assert_eq!(game.after("a1c1").result(), "1-0");
    }

    #[test]
    fn pieces_in_hand_count() {
        let rules = "
            board.size = [3, 1]
            pieces = { rook = {} }
            setup.first = { rook = 'a1' }
            setup.second = { rook = 'c1' }
            setup.hand.second = { rook = 1 }
            rules.placement = { from = 'hand' }
            rules.extinction = {}
        ";
        let game = start(rules);
        assert_eq!(game.after("a1c1").result(), "*");
    }
}
