use crate::output::Output;
use boardwright_library::Loaded;
use boardwright_scores::{Change, Score, Standing};
use itertools::Itertools;
use miette::Result;
use serde::Serialize;

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    name: &'a str,
    score: Option<f64>,
    margin: Option<f64>,
    runs: Option<usize>,
    viable: Option<bool>,
    provisional: bool,
    standing: Standing,
    stale: &'a [Change],
}

pub fn run(output: Output) -> Result<()> {
    let mut games = Vec::new();
    for id in boardwright_library::ids() {
        let game = boardwright_library::load(id)?;
        games.push((Score::built_in(&game), game));
    }
    list(&games, output)
}

pub fn list(games: &[(Score, Loaded)], output: Output) -> Result<()> {
    let entries = games.iter().map(|(score, game)| Entry {
        id: &game.id,
        name: &game.name,
        score: score.report().map(|report| report.score),
        margin: score.report().map(|report| report.margin),
        runs: score.report().map(|report| report.runs),
        viable: score.report().map(|report| report.viable),
        provisional: score.standing() == Standing::Provisional,
        standing: score.standing(),
        stale: &score.stale,
    });
    output.answer(&entries.collect_vec(), || {
        let ids = games.iter().map(|(_, game)| game.id.len()).max().unwrap_or(0);
        let names = games.iter().map(|(_, game)| game.name.len()).max().unwrap_or(0);
        let line = |(score, game): &(Score, Loaded)| {
            format!("{:ids$}  {:names$}  {}\n", game.id, game.name, summary(score))
        };
        games.iter().map(line).collect()
    })
}

/// The score with all its labels.
pub fn summary(score: &Score) -> String {
    let parts = [
        score.report().map(|report| report.headline()),
        score.is_ruled_out().then(|| "ruled out".to_owned()),
        score.standing().label().map(str::to_owned),
        score.why_stale(),
    ];
    parts.into_iter().flatten().join(" · ")
}
