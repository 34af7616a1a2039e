//! Load time and memory, whose targets need no peer.

use crate::table::{Table, figure, target};
use crate::{Options, process};
use miette::{IntoDiagnostic, Result};
use std::process::Command;
use std::time::Instant;

const MOST_MILLISECONDS: f64 = 10.0;
const MOST_MEGABYTES: f64 = 200.0;

pub fn load_times(options: &Options) -> Result<Table> {
    let mut table = Table::new("Loading and compiling a rule file", &["Game", "ms", "Target"]);
    let this_program = std::env::current_exe().into_diagnostic()?;
    for game in boardwright_library::ids().filter(|game| options.includes(game)) {
        // A new process each time, so that whatever is built on first use is counted.
        let time = || process::ask(Command::new(&this_program).args(["--time-load", game]));
        let milliseconds = options.median(|| time()?.number("seconds"))? * 1e3;
        table.row(row(game, milliseconds, MOST_MILLISECONDS));
    }
    Ok(table)
}

pub fn time_load(game: &str) -> Result<()> {
    let started = Instant::now();
    let _loaded = std::hint::black_box(boardwright_library::load(game)?);
    println!("{}", serde_json::json!({ "seconds": started.elapsed().as_secs_f64() }));
    Ok(())
}

/// Taken once, since it barely varies.
pub fn peak_memory(options: &Options) -> Result<Table> {
    let mut table = Table::new("Peak memory of a whole measurement", &["Game", "MB", "Target"]);
    let chess = ["chess".to_owned()];
    for game in if options.games.is_empty() { &chess[..] } else { &options.games } {
        let megabytes = process::boardwright(&["measure", game])?.usage.peak_megabytes;
        table.row(row(game, megabytes, MOST_MEGABYTES));
    }
    Ok(table)
}

fn row(game: &str, found: f64, most: f64) -> [String; 3] {
    [game.to_owned(), figure(found, 1), target(&format!("under {most}"), Some(found < most))]
}
