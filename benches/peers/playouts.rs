//! Random games, against OpenSpiel and an estimate of Regular Boardgames.

use crate::table::{Table, figure, geometric_mean};
use crate::{Options, process};
use miette::Result;
use std::process::Command;

const TARGET_ON_AVERAGE: f64 = 3.0;
const SECONDS: &str = "0.4";

/// A game, with games a second as the two peers gave them side by side on one 2-core AMD EPYC
/// (Zen 3): OpenSpiel 2.0.2 and Regular Boardgames 1.3.
struct Reference {
    game: &'static str,
    /// With its name for the game.
    openspiel: Option<(&'static str, f64)>,
    regular: Option<f64>,
    /// The length of a Regular Boardgames game, where draw rules differ so much that moves are
    /// compared instead of games.
    regular_moves: Option<f64>,
}

const fn reference(
    game: &'static str,
    openspiel: Option<(&'static str, f64)>,
    regular: Option<f64>,
    regular_moves: Option<f64>,
) -> Reference {
    Reference { game, openspiel, regular, regular_moves }
}

#[rustfmt::skip]
const GAMES: [Reference; 12] = [
    reference("reversi", Some(("othello", 2_790.)), Some(15_900.), None),
    reference("four-in-a-row", Some(("connect_four", 112_000.)), Some(923_000.), None),
    reference("mill", Some(("nine_mens_morris", 19_800.)), Some(31_900.), Some(63.)),
    reference("dots-and-boxes-3x3", Some(("dots_and_boxes(num_rows=3,num_cols=3)", 116_000.)), None, None),
    reference("draughts", Some(("checkers", 4_990.)), Some(53_300.), Some(67.)),
    reference("international-draughts", None, Some(3_890.), Some(92.)),
    reference("five-in-a-row", Some(("gomoku", 11_100.)), Some(175_000.), None),
    reference("hex-no-swap", Some(("hex", 18_100.)), Some(44_700.), None),
    reference("breakthrough", Some(("breakthrough", 19_100.)), Some(33_200.), None),
    reference("amazons", Some(("amazons", 13_500.)), Some(2_780.), None),
    reference("chess", Some(("chess", 581.)), Some(814.), None),
    reference("go-9x9", Some(("go(board_size=9)", 7_340.)), None, None),
];

struct Timing {
    reference: &'static Reference,
    ours: f64,
    openspiel: Option<f64>,
    /// OpenSpiel's speed on this machine over its speed in the reference.
    drift: Option<f64>,
}

impl Reference {
    fn unit(&self) -> &'static str {
        if self.regular_moves.is_some() { "moves" } else { "playouts" }
    }

    fn time(&'static self, options: &Options) -> Result<Timing> {
        let bench = ["bench", self.game, "--playouts", "--seconds", SECONDS];
        let ours = options.median(|| process::boardwright(&bench)?.per_second(self.unit()))?;
        let Some((python, (name, expected))) =
            options.openspiel_python.as_ref().zip(self.openspiel)
        else {
            return Ok(Timing { reference: self, ours, openspiel: None, drift: None });
        };
        let mut command = Command::new(python);
        command.args(["-c", include_str!("openspiel.py"), name, SECONDS]);
        command.args(self.regular_moves.map(|_| "--moves"));
        let (games, openspiel) = options.median_by(
            |rates: &(f64, f64)| rates.0,
            || {
                let answer = process::ask(&mut command)?;
                Ok((answer.per_second("playouts")?, answer.per_second(self.unit())?))
            },
        )?;
        Ok(Timing {
            reference: self,
            ours,
            openspiel: Some(openspiel),
            drift: Some(games / expected),
        })
    }
}

pub fn compare(options: &Options) -> Result<Table> {
    let chosen = GAMES.iter().filter(|reference| options.includes(reference.game));
    let timings = chosen.map(|reference| reference.time(options)).collect::<Result<Vec<_>>>()?;
    let usual_drift = geometric_mean(&Vec::from_iter(timings.iter().filter_map(|row| row.drift)));

    let headings =
        ["Game", "Boardwright", "OpenSpiel", "Regular Boardgames (estimate)", "Ratio", "Target"];
    let mut table = Table::new("Random games a second", &headings);
    let mut ratios = Vec::new();
    for Timing { reference, ours, openspiel, drift } in timings {
        let regular = (reference.regular.zip(drift.or(usual_drift)))
            .map(|(games, drift)| games * drift * reference.regular_moves.unwrap_or(1.0));
        let ratio = openspiel.into_iter().chain(regular).reduce(f64::max).map(|best| ours / best);
        ratios.extend(ratio);
        let unit = reference.regular_moves.map_or("", |_| " (moves a second)");
        let name = format!("{}{unit}", reference.game);
        let figures = [Some(ours), openspiel, regular].map(|rate| figure(rate, 0));
        table.row([&[name], &figures[..], &[figure(ratio, 2), String::new()]].concat());
    }
    table.mean_row(&ratios, TARGET_ON_AVERAGE);
    table.note(
        "The ratio is to the faster peer. Regular Boardgames is not run: its figure is OpenSpiel's \
         here times the ratio of the two on a reference machine. Where OpenSpiel lacks the game, \
         the reference figure is scaled by OpenSpiel's mean change of speed.",
    );
    Ok(table)
}
