//! How far the score might move on other seeds.

use super::ingredients::Sample;
use super::marks::Marks;
use crate::Method;
use fastrand::Rng;
use rayon::prelude::*;
use statrs::statistics::{Data, OrderStatistics};

/// Half the width of the central interval of the mean score, over resamples of every run.
pub fn margin(method: &Method, runs: &[Sample]) -> f64 {
    let pairing = method.protocol.games_per_pairing;
    let mean_score = |round: u32| {
        let scores = runs.iter().map(|run| Marks::of(method, &resample(run, pairing, round)).score);
        scores.sum::<f64>() / runs.len() as f64
    };
    let mut scores =
        Data::new((0..method.resamples).into_par_iter().map(mean_score).collect::<Vec<_>>());
    let tail = (1.0 - method.confidence) / 2.0;
    let half_width = (scores.quantile(1.0 - tail) - scores.quantile(tail)) / 2.0;
    // Drawing n from n shows only (n - 1) / n of the true variance, which matters when n is 4.
    half_width * (pairing as f64 / (pairing - 1).max(1) as f64).sqrt()
}

/// Draws each pairing's games again, with replacement. A game brings its probes and trials.
fn resample<'a>(sample: &Sample<'a>, pairing: usize, round: u32) -> Sample<'a> {
    let mut random = Rng::with_seed(u64::from(sample.run.seed) << 32 | u64::from(round));
    let entries = (0..sample.entries.len())
        .map(|game| game - game % pairing + random.u32(..pairing as u32) as usize)
        .map(|drawn| sample.entries[drawn]);
    Sample { run: sample.run, entries: entries.collect() }
}
