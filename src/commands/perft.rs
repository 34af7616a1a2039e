use super::{GameArgument, set_up};
use crate::output::Output;
use miette::{IntoDiagnostic, Result};
use serde_json::json;
use std::time::Instant;

/// With even two moves a turn, a deeper count would not finish.
const DEEPEST: i64 = 40;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: GameArgument,
    /// How many whole moves each sequence has
    #[arg(value_parser = clap::value_parser!(u32).range(..=DEEPEST))]
    depth: u32,
    /// Count from this position instead of the start
    #[arg(long, value_name = "FEN")]
    position: Option<String>,
}

pub fn run(arguments: Arguments, output: Output) -> Result<()> {
    let game = set_up(&arguments.game.load()?.game, arguments.position.as_deref())?;
    let started = Instant::now();
    let leaves = game.perft(arguments.depth).into_diagnostic()?;
    let seconds = started.elapsed().as_secs_f64();
    output.answer(&json!({ "leaves": leaves, "seconds": seconds }), || {
        format!("{leaves} leaves in {seconds:.3} s")
    })
}
