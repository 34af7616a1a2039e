use super::prelude::*;

settings! {
    /// A piece is captured when an enemy's move closes the last of its open sides.
    pub struct Surrounding {
        /// The pieces that can be captured like this. Without it, all.
        pieces: Pieces,
        /// Where they can be. Without it, anywhere.
        #[schemars(title = "Where")]
        on: Cells,
        /// Cells that close a side while they are empty, as the edge of the board does.
        #[schemars(title = "Hostile cells")]
        hostile: Cells,
        /// Whether those pieces, on those cells, are safe from every other capture.
        #[schemars(title = "The only way to take them")]
        only_way: bool,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Penned Rooks"

[board]
size = [5, 5]

[pieces]
rook = { moves = [{ go = "slide", toward = "orthogonal", only = "move" }] }

[setup.both]
rook = "first rank"

[rules]
surrounding = { hostile = "c3" }
extinction = { fewer-than = 4 }
no-progress = { moves = 30 }

[appearance]
shaded = "c3"
"#;

impl Card for Surrounding {
    fn about() -> About {
        About {
            title: "Surrounding",
            group: Group::Capturing,
            pass: Pass::Define,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> Surrounding {
        game.need_something_to_play();
        Surrounding { pieces: game.unless_royal(), ..Surrounding::default() }
    }

    fn lower(&self, build: &mut Build) {
        let exposed = Set::Kinds(build.kinds_or_all(&self.pieces)) & build.cells(&self.on);
        if self.only_way {
            build.shield(build.kinds_where(|_| true), exposed.clone());
        }
        let (sides, open) = (build.adjacency(), !build.own_or_hostile(&self.hostile));
        let closed_in = shifted(Set::To, &sides) & !shifted(open, &sides);
        let effect = build.effect(Set::Enemy & exposed & closed_in, Verb::Remove);
        build.later(Pass::Capture, move |build| {
            for offer in build.piece_steps() {
                offer.capture_by(effect.clone(), Takes::Sometimes);
            }
        });
    }

    fn english(&self, words: &Words) -> String {
        let place = (!self.on.is_empty()).then(|| format!(" {}", words.within(&self.on)));
        let place = place.unwrap_or_default();
        let only = match (self.only_way, self.on.is_empty()) {
            (false, _) => "",
            (true, true) => " It can be captured in no other way.",
            (true, false) => " There it can be captured in no other way.",
        };
        format!(
            "{}{place} is captured when an enemy piece arrives next to it and every neighbouring \
             {} {} then holds an enemy piece.{}{only}",
            capital(&words.a_piece(&self.pieces)),
            words.cell(),
            words.adjacently(),
            words.hostility(&self.hostile),
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    const CLOSING_IN: &str = "
        board.size = [3, 3]
        pieces = { wazir = {} }
        setup = { first.wazir = ['a1', 'c2'], second.wazir = 'b1' }
    ";

    #[test]
    fn edges_and_empty_hostile_cells_close_a_side() {
        let after = |card: &str| start(&format!("{CLOSING_IN}{card}")).after("c2c1").pieces();
        assert_eq!(after("rules.surrounding = {}"), "Wa1 wb1 Wc1");
        assert_eq!(after("rules.surrounding.hostile = 'b2'"), "Wa1 Wc1");
    }

    #[test]
    fn it_can_be_the_only_way() {
        let cards = "rules = { flanking = {}, surrounding = { on = 'b1', only-way = true } }";
        let game = start(&format!("{CLOSING_IN}{cards}"));
        assert_eq!(game.moves("a1"), "a1a2");
        assert_eq!(game.after("c2c1").pieces(), "Wa1 wb1 Wc1");
    }
}
