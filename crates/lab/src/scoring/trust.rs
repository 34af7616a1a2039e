//! Whether the players can read a game well enough for its score to mean something.

use super::distinct;
use super::ratings::Ratings;
use super::report::{Trust, TrustLevel};
use super::wording::percent;
use crate::statistics::{mean, sign_test};
use crate::{GameRecord, Method};
use boardwright_core::Side;

pub fn assess(method: &Method, games: &[&GameRecord], ratings: &Ratings) -> Trust {
    let unequal_searchers = games.iter().copied().filter(|game| {
        game.weaker_player().budget().is_some() && game.players[0] != game.players[1]
    });
    let points: Vec<f64> = distinct(unequal_searchers)
        .map(|game| {
            game.points(if game.players[0] > game.players[1] { Side::First } else { Side::Second })
        })
        .collect();
    let count = |result: f64| points.iter().filter(|&&taken| taken == result).count() as u64;
    let (won, drawn, lost) = (count(1.0), count(0.5), count(0.0));
    let share = mean(points.iter().copied()).unwrap_or(0.5);

    let (level, words) = if won <= lost || sign_test([won, lost], 0.5) > method.trust.most_p {
        let words = "The players cannot read this game: more search does not win more, so the \
                     score says little about how people would find it.";
        (TrustLevel::Unreadable, words)
    } else if share < method.trust.good_share {
        (TrustLevel::Weak, "More search wins more, but only a little, so read the score with care.")
    } else {
        (TrustLevel::Good, "More search clearly wins more, so the players can read this game.")
    };

    let ladder: Vec<_> = ratings.ladder().collect();
    let rising = ladder.windows(2).filter(|pair| pair[1].1 > pair[0].1).count();
    let evidence = vec![
        format!(
            "Between unequal searchers, the one that searched more took {} of the points: \
             {won} distinct games won, {drawn} drawn and {lost} lost.",
            percent(share)
        ),
        format!("The rating rises at {rising} of the {} steps up in search.", ladder.len() - 1),
    ];
    Trust { level, words: words.to_owned(), evidence }
}
