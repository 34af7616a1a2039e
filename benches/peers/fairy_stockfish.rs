//! Talking to Fairy-Stockfish over UCI.

use crate::process::{self, Usage};
use miette::{IntoDiagnostic, Result, bail, miette};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command};

pub struct FairyStockfish {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl FairyStockfish {
    /// One thread and the classical evaluation. `None` if this build lacks the variant.
    pub fn start(program: &Path, variant: &str) -> Result<Option<FairyStockfish>> {
        let mut child = process::start(&mut Command::new(program))?;
        let replies = BufReader::new(child.stdout.take().expect("it is piped"));
        let mut engine = FairyStockfish { child, replies };
        let options = engine.ask("uci", "uciok")?;
        let variants = options.iter().find(|line| line.starts_with("option name UCI_Variant"));
        if !variants.is_some_and(|line| line.split_whitespace().any(|word| word == variant)) {
            engine.finish()?;
            return Ok(None);
        }
        let settings = format!(
            "setoption name UCI_Variant value {variant}\n\
             setoption name Use NNUE value false\n\
             position startpos\n\
             isready"
        );
        engine.ask(&settings, "readyok")?;
        Ok(Some(engine))
    }

    pub fn perft(&mut self, depth: u32) -> Result<f64> {
        const TOTAL: &str = "searched:";
        number_after(TOTAL, &self.ask(&format!("go perft {depth}"), TOTAL)?)
    }

    /// Searches about this many positions, and gives the exact number.
    pub fn search(&mut self, position: &str, positions: u64) -> Result<f64> {
        let command = format!("position fen {position}\ngo nodes {positions}");
        number_after("nodes", &self.ask(&command, "bestmove")?)
    }

    pub fn finish(self) -> Result<Usage> {
        process::finish(self.child)
    }

    /// The replies up to the first that holds `last_word`.
    fn ask(&mut self, command: &str, last_word: &str) -> Result<Vec<String>> {
        writeln!(self.child.stdin.as_mut().expect("it is piped"), "{command}").into_diagnostic()?;
        let mut lines = Vec::new();
        for line in (&mut self.replies).lines() {
            lines.push(line.into_diagnostic()?);
            if lines[lines.len() - 1].contains(last_word) {
                return Ok(lines);
            }
        }
        bail!("Fairy-Stockfish ended without saying `{last_word}`")
    }
}

/// The last such number.
fn number_after(word: &str, lines: &[String]) -> Result<f64> {
    let find =
        |line: &String| line.split_whitespace().skip_while(|w| *w != word).nth(1)?.parse().ok();
    lines.iter().rev().find_map(find).ok_or_else(|| miette!("Fairy-Stockfish gave no `{word}`"))
}

/// The highest figure from the builds that have the variant.
pub fn best_build(
    options: &crate::Options,
    variant: &str,
    time: impl Fn(&Path, FairyStockfish) -> Result<f64>,
) -> Result<Option<f64>> {
    let mut figures = Vec::new();
    for program in &options.fairy_stockfish {
        let once = || {
            FairyStockfish::start(program, variant)?.map(|engine| time(program, engine)).transpose()
        };
        figures.extend(options.median_by(|figure: &Option<f64>| figure.unwrap_or(0.0), once)?);
    }
    Ok(figures.into_iter().reduce(f64::max))
}
