//! What the numbers mean, in a game designer's words.

use super::ingredients::LeftOut;
use super::report::{Among, Bound};
use crate::{Ingredient, Method, Quality, Scale, Test, Thresholds, Yardstick};

impl Quality {
    pub fn question(self) -> &'static str {
        match self {
            Quality::Depth => "Does thinking harder win more?",
            Quality::Decisions => "Do moves matter, and does every piece take part?",
            Quality::Pacing => "Is there a readable range of moves, and of game lengths?",
            Quality::Drama => "Can a mistake be survived, and does a lead count?",
            Quality::Variety => "Do games differ from one another?",
            Quality::Balance => "Do games finish, and can either side win?",
        }
    }
}

impl Ingredient {
    /// A value in its usual unit.
    pub fn show(self, value: f64) -> String {
        match self {
            Ingredient::Skill => format!("{:.0}", value.round() + 0.0),
            Ingredient::Choices => format!("{value:.1}"),
            _ => percent(value),
        }
    }

    /// The values that earn the full mark, such as "25% to 75%".
    pub fn ideal(self, scale: &Scale) -> String {
        match scale.ideal() {
            (Some(low), Some(high)) if low < high => {
                format!("{} to {}", self.show(low), self.show(high))
            }
            (Some(low), None) if low != 1.0 => format!("{} or more", self.show(low)),
            (None, Some(high)) if high != 0.0 => format!("{} or less", self.show(high)),
            (Some(only), _) | (_, Some(only)) => self.show(only),
            (None, None) => "any value".to_owned(),
        }
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

pub fn ingredient(ingredient: Ingredient, value: f64, yardstick: Yardstick) -> String {
    let value = ingredient.show(value);
    match ingredient {
        Ingredient::Skill => format!("Searching twice as much is worth {value} rating points."),
        Ingredient::CostlyMoves => {
            let cost = match yardstick {
                Yardstick::Material { .. } => "the cheapest piece".to_owned(),
                Yardstick::Chances { loss, .. } => format!("{loss} of a win"),
            };
            format!("{value} of legal moves throw away more than {cost}.")
        }
        Ingredient::PiecesMoved => format!("{value} of the starting pieces move during a game."),
        Ingredient::KindsUsed => {
            format!("The spread of moves over the kinds of piece is {value} even.")
        }
        Ingredient::Choices => format!("A turn offers {value} legal moves on average."),
        Ingredient::LengthSpread => {
            format!("A game's length typically differs from the average by {value}.")
        }
        Ingredient::Recovery => {
            format!("A side made to slip a third of the way in escapes defeat {value} of the time.")
        }
        Ingredient::Lead => format!(
            "The side ahead in material a third of the way in takes {value} of the won games."
        ),
        Ingredient::Variety => {
            format!("{value} of a game's positions are not in the game most like it.")
        }
        Ingredient::Stalls => {
            format!("{value} of games are cut off by a move limit or for lack of progress.")
        }
        Ingredient::FirstMove => {
            format!("Between equal players, the first side takes {value} of the points.")
        }
    }
}

pub fn left_out(reason: LeftOut, method: &Method) -> String {
    match reason {
        LeftOut::EmptyBoard => "No piece starts on the board.".into(),
        LeftOut::NothingMoves => "No starting piece can move.".into(),
        LeftOut::OneKind => "Fewer than two kinds of piece can act.".into(),
        LeftOut::NoMaterial => "Material does not tell who is ahead in this game.".into(),
        LeftOut::FewLeads => format!(
            "Fewer than {} won games in a run had a side ahead in material a third of the way in.",
            method.fewest_leads
        ),
        LeftOut::NoChoice => "No side ever had a choice of moves, so none could slip.".into(),
        LeftOut::NothingToRead => "The games gave nothing to measure this on.".into(),
    }
}

pub fn check(test: Test, among: Among, value: f64, bound: Bound, limits: &Thresholds) -> String {
    let show: fn(f64) -> String = match test {
        Test::Length | Test::Choices | Test::ThinkingPays => |value| format!("{value:.1}"),
        _ => percent,
    };
    let value = show(value);
    let found = match test {
        Test::Finishes => format!("{value} of games are cut off unfinished"),
        Test::Decisive => format!("{value} of games are won"),
        Test::Length => format!("games last {value} moves on average"),
        Test::OpeningTrap => {
            format!("{value} of games are won in fewer than {} moves", limits.quick_win_moves)
        }
        Test::Choices => format!("A turn offers {value} legal moves on average"),
        Test::BeatsRandom => {
            format!("The strongest player can expect {value} of the points against random moves")
        }
        Test::ThinkingPays => format!("Searching twice as much is worth {value} rating points"),
        Test::FairSides => format!("Chance explains the split of wins {value} of the time"),
    };
    let group = match among {
        Among::Strong => "Between strong players, ",
        Among::Weak => "With a weak player at the board, ",
        Among::All | Among::Strongest(_) => "",
    };
    match bound {
        Bound::AtLeast(least) => {
            format!("{group}{found}; the test needs at least {}.", show(least))
        }
        Bound::AtMost(most) => format!("{group}{found}; the test allows at most {}.", show(most)),
    }
}

pub fn sides(
    strongest: usize,
    wins: [u64; 2],
    allowed: Option<(u32, u32)>,
    passed: bool,
) -> String {
    let [first, second] = wins;
    let extent = if passed { "within" } else { "beyond" };
    let premise = match allowed {
        Some((taken, of)) => format!("if a side took {taken} wins in {of}"),
        None => "if the sides were even".to_owned(),
    };
    format!(
        "Among the {strongest} strongest players, the first side won {first} distinct games and \
         the second {second}: {extent} what chance would give {premise}."
    )
}
