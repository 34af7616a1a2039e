use super::prelude::*;

settings! {
    /// As its move, a side may put a copy of one of its pieces on an empty cell next to it.
    pub struct Cloning {
        /// The pieces that can be copied. Without it, all.
        pieces: Pieces,
        /// The directions in which the copy may lie.
        #[schemars(title = "Directions")]
        toward: List<Heading> = List::of(Heading::All),
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Land Grab"

[board]
size = [6, 6]

[pieces]
stone = {}

[setup]
first = { stone = "a1" }
second = { stone = "f6" }

[rules]
cloning = {}
no-move = { result = "loss" }
"#;

impl Card for Cloning {
    fn about() -> About {
        About { title: "Cloning", group: Group::Placing, pass: Pass::Offer, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Cloning {
        game.need_movers();
        Cloning { pieces: List::of(game.stand_in_for("pawn")), ..Cloning::default() }
    }

    fn lower(&self, build: &mut Build) {
        let directions = build.headings(&self.toward);
        for kind in build.kinds_or_all(&self.pieces) {
            let beside = shifted(Set::Own & Set::Kinds(vec![kind]), &directions);
            build.offer_placement(kind, Source::Supply, Set::Empty & beside);
        }
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "As its move, a side may copy {} of its own to an empty {} one step from it {}. The \
             original stays where it is.",
            words.a_piece(&self.pieces),
            words.cell(),
            words.toward(&self.toward)
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn a_cell_between_two_parents_is_one_move() {
        let rules = "
            board.size = [5, 1]
            pieces = { stone = {} }
            setup = { first.stone = ['a1', 'c1'], second.stone = 'd1' }
            rules.cloning = {}
        ";
        assert_eq!(start(rules).moves(""), "b1");
        assert_eq!(start(rules).after("b1").pieces(), "Sa1 Sb1 Sc1 sd1");
    }
}
