use super::prelude::*;
use itertools::Itertools;

settings! {
    /// As its move, a side may put a piece on an empty cell.
    pub struct Placement {
        /// What may be placed. Without it, every piece that the sides own.
        pieces: Pieces,
        /// Where the pieces come from.
        from: Stock = Stock::Supply,
        /// Where they may go. Without it, anywhere.
        on: Cells,
        /// Whether a side must place all of these that it holds before it may move a piece.
        before_moving: bool,
    }
}

impl Card for Placement {
    fn about() -> About {
        About { title: "Placement", group: Group::Placing, pass: Pass::Offer }
    }

    fn lower(&self, build: &mut Build) {
        let kinds = match self.pieces.is_empty() {
            true => build.kinds_or_all(&self.pieces),
            false => self
                .pieces
                .iter()
                .filter_map(|name| build.any_kind(name))
                .sorted()
                .dedup()
                .collect(),
        };
        let source = if self.from == Stock::Hand { Source::Hand } else { Source::Supply };
        let on = Set::Empty & build.cells(&self.on);
        for &kind in &kinds {
            build.offer_placement(kind, source, on.clone());
        }
        if self.before_moving && source == Source::Supply {
            let message = "an endless supply never runs out, so no piece would ever move";
            build.complain_of("before-moving", message, "Write `from = \"hand\"`.");
        }
        let is_before_moving = self.before_moving;
        build.later(Pass::Restrict, move |build| {
            let is_never_held =
                !kinds.is_empty() && !kinds.iter().any(|&it| build.can_be_in_hand(it));
            if source == Source::Hand && is_never_held && !build.is_incomplete("setup") {
                let fix = "Give the sides some under `setup.hand`, or write `from = \"supply\"`.";
                build.complain_of("from", "no side ever has these pieces in hand", fix);
            }
            let moves =
                build.piece_steps().filter(|it| it.traveller().is_some() && it.is_first_step());
            for offer in moves.filter(|_| is_before_moving) {
                demand(&mut offer.action.when, !at_least(Count::Hand(kinds.clone()), 1));
            }
        });
    }

    fn english(&self, words: &Words) -> String {
        let (piece, cell) = (words.a_piece(&self.pieces), words.cell());
        let target = match (words.is_dots(), self.on.is_empty()) {
            (true, _) if words.cells(&self.on) == "the lines" => {
                return format!(
                    "A move is to draw {piece} between two neighbouring dots that are not yet joined."
                );
            }
            (_, true) => format!("an empty {cell}"),
            (_, false) => format!("an empty {cell} {}", words.within(&self.on)),
        };
        match (self.from, self.before_moving) {
            (Stock::Supply, _) if words.nothing_moves() => format!(
                "A move is to put {piece} of your own on {target}. There are always more to place."
            ),
            (Stock::Supply, _) => format!(
                "As its move, a side may put a new {} on {target}.",
                words.piece(&self.pieces)
            ),
            (Stock::Hand, false) => {
                format!("As its move, a side may put {piece} from its hand on {target}.")
            }
            (Stock::Hand, true) => format!(
                "While a side has {piece} in hand, its move is to put one on {target}. Only after that may it move its pieces."
            ),
        }
    }
}

keywords! {
    /// Where placed pieces come from.
    pub enum Stock {
        /// A supply that never runs out.
        Supply,
        /// The side's hand.
        Hand,
    }
}
