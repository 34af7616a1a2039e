//! Saved drafts, which only their owner can reach.

use super::{Member, throttle, words};
use crate::app::App;
use crate::clock::now;
use crate::failure::Failure;
use crate::ids;
use crate::limits::Client;
use crate::storage::{DraftRow, DraftSummary};
use schemars::JsonSchema;
use serde::Deserialize;

const MOST_DRAFTS: u64 = 100;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DraftToSave {
    /// The draft to replace. Without it, a new one is made.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    /// The revision being replaced. The save is refused if there has been another since.
    #[serde(skip_serializing_if = "Option::is_none")]
    revision: Option<i32>,
    /// What to list it as.
    name: String,
    /// It need not be playable.
    text: String,
    /// The id of the game that it was opened from.
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<String>,
}

pub async fn save(
    app: &App,
    client: Client,
    member: &Member,
    DraftToSave { id, revision, name, text, from }: DraftToSave,
) -> Result<DraftSummary, Failure> {
    app.limits.saves.admit(client)?;
    words::check_rule_text(&text)?;
    let draft = DraftRow {
        id: ids::random(16)?,
        owner: member.id().to_owned(),
        name: words::name(&name),
        revision: 1,
        saved_at: now(),
        origin: from.filter(|id| ids::could_be_one(id)),
        text,
    };
    match (id, revision) {
        (None, _) => add(app, client, draft).await,
        (Some(id), Some(held)) => {
            replace(app, member, DraftRow { id, revision: held.saturating_add(1), ..draft }).await
        }
        (Some(_), None) => {
            Err(Failure::bad_request("Give the `revision` that this save replaces."))
        }
    }
}

async fn add(app: &App, client: Client, draft: DraftRow) -> Result<DraftSummary, Failure> {
    throttle::NEW_DRAFTS.of(client).spend(&app.storage, 1).await?;
    let summary = draft.summary();
    if app.storage.add_draft(draft, MOST_DRAFTS).await? {
        return Ok(summary);
    }
    Err(Failure::conflict(format!(
        "You have {MOST_DRAFTS} drafts, which is the most. Delete one to make room."
    )))
}

async fn replace(app: &App, member: &Member, draft: DraftRow) -> Result<DraftSummary, Failure> {
    if ids::could_be_one(&draft.id) && app.storage.advance_draft(draft.clone()).await? {
        return Ok(draft.summary());
    }
    let stored = open(app, member, &draft.id).await?;
    // A save is sent again when its reply is lost.
    if (&stored.name, &stored.text) == (&draft.name, &draft.text) {
        return Ok(stored.summary());
    }
    Err(Failure::conflict(
        "This draft has since been saved from another tab or device, so it was not overwritten.",
    ))
}

pub async fn open(app: &App, member: &Member, id: &str) -> Result<DraftRow, Failure> {
    if !ids::could_be_one(id) {
        return Err(missing());
    }
    app.storage.draft(member.id(), id).await?.ok_or_else(missing)
}

pub async fn delete(app: &App, member: &Member, id: &str) -> Result<(), Failure> {
    let is_deleted = ids::could_be_one(id) && app.storage.delete_draft(member.id(), id).await?;
    is_deleted.then_some(()).ok_or_else(missing)
}

/// Someone else's draft looks just like one that does not exist.
fn missing() -> Failure {
    Failure::not_found("You have no such draft. It may have been deleted.")
}
