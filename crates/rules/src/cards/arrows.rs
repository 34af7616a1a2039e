use super::prelude::*;

settings! {
    /// After moving, a piece shoots a neutral piece to a cell that it could move to next.
    pub struct Arrows {
        /// The pieces that shoot. Without it, all.
        #[schemars(title = "Pieces that shoot")]
        pieces: Pieces,
        /// The neutral piece that is shot.
        #[schemars(title = "What is shot")]
        arrow: PieceName = "arrow".into(),
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Small Amazons"
extends = "amazons"

[board]
size = [6, 6]

[setup]
both = { amazon = ["b1", "e1"] }

[rules]
arrows = { arrow = "arrow" }
"#;

impl Card for Arrows {
    fn about() -> About {
        About { title: "Arrows", group: Group::Moving, pass: Pass::FollowUp, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Arrows {
        game.need_movers();
        let neutral = game.pieces_where(|_, piece| piece.neutral).first().cloned();
        let new = || game.new_piece("arrow", PieceModel { neutral: true, ..PieceModel::default() });
        Arrows { arrow: neutral.unwrap_or_else(new), ..Arrows::default() }
    }

    fn lower(&self, build: &mut Build) {
        let Some(arrow) = build.neutral_kind(&self.arrow) else { return };
        let kinds = build.kinds_or_all(&self.pieces);
        build.require_moving(&kinds);
        for kind in kinds {
            let ways = Landing::Empty.only(&build.plain_ways(kind));
            if ways.is_empty() {
                continue;
            }
            let stage = build.new_stage();
            build.follow_with(FollowUp { when: Condition::Always, stage }, |it| {
                it.moves_one_of(&[kind])
            });
            let on = Set::Reach { from: Box::new(Set::To), ways };
            let shot =
                Deed::Place { kind: arrow, owner: Owner::Neutral, source: Source::Supply, on };
            build.offers.push(Offer::new(
                Role::Extra,
                Action { stage, ..Action::new(build.rule, shot, ",{to}") },
            ));
        }
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "After {} moves, it must shoot {} from where it now stands to any empty {cell} that \
             it could move to, even the one that it has just left. The {} stays there and blocks \
             that {cell} for both sides.",
            words.a_piece(&self.pieces),
            words.a_piece(&List::of(self.arrow.clone())),
            words.name(&self.arrow),
            cell = words.cell(),
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn an_arrow_follows_the_move_and_blocks() {
        let rules = "
            board.size = [4, 1]
            pieces = { rook = {}, arrow = { neutral = true } }
            setup.first = { rook = 'a1' }
            setup.second = { rook = 'd1' }
            rules.arrows = {}
        ";
        let game = start(rules);
        assert_eq!(game.moves("a1b1"), "a1b1,a1 a1b1,c1");
        assert_eq!(game.after("a1b1,c1").moves(""), "");
    }
}
