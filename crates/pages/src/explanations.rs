//! What the parts of the scoring method are called, what they measure and why they count.

use boardwright_lab::{Ingredient, Method, Quality, Test, percent};
use itertools::Itertools;

pub struct Explanation {
    pub title: &'static str,
    pub measures: String,
    pub why: &'static str,
}

pub fn quality(quality: Quality) -> Explanation {
    let (title, why) = match quality {
        Quality::Depth => ("Depth", "If thought earns nothing, there is no skill to learn."),
        Quality::Decisions => (
            "Decisions",
            "A turn should set a problem, with good and bad answers and the whole army to draw on.",
        ),
        Quality::Pacing => (
            "Pacing",
            "Players need options that they can take in, and a game that sets its own length.",
        ),
        Quality::Drama => (
            "Drama",
            "A game stays alive while the side behind has hope and the side ahead has work.",
        ),
        Quality::Variety => ("Variety", "A game that keeps repeating itself is soon used up."),
        Quality::Balance => {
            ("Balance", "A game should reach an end, and either side should be able to win it.")
        }
    };
    Explanation { title, measures: quality.question().to_owned(), why }
}

pub fn ingredient(ingredient: Ingredient, method: &Method) -> Explanation {
    let protocol = &method.protocol;
    let (title, measures, why) = match ingredient {
        Ingredient::Skill => (
            "Reward for thinking",
            format!(
                "The rating points that a player gains by searching twice as many positions. \
                 Ratings are fitted to all the games on the Elo scale, with {} draws added for \
                 each player so that a perfect record stays finite.",
                method.virtual_draws
            ),
            "The more a little extra thought wins, the more there is to get better at.",
        ),
        Ingredient::CostlyMoves => (
            "Costly moves",
            format!(
                "The share of legal moves that fall short of the best by more than the cheapest \
                 piece, or by {} of a win where pieces have no worth. One position in {} is \
                 checked, by a search of about {} positions.",
                protocol.costly_chances,
                protocol.probe_every,
                grouped(protocol.probe_budget),
            ),
            "Where nothing is a mistake, nothing needs thought. Where almost everything is, the \
             game is a string of puzzles.",
        ),
        Ingredient::PiecesMoved => (
            "Pieces in play",
            "The share of the starting pieces that move at least once in a game.".to_owned(),
            "A piece that never moves is scenery. If every piece always does, the choice of which \
             to use means little.",
        ),
        Ingredient::KindsUsed => (
            "Use of every kind",
            "How evenly the moves are spread over the kinds of piece: their entropy, as a share \
             of the most that it could be."
                .to_owned(),
            "Each kind of piece is a rule to learn, and should repay the effort.",
        ),
        Ingredient::Choices => (
            "Moves to choose from",
            "The average number of legal moves in a turn.".to_owned(),
            "With too few there is nothing to decide, and with too many nobody can look ahead.",
        ),
        Ingredient::LengthSpread => (
            "Range of lengths",
            "The standard deviation of the games' lengths, as a share of their average.".to_owned(),
            "Games that all last equally long are probably following a script.",
        ),
        Ingredient::Recovery => (
            "Comebacks",
            format!(
                "In {} trials a run, one side is made to play a costly move a third of the way \
                 into a game. This is the share of them that it goes on to draw or win.",
                protocol.recovery_trials
            ),
            "A slip should hurt, and should not always be the end.",
        ),
        Ingredient::Lead => (
            "Worth of a lead",
            format!(
                "Of the won games in which a side was ahead by the cheapest piece or more a third \
                 of the way in, the share that it won. A run needs {} such games.",
                method.fewest_leads
            ),
            "An advantage should be worth fighting for, and should still need turning into a win.",
        ),
        Ingredient::Variety => (
            "Fresh positions",
            "The share of a game's positions that do not occur in the game most like it."
                .to_owned(),
            "New positions have to be thought about, where old ones are only remembered.",
        ),
        Ingredient::Stalls => (
            "Unfinished games",
            "The share of games cut off by a move limit or for lack of progress, even if a count \
             then names a winner. A draw by repetition is a proper ending."
                .to_owned(),
            "The play should decide a game before a limit has to.",
        ),
        Ingredient::FirstMove => (
            "Edge for moving first",
            "The first side's share of the points when a player meets its own copy.".to_owned(),
            "Neither side should start with the game in its pocket. This is the noisiest measure, \
             so it weighs little.",
        ),
    };
    Explanation { title, measures, why }
}

/// A test's title, and what a game must do to pass it.
pub fn test(test: Test, method: &Method) -> (&'static str, String) {
    let limits = &method.tests;
    match test {
        Test::Finishes => (
            "Games finish",
            format!("At most {} of games are cut off.", percent(limits.most_stalled)),
        ),
        Test::Decisive => (
            "Games are won",
            format!("At least {} of games have a winner.", percent(limits.least_won)),
        ),
        Test::Length => {
            ("Games last", format!("Games average at least {} moves.", limits.least_length))
        }
        Test::OpeningTrap => (
            "No opening trap",
            format!(
                "At most {} of games are won in fewer than {} moves.",
                percent(limits.most_quick_wins),
                limits.quick_win_moves
            ),
        ),
        Test::Choices => (
            "There is a choice",
            format!("A turn offers at least {} legal moves on average.", limits.least_choices),
        ),
        Test::BeatsRandom => (
            "Skill beats chance",
            format!(
                "The strongest player can expect at least {} of the points against random moves.",
                percent(limits.least_against_random)
            ),
        ),
        Test::ThinkingPays => (
            "Thinking pays",
            format!(
                "Searching twice as much is worth at least {} rating points.",
                limits.least_skill
            ),
        ),
        Test::FairSides => {
            let groups = limits.fair_sides.iter().map(|group| {
                format!(
                    "at least {} among the {} strongest players",
                    group.least_p, group.strongest
                )
            });
            let (taken, of) = limits.pooled_side_wins;
            let needs = format!(
                "Chance can explain how the wins are split between the sides: a sign test gives p \
                 of {}. Over several runs, a side may take {taken} wins in {of}.",
                { groups }.join(", and ")
            );
            ("Both sides can win", needs)
        }
    }
}

/// Such as `6,400`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A weight as a share of all the weights, such as `23.1%`.
pub fn share(method: &Method, weight: f64) -> String {
    format!("{:.1}%", method.share(weight) * 100.0)
}
