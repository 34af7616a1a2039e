use super::prelude::*;
use itertools::Itertools;

settings! {
    /// As its move, a side may put a piece on an empty cell.
    pub struct Placement {
        /// What may be placed. Without it, every piece that the sides own.
        pieces: Pieces,
        /// Where the pieces come from.
        #[schemars(title = "Taken from")]
        from: Stock = Stock::Supply,
        /// Where they may go. Without it, anywhere.
        #[schemars(title = "Where")]
        on: Cells,
        /// Whether a side must place all of these that it holds before it may move a piece.
        #[schemars(title = "Place all before moving")]
        before_moving: bool,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Four on a Small Board"

[board]
size = [6, 6]

[pieces]
stone = {}

[rules]
placement = {}
line = { length = 4 }
"#;

impl Card for Placement {
    fn about() -> About {
        About { title: "Placement", group: Group::Placing, pass: Pass::Offer, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Placement {
        let placed = game.file.rules.placement.iter().flat_map(|uses| uses.iter());
        let placed: Vec<PieceName> = placed.flat_map(|it| it.pieces.to_vec()).collect();
        let commoners = game.commoners();
        if commoners.is_empty() {
            game.new_piece("stone", PieceModel::default());
        }
        let next = commoners.into_iter().find(|name| !placed.contains(name));
        let pieces = List(Vec::from_iter(next.filter(|_| game.file.pieces.len() > 1)));
        let is_held = game.core.setup.hands.iter().any(|hand| !hand.is_empty());
        match is_held && !game.has("drops") {
            true => Placement { from: Stock::Hand, ..Placement::default() },
            false => Placement { pieces, ..Placement::default() },
        }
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
            build.complain_of("before-moving", message, "Set `from` to `hand`.");
        }
        let is_before_moving = self.before_moving;
        build.later(Pass::Restrict, move |build| {
            let is_never_held =
                !kinds.is_empty() && !kinds.iter().any(|&it| build.can_be_in_hand(it));
            if source == Source::Hand && is_never_held && !build.is_incomplete("setup") {
                let fix = "Start the sides with some in hand, or set `from` to `supply`.";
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
                    "On its turn a side draws {piece} between two neighbouring dots that are not \
                     yet joined."
                );
            }
            (_, true) => format!("an empty {cell}"),
            (_, false) => format!("an empty {cell} {}", words.within(&self.on)),
        };
        match (self.from, self.before_moving) {
            (Stock::Supply, _) if words.nothing_moves() => {
                format!("On its turn a side puts a new {} on {target}.", words.piece(&self.pieces))
            }
            (Stock::Supply, _) => format!(
                "As its move, a side may put a new {} on {target}.",
                words.piece(&self.pieces)
            ),
            (Stock::Hand, false) => {
                format!("As its move, a side may put {piece} from its hand on {target}.")
            }
            (Stock::Hand, true) => format!(
                "While a side has {piece} in hand, its move is to put one on {target}. Only after \
                 that may it move its pieces."
            ),
        }
    }
}

keywords! {
    /// Where placed pieces come from.
    pub enum Stock {
        /// A supply that never runs out.
        #[schemars(title = "An endless supply")]
        Supply,
        /// The side's hand.
        #[schemars(title = "The hand")]
        Hand,
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn a_lone_kind_is_written_as_its_cell() {
        let rules = "
            board.size = [2, 2]
            pieces = { stone = {} }
            rules.placement = { on = 'rank 1' }
        ";
        let game = start(rules);
        assert_eq!(game.moves(""), "a1 b1");
        assert_eq!(game.after("a1").moves(""), "a2 b2");
    }

    #[test]
    fn the_hand_is_emptied_before_pieces_move() {
        let rules = "
            board.size = [3, 1]
            pieces = { wazir = {} }
            setup.hand.both = { wazir = 1 }
            rules.placement = { from = 'hand', before-moving = true }
        ";
        let game = start(rules);
        assert_eq!(game.after("a1").moves(""), "b1 c1");
        assert_eq!(game.after("a1 c1").moves(""), "a1b1");
    }

    #[test]
    fn several_kinds_are_told_apart() {
        let rules = "
            board.size = [1, 1]
            pieces = { cross = {}, ring = {} }
            rules.placement = {}
        ";
        let game = start(rules);
        assert_eq!(game.moves(""), "C@a1 R@a1");
    }

    #[test]
    fn an_empty_hand_is_refused() {
        let rules = "
            board.size = [3, 3]
            pieces = { stone = {} }
            rules.placement = { from = 'hand' }
        ";
        assert_eq!(problems(rules), "no side ever has these pieces in hand");
    }
}
