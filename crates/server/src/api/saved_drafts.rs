//! A member's saved drafts.

use super::Id;
use crate::app::{App, Shared};
use crate::failure::Failure;
use crate::limits::Client;
use crate::members::Member;
use crate::members::drafts::{self, DraftToSave};
use crate::storage::DraftSummary;
use aide::axum::ApiRouter;
use aide::axum::routing::get_with;
use axum::Json;
use axum::extract::{Path, State};
use axum::response::NoContent;
use schemars::JsonSchema;
use serde::Serialize;
use std::sync::Arc;

pub fn routes() -> ApiRouter<Arc<App>> {
    let all = get_with(list, |route| route.id("listDrafts").summary("List your drafts"))
        .put_with(save, |route| route.id("saveDraft").summary("Save a draft"));
    let one = get_with(open, |route| route.id("getDraft").summary("Get one of your drafts"))
        .delete_with(delete, |route| route.id("deleteDraft").summary("Delete a draft"));
    ApiRouter::new().api_route("/api/drafts", all).api_route("/api/drafts/{id}", one)
}

#[derive(Serialize, JsonSchema)]
struct SavedDraft {
    #[serde(flatten)]
    summary: DraftSummary,
    text: String,
    /// The id of the game that it was opened from.
    from: Option<String>,
}

async fn list(State(app): Shared, member: Member) -> Result<Json<Vec<DraftSummary>>, Failure> {
    Ok(Json(app.storage.draft_summaries(member.id()).await?))
}

async fn save(
    State(app): Shared,
    client: Client,
    member: Member,
    Json(draft): Json<DraftToSave>,
) -> Result<Json<DraftSummary>, Failure> {
    drafts::save(&app, client, &member, draft).await.map(Json)
}

async fn open(
    State(app): Shared,
    member: Member,
    Path(Id { id }): Path<Id>,
) -> Result<Json<SavedDraft>, Failure> {
    let draft = drafts::open(&app, &member, &id).await?;
    Ok(Json(SavedDraft { summary: draft.summary(), text: draft.text, from: draft.origin }))
}

async fn delete(
    State(app): Shared,
    member: Member,
    Path(Id { id }): Path<Id>,
) -> Result<NoContent, Failure> {
    drafts::delete(&app, &member, &id).await.map(|()| NoContent)
}
