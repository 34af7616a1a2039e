use super::prelude::*;

settings! {
    /// A piece that slides goes exactly as far as there are pieces on the line that it moves along.
    pub struct CountedRange {
        /// The pieces whose slides are counted. Without it, all.
        pieces: Pieces,
        /// Whether such a slide may pass over its own side's pieces.
        #[schemars(title = "Passes over friends")]
        over_friends: bool = true,
        /// Whether it may pass over enemy pieces.
        #[schemars(title = "Passes over enemies")]
        over_enemies: bool,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Chess with Counting Rooks"
extends = "chess"

[rules]
counted-range = { pieces = "rook" }
"#;

impl Card for CountedRange {
    fn about() -> About {
        About {
            title: "Range by count",
            group: Group::Moving,
            pass: Pass::Define,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> CountedRange {
        if game.file.pieces.is_empty() {
            game.set_up("rook", PieceModel::default(), "rank 1");
        }
        CountedRange::default()
    }

    fn lower(&self, build: &mut Build) {
        let kinds = build.kinds_or_all(&self.pieces);
        let passable = [(self.over_friends, Set::Own), (self.over_enemies, Set::Enemy)];
        let passable = passable.into_iter().filter_map(|(passes, set)| passes.then_some(set));
        let through = passable.fold(Set::Empty, |all, set| all | set);
        let mut is_idle = true;
        for way in
            build.piece_steps().filter(|it| it.moves_one_of(&kinds)).flat_map(Offer::ways_mut)
        {
            if let [slide] = &mut way.legs[..]
                && slide.max != Some(1)
            {
                (slide.counted, slide.through) = (Some(!Set::Empty), through.clone());
                is_idle = false;
            }
        }
        if is_idle && !build.is_incomplete("pieces") {
            build.complain("none of these pieces slides", "Give one a slide, or remove this card.");
        }
    }

    fn english(&self, words: &Words) -> String {
        let passing = match (self.over_friends, self.over_enemies) {
            (true, true) => " It may pass over the pieces of either side.",
            (true, false) => " It may pass over its own side's pieces, but not over enemy pieces.",
            (false, true) => " It may pass over enemy pieces, but not over its own side's.",
            (false, false) => "",
        };
        format!(
            "{} that slides must go exactly as many {} as there are pieces, of either side and \
             counting itself, on the whole line that it moves along.{passing}",
            capital(&words.a_piece(&self.pieces)),
            words.cell_plural(),
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn pieces_behind_count_and_only_friends_are_passed() {
        let rules = "
            board.size = [8, 1]
            pieces = { rook = {} }
            setup = { first.rook = ['d1', 'e1'], second.rook = 'c1' }
        ";
        let moves = |card: &str| start(&format!("{rules}rules.counted-range = {card}")).moves("d1");
        assert_eq!(moves("{}"), "d1g1");
        assert_eq!(moves("{ over-friends = false, over-enemies = true }"), "d1a1");
    }

    #[test]
    fn a_ring_is_counted_once() {
        let rules = "
            board = { size = [5, 1], joined = 'left-right' }
            pieces = { rook = {} }
            setup.first.rook = ['a1', 'b1']
            rules.counted-range = {}
        ";
        assert_eq!(start(rules).moves("a1"), "a1c1 a1d1");
    }
}
