//! The tests that can rule a game out.

use super::ingredients::mean_choices;
use super::ratings::Ratings;
use super::report::{Among, Bound, Check, TestResult};
use super::{distinct, wording};
use crate::statistics::{mean, sign_test};
use crate::{Contestant, GameRecord, Method, SidesThreshold, Test};
use std::collections::BTreeMap;

/// Reads the games of all `runs` runs together.
pub fn examine(
    method: &Method,
    games: &[&GameRecord],
    ratings: &Ratings,
    runs: usize,
) -> BTreeMap<Test, TestResult> {
    let limits = &method.tests;
    let result = |test| {
        let check = |among, value, bound: Bound| Check {
            among,
            value,
            bound,
            passed: bound.admits(value),
            words: wording::check(test, among, value, bound, limits),
        };
        let on_all = |value, least| vec![check(Among::All, value, Bound::AtLeast(least))];
        // A game can fail one way among beginners and the opposite way among experts, and look
        // healthy on average.
        let on_each_half = |read: &dyn Fn(&GameRecord) -> f64, bound| {
            let strong = Contestant::Searcher(limits.strong_budget);
            let half = |among| {
                let games = games.iter().filter(|game| {
                    game.is_graded() && (game.weaker_player() >= strong) == (among == Among::Strong)
                });
                Some(check(among, mean(games.map(|game| read(game)))?, bound))
            };
            [Among::Strong, Among::Weak].into_iter().filter_map(half).collect()
        };
        let checks: Vec<Check> = match test {
            Test::Finishes => {
                on_each_half(&|game| game.stalled.into(), Bound::AtMost(limits.most_stalled))
            }
            Test::Decisive => {
                on_each_half(&|game| game.winner.is_some().into(), Bound::AtLeast(limits.least_won))
            }
            Test::Length => {
                on_each_half(&|game| game.moves.into(), Bound::AtLeast(limits.least_length))
            }
            Test::OpeningTrap => on_each_half(
                &|game| (game.winner.is_some() && game.moves < limits.quick_win_moves).into(),
                Bound::AtMost(limits.most_quick_wins),
            ),
            Test::Choices => {
                on_all(mean_choices(games.iter().copied()).unwrap_or(0.0), limits.least_choices)
            }
            Test::BeatsRandom => on_all(ratings.against_random(), limits.least_against_random),
            Test::ThinkingPays => on_all(ratings.skill(), limits.least_skill),
            Test::FairSides => (limits.fair_sides.iter())
                .map(|threshold| fair_sides(method, games, threshold, runs))
                .collect(),
        };
        (test, TestResult { passed: checks.iter().all(|check| check.passed), checks })
    };
    Test::ALL.iter().copied().map(result).collect()
}

fn fair_sides(
    method: &Method,
    games: &[&GameRecord],
    &SidesThreshold { strongest, least_p }: &SidesThreshold,
    runs: usize,
) -> Check {
    let contestants = method.protocol.contestants();
    let weakest = contestants[contestants.len().saturating_sub(strongest)];
    let mut wins = [0; 2];
    for game in distinct(games.iter().copied().filter(|game| game.weaker_player() >= weakest)) {
        if let Some(winner) = game.winner {
            wins[winner.index()] += 1;
        }
    }
    let allowed = (runs > 1).then_some(method.tests.pooled_side_wins);
    let p = sign_test(wins, allowed.map_or(0.5, |(taken, of)| f64::from(taken) / f64::from(of)));
    let bound = Bound::AtLeast(least_p);
    let passed = bound.admits(p);
    let words = wording::sides(strongest, wins, allowed, passed);
    Check { among: Among::Strongest(strongest), value: p, bound, passed, words }
}
