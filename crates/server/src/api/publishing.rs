//! Sharing and publishing drafts, and opening any game's rule file.

use super::Id;
use crate::app::{App, Shared};
use crate::failure::Failure;
use crate::limits::Client;
use crate::members::ownership::GameText;
use crate::members::publishing::{self, DraftToPublish, DraftToShare};
use crate::members::{self, Member, Visitor};
use aide::axum::ApiRouter;
use aide::axum::routing::{get_with, post_with};
use axum::Json;
use axum::extract::{Path, State};
use schemars::JsonSchema;
use serde::Serialize;
use std::sync::Arc;

pub fn routes() -> ApiRouter<Arc<App>> {
    let share = post_with(share, |route| route.id("shareDraft").summary("Make a link to a draft"));
    let publish =
        post_with(publish, |route| route.id("publish").summary("Publish a game or a version"));
    let source = get_with(source, |route| route.id("getSource").summary("Get a game's rule file"));
    ApiRouter::new()
        .api_route("/api/links", share)
        .api_route("/api/publications", publish)
        .api_route("/api/games/{id}/source", source)
}

#[derive(Serialize, JsonSchema)]
struct SharedLink {
    /// Works wherever a library game's id does.
    id: String,
    name: String,
    /// Its page.
    address: String,
}

#[derive(Serialize, JsonSchema)]
struct Publication {
    /// This version's, which works wherever a library game's id does.
    id: String,
    name: String,
    version: i32,
    /// Its page.
    address: String,
}

async fn share(
    State(app): Shared,
    client: Client,
    visitor: Visitor,
    Json(draft): Json<DraftToShare>,
) -> Result<Json<SharedLink>, Failure> {
    let game = publishing::share(&app, client, visitor.member.as_ref(), draft).await?;
    Ok(Json(SharedLink { address: game.address(), id: game.id, name: game.name }))
}

async fn publish(
    State(app): Shared,
    client: Client,
    member: Member,
    Json(draft): Json<DraftToPublish>,
) -> Result<Json<Publication>, Failure> {
    let game = publishing::publish(&app, client, &member, draft).await?;
    let address = game.address();
    Ok(Json(Publication { id: game.id, name: game.name, version: game.version, address }))
}

async fn source(
    State(app): Shared,
    visitor: Visitor,
    Path(Id { id }): Path<Id>,
) -> Result<Json<GameText>, Failure> {
    members::source(&app, visitor.member.as_ref(), &id).await.map(Json)
}
