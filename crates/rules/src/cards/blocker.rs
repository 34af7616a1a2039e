use super::prelude::*;

settings! {
    /// Every move ends with shifting one neutral piece to another empty cell, where it blocks both
    /// sides.
    pub struct Blocker {
        /// The neutral piece. If it is not on the board, the next move brings it on.
        piece: PieceName = "duck".into(),
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Breakthrough with a Boulder"
extends = "breakthrough"

[pieces]
boulder = { neutral = true }

[rules]
blocker = { piece = "boulder" }
"#;

impl Card for Blocker {
    fn about() -> About {
        About {
            title: "Roaming blocker",
            group: Group::Turns,
            pass: Pass::FollowUp,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> Blocker {
        game.need_movers();
        let neutral = PieceModel { neutral: true, ..PieceModel::default() };
        Blocker { piece: game.new_piece("duck", neutral) }
    }

    fn lower(&self, build: &mut Build) {
        let Some(kind) = build.neutral_kind(&self.piece) else { return };
        let starting = build.core.setup.pieces.iter().filter(|(_, piece)| piece.kind == kind);
        let is_placed = |offer: &Offer| offer.action.kind() == Some(kind);
        if starting.count() > 1 || build.offers.iter().any(is_placed) {
            let message = format!("there could be more than one {}", build.name(kind));
            build.complain(message, "Use a neutral piece that no other rule brings on.");
        }
        let stage = build.new_stage();
        build.follow_with(FollowUp { when: Condition::Always, stage }, |_| true);
        let mut shift =
            Action { stage, ..Action::new(build.rule, Deed::Pick(Set::Empty), ",{to}") };
        shift.after = vec![
            build.effect(Set::Kinds(vec![kind]), Verb::MoveTo(Set::To)),
            build.effect(Set::To, Verb::Spawn { kind, owner: Owner::Neutral }),
        ];
        build.offers.push(Offer::new(Role::Extra, shift));
    }

    fn english(&self, words: &Words) -> String {
        let (name, cell) = (words.name(&self.piece), words.cell());
        let kind = words.kind(&self.piece);
        let entry = match words.core.setup.pieces.iter().any(|(_, piece)| piece.kind == kind) {
            true => "",
            false => " It comes onto the board with the first move.",
        };
        format!(
            "After each of its moves, a side must put the {name} on a different empty {cell}. The \
             {name} belongs to neither side, and no piece may land on it or slide through \
             it.{entry}"
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    const RULES: &str = "
        board.size = [4, 1]
        pieces = { rook = {}, duck.neutral = true }
        setup = { first.rook = 'a1', second.rook = 'd1' }
        rules.blocker = {}
    ";

    #[test]
    fn it_enters_blocks_and_must_move_on() {
        assert_eq!(start(RULES).moves("a1c1"), "a1c1,a1 a1c1,b1");
        assert_eq!(start(RULES).after("a1b1,c1").moves(""), "");
        let game = start(RULES).after("a1b1,a1");
        assert_eq!(game.moves("d1c1"), "d1c1,d1");
        assert_eq!(game.after("d1c1,d1").position(), "1Rr* w - - 2 2");
    }

    #[test]
    fn two_of_them_are_refused() {
        let rules = RULES.replace("setup = {", "setup = { neutral.duck = ['b1', 'c1'],");
        assert_eq!(problems(&rules), "there could be more than one duck");
    }
}
