//! Trials of whether a side can survive a mistake.

use super::playing::{Fork, Played, Seats, values};
use super::{Halt, Meter, Table, effort_per_move};
use crate::{GameRecord, Yardstick};
use boardwright_engine::{Move, TooManyMoves};
use boardwright_players::Probe;
use fastrand::Rng;

pub struct Trial<'a> {
    game: usize,
    record: &'a GameRecord,
    fork: &'a Fork,
    seed: u64,
}

pub struct Recovery {
    /// The index of the game that the trial left.
    pub game: usize,
    pub survived: bool,
    pub positions: u64,
}

impl Trial<'_> {
    pub fn effort(&self) -> u64 {
        effort_per_move(self.record.players) * u64::from(self.record.moves)
    }
}

/// Draws games at random, and uses one twice only once all have been used.
pub fn choose_trials<'a>(played: &'a [Played], count: usize, random: &mut Rng) -> Vec<Trial<'a>> {
    let mut forks: Vec<_> = (played.iter().enumerate())
        .filter_map(|(game, played)| Some((game, &played.record, played.fork.as_ref()?)))
        .collect();
    forks.sort_by_cached_key(|_| random.u64(..));
    (forks.into_iter().cycle().take(count))
        .map(|(game, record, fork)| Trial { game, record, fork, seed: random.u64(..) })
        .collect()
}

impl Table<'_> {
    pub fn play_trial(
        &self,
        trial: &Trial,
        yardstick: Yardstick,
        meter: &Meter,
    ) -> Result<Recovery, Halt> {
        let mut random = Rng::with_seed(trial.seed);
        let mut game = trial.fork.position.clone();
        let erring = game.side_to_move();

        let probe = self.probe(&game, &mut random, meter);
        meter.check()?;
        let mistake =
            choose_mistake(trial.fork, &probe, yardstick, &mut random).ok_or(TooManyMoves)?;
        game.play(&mistake);

        let mut seats = Seats::new(&self.knowledge, trial.record.players, &mut random);
        let outcome = seats.finish(meter, &mut game, |game, chosen, _| game.play(&chosen))?;
        Ok(Recovery {
            game: trial.game,
            survived: outcome.winner != Some(erring.other()),
            positions: probe.positions + seats.positions,
        })
    }
}

/// A random costly move other than the one played, or else any other move.
fn choose_mistake(
    fork: &Fork,
    probe: &Probe,
    yardstick: Yardstick,
    random: &mut Rng,
) -> Option<Move> {
    let values = values(probe);
    let costly = (probe.moves.iter().zip(yardstick.costly(&values)))
        .filter(|&((candidate, _), costly)| costly && *candidate != fork.played)
        .max_by_key(|_| random.u64(..));
    match costly {
        Some(((mistake, _), _)) => Some(mistake.clone()),
        // Drawn from the position, since a probe that ran out of budget has no moves to offer.
        None => std::iter::from_fn(|| fork.position.random_move(random))
            .find(|other| *other != fork.played),
    }
}
