use super::prelude::*;

settings! {
    /// The game ends when all of a side's pieces on the board form one group.
    pub struct Unification {
        /// The pieces that must come together. Without it, all.
        pieces: Pieces,
        /// Whether pieces that touch only at a corner are joined.
        #[schemars(title = "Corners join")]
        corners: bool = true,
        /// The fewest pieces that make a group.
        #[schemars(range(min = 1), title = "At least")]
        at_least: u8 = 1,
        /// The result for the side that is united.
        result: Outcome = Outcome::Win,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Huddle"

[board]
size = [6, 6]

[pieces]
knight = {}

[setup]
first = { knight = ["a2", "a4", "f3", "f5"] }
second = { knight = ["b6", "d6", "c1", "e1"] }

[rules]
unification = {}
move-limit = { moves = 100 }
"#;

impl Card for Unification {
    fn about() -> About {
        About { title: "Unification", group: Group::Ending, pass: Pass::End, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Unification {
        game.need_something_to_play();
        // A whole army usually starts in one group, and so does the first piece placed.
        let pair = game.commoners().into_iter().find(|name| game.starts(&name.0).len() == 2);
        let at_least = if game.has("placement") { 12 } else { 2 };
        Unification { pieces: List(Vec::from_iter(pair)), at_least, ..Unification::default() }
    }

    fn lower(&self, build: &mut Build) {
        let own = build.own(&self.pieces);
        let directions =
            if self.corners { build.core.board.neighbours.clone() } else { build.adjacency() };
        let groups = Count::Groups { of: Box::new(own.clone()), directions };
        let united = all_of([at_least(cells_in(own), self.at_least), !at_least(groups, 2)]);
        let verdict = self.result.verdict(build);
        build.end(Trigger::Always, united, verdict);
    }

    fn english(&self, words: &Words) -> String {
        let linked = match self.corners && words.layout.shape == Shape::Squares {
            true => "along ranks, files and diagonals",
            false => words.adjacently(),
        };
        let size = match self.at_least {
            1 => format!("A lone {} is a group.", words.piece(&self.pieces)),
            fewest => format!("The group must have at least {}.", number(fewest)),
        };
        let pieces = words.pieces(&self.pieces);
        format!(
            "{} {size} If a move unites both sides, it counts for the side that made it.",
            self.result
                .for_side_that(&format!("has all its {pieces} in one group, linked {linked},"))
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn corners_join_unless_they_are_told_not_to() {
        let rules = "
            board.size = [3, 3]
            pieces = { wazir = {} }
            setup.first.wazir = ['a1', 'c2']
        ";
        let result = |card: &str| {
            start(&format!("{rules}rules.unification = {card}")).after("c2b2").result()
        };
        assert_eq!(result("{}"), "1-0");
        assert_ne!(result("{ corners = false }"), "1-0");
        assert_ne!(result("{ at-least = 3 }"), "1-0");
    }
}
