//! Reports, and what the operator can do about them.

use super::{throttle, words};
use crate::app::App;
use crate::clock::now;
use crate::failure::Failure;
use crate::ids;
use crate::limits::Client;
use crate::storage::{GameRow, ReportRow, Storage};
use crate::{Location, StartError};
use boardwright_pages::{LONGEST_REASON, When};
use sea_orm::DbErr;
use serde::Serialize;
use tokio::runtime::Runtime;

const MOST_ABOUT_ONE_GAME: u64 = 50;
const MOST_REPORTS: u64 = 10_000;

pub async fn report(
    app: &App,
    client: Client,
    game: &GameRow,
    reason: &str,
) -> Result<(), Failure> {
    let reason = words::at_most(LONGEST_REASON, "A report", reason)?;
    if reason.is_empty() {
        return Err(Failure::bad_request("Say in a few words what is wrong with the game."));
    }
    throttle::REPORTS.of(client).spend(&app.storage, 1).await?;
    let (about_it, in_all) = app.storage.count_reports(&game.id).await?;
    if about_it >= MOST_ABOUT_ONE_GAME || in_all >= MOST_REPORTS {
        return Err(Failure::conflict(
            "Too many reports are waiting to be read for this one to be taken. The about page says \
             how else to get in touch.",
        ));
    }
    let id = format!("r-{}", ids::random(8)?);
    let report = ReportRow { id, game: game.id.clone(), reason, created_at: now() };
    Ok(app.storage.add_report(report).await?)
}

/// Its name, author and reason are as strangers wrote them.
#[derive(Serialize)]
pub struct Report {
    pub id: String,
    pub reported_at: String,
    pub game: String,
    pub name: String,
    /// A shared link has none.
    pub author: Option<String>,
    pub reason: String,
}

#[derive(Debug, thiserror::Error)]
pub enum ModerationError {
    #[error("no game has been shared or published as `{0}`")]
    UnknownGame(String),
    #[error("no report has the id `{0}`, or is about a game that has")]
    UnknownReport(String),
    #[error("the database failed: {0}")]
    Database(#[from] DbErr),
}

/// The operator's hold on a site's database, which servers may be using meanwhile.
pub struct Moderator {
    storage: Storage,
    runtime: Runtime,
}

impl Moderator {
    pub fn open(location: &Location) -> Result<Moderator, StartError> {
        let runtime = Runtime::new()?;
        let storage = runtime.block_on(Storage::open(location))?;
        Ok(Moderator { storage, runtime })
    }

    /// Oldest first.
    pub fn reports(&self) -> Result<Vec<Report>, ModerationError> {
        let describe = |(report, game): (ReportRow, GameRow)| Report {
            id: report.id,
            reported_at: When::new(report.created_at, now()).stamp(),
            game: game.id,
            name: game.name,
            author: game.author,
            reason: report.reason,
        };
        Ok(self.runtime.block_on(self.storage.reports())?.into_iter().map(describe).collect())
    }

    /// Deletes a report, or all the reports about a game, and counts them.
    pub fn dismiss(&self, report_or_game: &str) -> Result<u64, ModerationError> {
        let id = id_in(report_or_game);
        match self.runtime.block_on(self.storage.delete_reports(&id))? {
            0 => Err(ModerationError::UnknownReport(id)),
            count => Ok(count),
        }
    }

    /// Takes down or restores every version of a game and the links to the same text, and gives
    /// their ids.
    pub fn set_taken_down(&self, game: &str, to: bool) -> Result<Vec<String>, ModerationError> {
        let id = id_in(game);
        self.runtime.block_on(async {
            let game = self.storage.stored_game(&id).await?;
            let game = game.ok_or(ModerationError::UnknownGame(id))?;
            Ok(self.storage.set_taken_down(&game, to).await?)
        })
    }
}

/// An id can be given as the address of its page.
fn id_in(text: &str) -> String {
    let path = text.split(['?', '#']).next().unwrap_or_default().trim().trim_end_matches('/');
    path.rsplit('/').next().unwrap_or_default().to_lowercase()
}
