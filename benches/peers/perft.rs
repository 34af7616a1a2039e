//! Move counting, against Fairy-Stockfish.

use crate::fairy_stockfish::best_build;
use crate::table::{Table, figure, ratio_target};
use crate::{Options, process};
use miette::{Result, ensure};
use std::time::Instant;

const TARGET_ON_AVERAGE: f64 = 3.0;
/// Our id, Fairy-Stockfish's, the depth, and the least ratio that meets the target.
const GAMES: [(&str, &str, u32, f64); 8] = [
    ("chess", "chess", 5, 3.0),
    ("crazyhouse", "crazyhouse", 5, 2.0),
    ("atomic", "atomic", 5, 2.0),
    ("capablanca", "capablanca", 5, 2.0),
    ("xiangqi", "xiangqi", 4, 2.0),
    ("shogi", "shogi", 5, 2.0),
    ("breakthrough", "breakthrough", 5, 2.0),
    ("reversi", "flipello", 9, 2.0),
];

pub fn compare(options: &Options) -> Result<Table> {
    let headings = ["Game (depth)", "Boardwright", "Fairy-Stockfish", "Ratio", "Target"];
    let mut table = Table::new("Move counting: million leaves a second", &headings);
    let mut ratios = Vec::new();
    for (game, variant, depth, least) in GAMES.into_iter().filter(|row| options.includes(row.0)) {
        let mut leaves = 0.0;
        let ours = options.median(|| {
            let answer = process::boardwright(&["perft", game, &depth.to_string()])?;
            leaves = answer.number("leaves")?;
            Ok(answer.per_second("leaves")? / 1e6)
        })?;
        let theirs = best_build(options, variant, |_, mut engine| {
            let started = Instant::now();
            let counted = engine.perft(depth)?;
            let seconds = started.elapsed().as_secs_f64();
            engine.finish()?;
            ensure!(counted == leaves, "{game}: Fairy-Stockfish counts {counted}, not {leaves}");
            Ok(counted / seconds / 1e6)
        })?;
        let ratio = theirs.map(|theirs| ours / theirs);
        ratios.extend(ratio);
        let name = format!("{game} ({depth})");
        table.row([
            name,
            figure(ours, 1),
            figure(theirs, 1),
            figure(ratio, 2),
            ratio_target(ratio, least),
        ]);
    }
    table.mean_row(&ratios, TARGET_ON_AVERAGE);
    Ok(table)
}
