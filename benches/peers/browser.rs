//! What a person waits for in real Chromium. The pages are driven from `web/benches`.

use crate::site::{LONG_GAME, long_game};
use crate::table::{Table, figure, target};
use crate::timing::{SAMPLES, percentile};
use miette::{IntoDiagnostic, Result};
use serde::Deserialize;
use serde_json::{Map, json};
use std::fs;
use std::process::Command;

#[derive(Deserialize)]
struct Figure {
    name: String,
    times: Vec<f64>,
    most: f64,
}

pub fn measure() -> Result<Table> {
    let mut long_games = Map::new();
    for id in ["chess", "shogi"] {
        let moves = long_game(&boardwright_library::load(id)?.game)?;
        long_games.insert(id.to_owned(), json!(moves[..LONG_GAME]));
    }
    let folder = tempfile::tempdir().into_diagnostic()?;
    let questions = json!({ "samples": SAMPLES, "long_games": long_games });
    fs::write(folder.path().join("questions.json"), questions.to_string()).into_diagnostic()?;

    let mut playwright = Command::new("npx");
    playwright
        .args(["--no", "playwright", "test", "--config", "benches"])
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web"))
        .env("BOARDWRIGHT", env!("CARGO_BIN_EXE_boardwright"))
        .env("BOARDWRIGHT_BENCH", folder.path())
        .stdout(std::io::stderr());
    let status = playwright.status().into_diagnostic()?;
    miette::ensure!(status.success(), "Playwright ended with {status}");

    let mut table = Table::new("In the browser", &["Figure", "Median", "Slowest", "Target"]);
    for line in fs::read_to_string(folder.path().join("figures.jsonl")).into_diagnostic()?.lines() {
        let Figure { name, times, most } = serde_json::from_str(line).into_diagnostic()?;
        let slowest = times.iter().copied().reduce(f64::max);
        let median = percentile(times, 50);
        let verdict = target(&format!("under {most}"), Some(median < most));
        table.row([name, figure(Some(median), 1), figure(slowest, 1), verdict]);
    }
    table.note(
        "Headless Chromium, with no graphics card. Drawing a move counts the click's script and the \
         style, layout and paint of the next frame, and fails unless the move is in that frame.",
    );
    Ok(table)
}
