use super::GameArgument;
use crate::output::Output;
use crate::report_text;
use boardwright_lab::{Method, Observer, Report, judge, play_run, run_seeds};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use miette::{IntoDiagnostic, Result, WrapErr};
use serde::Serialize;
use std::time::Instant;

const MOST_RUNS: i64 = 64;
const MOST_THREADS: i64 = 256;
/// As much as the main thread has, since search and multi-step moves both recurse.
const STACK_BYTES: usize = 8 << 20;
const TICKS_IN_A_RUN: f64 = 1e6;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: GameArgument,
    /// How many tournaments to play; more narrow the margin
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..=MOST_RUNS))]
    runs: u16,
    /// The same rules and seed always give the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
    /// The version of the scoring method
    #[arg(long, default_value = Method::standard().version.as_str(), value_parser = method())]
    scoring: &'static Method,
}

fn method() -> impl TypedValueParser<Value = &'static Method> {
    PossibleValuesParser::new(Method::all().iter().map(|method| method.version.as_str()))
        .try_map(|version| Method::named(&version).ok_or("there is no such version"))
}

#[derive(Serialize)]
struct Timed<'a> {
    #[serde(flatten)]
    report: &'a Report,
    seconds: f64,
}

/// Drawn on standard error, and only if that is a terminal.
struct Progress(ProgressBar);

impl Observer for Progress {
    fn advance(&self, share: f64) {
        self.0.inc((share * TICKS_IN_A_RUN).round() as u64);
    }
}

pub fn run(arguments: Arguments, output: Output) -> Result<()> {
    let loaded = arguments.game.load()?;
    let started = Instant::now();
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(arguments.threads.map_or(0, usize::from))
        .stack_size(STACK_BYTES)
        .build()
        .into_diagnostic()
        .wrap_err("cannot start the threads")?;

    let Arguments { runs, seed, scoring: method, .. } = arguments;
    let report = pool.install(|| {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {eta:>3} left");
        let bar = ProgressBar::new(u64::from(runs) * TICKS_IN_A_RUN as u64)
            .with_style(style.into_diagnostic()?)
            .with_finish(ProgressFinish::AndClear);
        let progress = Progress(bar);
        let mut records = Vec::new();
        for (number, seed) in (1..=runs).zip(run_seeds(seed)) {
            progress.0.set_message(format!("Run {number} of {runs}"));
            records
                .push(play_run(&loaded.game, &method.protocol, seed, &progress).into_diagnostic()?);
        }
        judge(method, &records).into_diagnostic()
    })?;

    let seconds = started.elapsed().as_secs_f64();
    output.answer(&Timed { report: &report, seconds }, || {
        report_text::write(&loaded.name, &report, method, seconds)
    })
}
