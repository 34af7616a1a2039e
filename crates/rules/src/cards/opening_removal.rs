use super::prelude::*;

settings! {
    /// Each side's first move is to take one of its own pieces off the board.
    pub struct OpeningRemoval {
        /// Where the first side may take its piece from. Without it, anywhere.
        #[schemars(title = "Where")]
        on: Cells,
        /// Whether the second side must take one from next to the gap, and not from those cells.
        #[schemars(title = "The second is next to the first")]
        adjoining: bool,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Breakthrough, One Short"
extends = "breakthrough"

[rules]
opening-removal = { on = "first rank" }
"#;

impl Card for OpeningRemoval {
    fn about() -> About {
        About {
            title: "Opening removal",
            group: Group::Turns,
            pass: Pass::Finish,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> OpeningRemoval {
        game.need_movers();
        OpeningRemoval::default()
    }

    fn lower(&self, build: &mut Build) {
        // The opening is known by how many pieces there are, so their number must never grow.
        let adds = |offer: &Offer| offer.placed().is_some_and(|kind| !build.is_neutral(kind));
        if build.offers.iter().any(adds) {
            let message =
                "an opening removal has no meaning where pieces are also put on the board";
            return build.complain(message, "Remove this card, or the one that places pieces.");
        }
        let setup = &build.core.setup.pieces;
        let army = setup.iter().filter(|(_, piece)| piece.owner.is_some()).count() as i32;
        let filled: Vec<Cell> = setup.iter().map(|&(cell, _)| cell).collect();
        let has = |count: i32| at_least(cells_in(Set::Own | Set::Enemy), count);
        for offer in build.offers.iter_mut().filter(|offer| offer.is_first_step()) {
            demand(&mut offer.action.when, !has(army - 1));
        }
        let chosen = build.cells(&self.on);
        let gap = Set::Empty & build.zone([filled.clone(), filled]);
        let answer = if self.adjoining { shifted(gap, &build.adjacency()) } else { chosen.clone() };
        let commoners = Set::Own & !build.royals();
        for (when, cells) in [(has(army), chosen), (all_of([has(army - 1), !has(army)]), answer)] {
            let pick = Action::new(build.rule, Deed::Pick(commoners.clone() & cells), "x{to}");
            let after = vec![build.effect(Set::To, Verb::Remove)];
            build.offers.push(Offer::new(Role::Extra, Action { when, after, ..pick }));
        }
    }

    fn english(&self, words: &Words) -> String {
        let [first, second] = Side::BOTH.map(|side| words.core.side_doing(side, "takes", "take"));
        let place = match (self.on.is_empty(), self.adjoining) {
            (true, _) => String::new(),
            (false, true) => format!(", choosing among {}", words.exact_cells(&self.on)),
            (false, false) => format!(", choosing among {}", words.cells(&self.on)),
        };
        let answer = match self.adjoining {
            true => format!("from next to the gap, {}", words.adjacently()),
            false => "in the same way".to_owned(),
        };
        let royal = match words.has_royal() {
            true => format!(" Neither may take its {}.", words.royal()),
            false => String::new(),
        };
        format!(
            "As the first move, {first} one of its own {} off the board{place}. Then {second} one \
             of its own {answer}.{royal}",
            words.pieces(&Pieces::default())
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn each_side_removes_once_and_then_moves() {
        let rules = "
            board.size = [5, 1]
            pieces = { wazir = {} }
            setup = { first.wazir = ['a1', 'c1'], second.wazir = ['b1', 'd1'] }
            rules.opening-removal = { on = 'a1', adjoining = true }
        ";
        let game = start(rules);
        assert_eq!(game.moves(""), "xa1");
        assert_eq!(game.after("xa1").moves(""), "xb1");
        assert_eq!(game.after("xa1 xb1").moves(""), "c1b1 c1d1");
    }
}
