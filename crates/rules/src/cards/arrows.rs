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
        /// Whether it may be shot to any empty cell, however the piece moves.
        anywhere: bool,
        /// Cells where it may never land.
        #[schemars(title = "Never on")]
        #[schemars(extend("x-essential" = false))]
        never_on: Cells,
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
        let zone = if self.never_on.is_empty() { Set::All } else { !build.cells(&self.never_on) };
        for kind in kinds {
            let ways = Landing::Empty.only(&build.plain_ways(kind));
            if ways.is_empty() && !self.anywhere {
                continue;
            }
            let stage = build.new_stage();
            build.follow_with(FollowUp { when: Condition::Always, stage }, |it| {
                it.moves_one_of(&[kind])
            });
            let from = Box::new(Set::To);
            let on =
                zone.clone() & if self.anywhere { Set::Empty } else { Set::Reach { from, ways } };
            let shot =
                Deed::Place { kind: arrow, owner: Owner::Neutral, source: Source::Supply, on };
            build.offers.push(Offer::new(
                Role::Extra,
                Action { stage, ..Action::new(build.rule, shot, ",{to}") },
            ));
        }
    }

    fn english(&self, words: &Words) -> String {
        let (cell, arrow) = (words.cell(), words.a_piece(&List::of(self.arrow.clone())));
        let place = (!self.never_on.is_empty()).then(|| words.within(&self.never_on));
        let never = place.map_or(String::new(), |place| format!(" It is never put {place}."));
        let target = format!("any empty {cell}");
        let shot = match self.anywhere {
            true => format!("its side must put {arrow} on {target}"),
            false => format!(
                "it must shoot {arrow} from where it now stands to {target} that it could move to"
            ),
        };
        format!(
            "After {} moves, {shot}, even the one that it has just left. The {} stays there and \
             blocks that {cell} for both sides.{never}",
            words.a_piece(&self.pieces),
            words.name(&self.arrow),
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

    #[test]
    fn it_can_go_anywhere_but_on_some_cells() {
        let rules = "
            board.size = [5, 1]
            pieces = { wazir = {}, arrow = { neutral = true } }
            setup.first = { wazir = 'a1' }
            rules.arrows = { anywhere = true, never-on = 'a1-c1' }
        ";
        assert_eq!(start(rules).moves(""), "a1b1,d1 a1b1,e1");
    }
}
