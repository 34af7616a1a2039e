//! The operator's commands for reports and takedowns.

use super::database;
use crate::output::{Output, WIDTH, plain};
use boardwright_server::{Moderator, Report};
use itertools::Itertools;
use miette::{Result, miette};
use serde_json::json;
use std::fmt::Display;

#[derive(clap::Args)]
pub struct ReportsArguments {
    /// Delete the report with this id, or every report about the game with this id
    #[arg(long, value_name = "ID")]
    dismiss: Option<String>,
    #[command(flatten)]
    database: database::Arguments,
}

#[derive(clap::Args)]
pub struct TakeDownArguments {
    /// The id of a shared or published game, or the address of its page
    game: String,
    /// Bring back a game that was taken down
    #[arg(long)]
    undo: bool,
    #[command(flatten)]
    database: database::Arguments,
}

pub fn reports(arguments: ReportsArguments, output: Output) -> Result<()> {
    let moderator = open(arguments.database)?;
    if let Some(id) = arguments.dismiss {
        let count = moderator.dismiss(&id).map_err(problem)?;
        return output.answer(&json!({ "dismissed": count }), || {
            format!("Dismissed {count} report{}.", if count == 1 { "" } else { "s" })
        });
    }
    let reports = moderator.reports().map_err(problem)?;
    output.answer(&reports, || match reports.is_empty() {
        true => "There are no reports.".to_owned(),
        false => reports.iter().map(describe).join("\n\n"),
    })
}

pub fn take_down(arguments: TakeDownArguments, output: Output) -> Result<()> {
    let moderator = open(arguments.database)?;
    let ids = moderator.set_taken_down(&arguments.game, !arguments.undo).map_err(problem)?;
    output.answer(&json!({ "games": ids, "taken_down": !arguments.undo }), || {
        format!("{} {}.", if arguments.undo { "Restored" } else { "Took down" }, ids.join(", "))
    })
}

fn open(database: database::Arguments) -> Result<Moderator> {
    let location = database.location()?;
    if !location.exists() {
        let help = "give the --data or --database that the site was started with";
        return Err(miette!(help = help, "cannot find {}", plain(&location.to_string())));
    }
    Moderator::open(&location).map_err(database::explain)
}

fn describe(Report { id, reported_at, game, name, author, reason }: &Report) -> String {
    let maker = author.as_ref().map_or("a shared link".to_owned(), |author| format!("by {author}"));
    let indented = textwrap::Options::new(WIDTH).initial_indent("  > ").subsequent_indent("  > ");
    let reason = textwrap::fill(&plain(reason), indented);
    format!("{id}  {reported_at}\n  {game}  \"{}\", {maker}\n{reason}", plain(name))
}

fn problem(error: impl Display) -> miette::Report {
    miette!("{}", plain(&error.to_string()))
}
