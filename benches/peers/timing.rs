//! Timing requests.

use crate::running::Reply;
use std::time::Instant;

pub const SAMPLES: usize = 41;

/// In milliseconds.
pub fn time(request: impl FnOnce() -> Reply) -> f64 {
    let started = Instant::now();
    let status = request().status;
    assert_eq!(status, 200, "the server refused a request");
    started.elapsed().as_secs_f64() * 1e3
}

pub fn percentile(mut times: Vec<f64>, percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() * percent / 100]
}
