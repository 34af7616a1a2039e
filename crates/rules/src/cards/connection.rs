use super::prelude::*;

settings! {
    /// The game ends when one chain of a side's pieces touches all of its goals.
    pub struct Connection {
        /// The first side's goals, each a region. For a goal of any other shape, name a zone.
        #[schemars(title = "First side's goals")]
        first: Cells = List(vec!["first rank".into(), "last rank".into()]),
        /// The second side's goals, on exactly the cells given.
        #[schemars(title = "Second side's goals")]
        second: Cells = List(vec!["first file".into(), "last file".into()]),
        /// The result for the side that connects.
        result: Outcome = Outcome::Win,
    }
}

pub(crate) const MOST_GOALS: usize = 8;

const EXAMPLE: &str = r#"
format = 1
name = "Small Hex"
extends = "hex-no-swap"

[board]
size = [7, 7]

[rules]
connection = { first = ["first rank", "last rank"], second = ["first file", "last file"] }
"#;

impl Card for Connection {
    fn about() -> About {
        About { title: "Connection", group: Group::Ending, pass: Pass::End, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Connection {
        game.need_something_to_play();
        let usual = Connection::default();
        // An army that fills a rank would join the first file to the last already.
        match game.core.setup.pieces.len() > 4 {
            true => Connection { second: usual.first.clone(), ..usual },
            false => usual,
        }
    }

    fn lower(&self, build: &mut Build) {
        if self.first.len() != self.second.len() || !(2..=MOST_GOALS).contains(&self.first.len()) {
            return build.complain(
                "each side needs the same number of goals, from two to eight",
                "Add or remove a region.",
            );
        }
        let mut goals = Vec::new();
        for (first, second) in self.first.iter().zip(self.second.iter()) {
            let area = [first, second].map(|goal| build.area(&List::of(goal.clone()))[0].clone());
            goals.push(build.zone(area));
        }
        let chain = group(Set::Own, goals, None, &build.adjacency());
        let verdict = self.result.verdict(build);
        build.end(Trigger::Always, any(chain), verdict);
    }

    fn english(&self, words: &Words) -> String {
        let goals = |cells: &Cells| {
            and_list(
                cells
                    .iter()
                    .take(MOST_GOALS)
                    .map(|goal| words.exact_cells(&List::of(goal.clone()))),
            )
        };
        format!(
            "{} The goals are {} for {}, and {} for {}.",
            self.result.for_side_that(&format!(
                "joins its goals with one chain of its {}, linked {},",
                words.pieces(&Pieces::default()),
                words.adjacently()
            )),
            goals(&self.first),
            words.side(Side::First),
            goals(&self.second),
            words.side(Side::Second),
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn each_side_joins_its_own_edges_of_a_narrow_board() {
        let rules = "
            board = { shape = 'hexes', size = [2, 3] }
            pieces = { stone = {} }
            rules.placement = {}
            rules.connection = {}
        ";
        let game = start(rules);
        assert_eq!(game.after("b1 a1 a2 b2 a3").result(), "1-0");
        assert_eq!(game.after("a1 a3 b1 b2").result(), "0-1");
        assert_eq!(game.after("a3 a1 b3 b2").result(), "*");
    }
}
