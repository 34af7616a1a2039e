use super::prelude::*;
use crate::layout::Layout;
use crate::model::Region;
use crate::names::fold;

settings! {
    /// The game ends when one chain of a side's pieces touches its goals.
    pub struct Connection {
        /// The first side's goals, each a region. For a goal of any other shape, name a zone.
        /// `edges` and `corners` make a goal of each one.
        #[schemars(title = "First side's goals")]
        first: Cells = List(vec!["first rank".into(), "last rank".into()]),
        /// The second side's goals, on exactly the cells given.
        #[schemars(title = "Second side's goals")]
        second: Cells = List(vec!["first file".into(), "last file".into()]),
        /// How many of its goals the chain must touch. Without it, all.
        #[schemars(range(min = 2, max = MOST_GOALS))]
        #[schemars(title = "Goals needed")]
        needed: Option<u8>,
        /// The result for the side that connects.
        result: Outcome = Outcome::Win,
    }
}

const MOST_GOALS: usize = 8;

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
        // Reports any region that names no cells.
        let _ = [&self.first, &self.second].map(|goals| build.area(goals));
        let [first, second] = self.goals(build.layout);
        if first.len() != second.len() || !(2..=MOST_GOALS).contains(&first.len()) {
            return build.complain(
                "each side needs the same number of goals, from two to eight",
                "Add or remove a region.",
            );
        }
        if self.needed.is_some_and(|needed| usize::from(needed) > first.len()) {
            let message = format!("each side has only {} goals", number(first.len()));
            return build.complain_of("needed", message, "Lower `needed`, or add goals.");
        }
        let chain = Set::Group {
            of: Box::new(Set::Own),
            needed: self.needed.filter(|&needed| usize::from(needed) < first.len()),
            containing: first.into_iter().zip(second).map(|goal| build.zone(goal.into())).collect(),
            avoiding: None,
            directions: build.adjacency(),
        };
        let verdict = self.result.verdict(build);
        build.end(Trigger::Always, any(chain), verdict);
    }

    fn english(&self, words: &Words) -> String {
        let mut corners = "";
        let mut goal = |region: &Region| {
            let cells = List::of(region.clone());
            let count = words.layout.separately(&cells).count();
            let (parts, note) = match fold(&region.0).as_str() {
                _ if count == 1 => return words.exact_cells(&cells),
                "corners" => ("corners", corners),
                "edges" => ("edges", " A corner is part of both the edges that meet there."),
                _ => ("edges", " A corner is not part of any edge."),
            };
            corners = note;
            format!("the {} {parts}", number(count))
        };
        let [first, second] = [&self.first, &self.second]
            .map(|goals| and_list(goals.iter().take(MOST_GOALS).map(&mut goal)));
        let joining = |goals: &str| {
            self.result.for_side_that(&format!(
                "joins {}{goals} with one chain of its {}, linked {},",
                self.needed.map_or(String::new(), |needed| format!("any {} of ", number(needed))),
                words.pieces(&Pieces::default()),
                words.adjacently()
            ))
        };
        if first == second {
            return joining(&first) + corners;
        }
        format!(
            "{} The goals are {first} for {}, and {second} for {}.{corners}",
            joining("its goals"),
            words.side(Side::First),
            words.side(Side::Second),
        )
    }
}

impl Connection {
    /// The cells of each side's goals, up to one more than a side may have.
    pub(crate) fn goals(&self, layout: &Layout) -> PerSide<Vec<Vec<Cell>>> {
        [&self.first, &self.second]
            .map(|goals| layout.separately(goals).take(MOST_GOALS + 1).collect())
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

    #[test]
    fn any_few_of_the_edges_can_be_enough() {
        let rules = "
            board.size = [4, 4]
            pieces = { stone = {} }
            setup.first.stone = ['b1', 'b2', 'c2', 'b4']
            rules.placement = {}
            rules.connection = { first = 'edges', second = 'edges', needed = 3 }
        ";
        assert_eq!(start(rules).after("d2").result(), "*");
        assert_eq!(start(rules).after("d2 a4 a1").result(), "1-0");
        let cornerless = start(&rules.replace("'edges'", "'edges without corners'"));
        assert_eq!(cornerless.after("d2 a4 a1").result(), "*");
        assert_eq!(cornerless.after("d2 a4 a2").result(), "1-0");
        assert_eq!(problems(&rules.replace("= 3", "= 5")), "each side has only four goals");
    }
}
