//! The designer's direct manipulation: drawing a draft's board, and gestures made on it.

use super::packed::{Packed, Packer};
use crate::app::{App, Shared};
use crate::failure::Failure;
use crate::limits::Client;
use aide::axum::ApiRouter;
use aide::axum::routing::{get_with, post_with};
use axum::Json;
use axum::extract::{Query, State};
use boardwright_rules::Place;
use boardwright_workshop::studio::{
    self, Gesture, Gestured, IconPage, Lesson, Model, Practice, Studio,
};
use schemars::JsonSchema;
use serde::Deserialize;
use std::sync::Arc;

pub fn routes() -> ApiRouter<Arc<App>> {
    let canvas = post_with(canvas, |route| {
        route.id("getCanvas").summary("Draw a draft's board and pieces, even if it has problems")
    });
    let gesture = post_with(gesture, |route| {
        route.id("makeGesture").summary("Change a draft's board, set-up or pieces")
    });
    let practice = post_with(practice, |route| {
        route
            .id("getPractice")
            .summary("Show where a piece can go, and what a click could teach it")
    });
    let models =
        get_with(models, |route| route.id("listModels").summary("List the ready-made pieces"));
    let icons = get_with(icons, |route| route.id("findIcons").summary("Search pieces' pictures"));
    ApiRouter::new()
        .api_route("/api/studio/canvas", canvas)
        .api_route("/api/studio/gesture", gesture)
        .api_route("/api/studio/practice", practice)
        .api_route("/api/studio/models", models)
        .api_route("/api/studio/icons", icons)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct CanvasRequest {
    text: String,
    /// Whether to include the holes, and wherever a graph could have a new point.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    room: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct GestureRequest {
    text: String,
    gesture: Gesture,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PracticeRequest {
    text: String,
    piece: String,
    /// Where it stands, if not in the middle.
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Place>,
    /// A move to try out. The text is not changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson: Option<Lesson>,
}

#[derive(Deserialize, JsonSchema)]
struct IconSearch {
    /// Words that must all be in the name.
    #[serde(default)]
    search: String,
    /// How many of those found to skip.
    #[serde(default)]
    start: usize,
}

async fn canvas(
    State(app): Shared,
    client: Client,
    packer: Packer,
    Json(CanvasRequest { text, room }): Json<CanvasRequest>,
) -> Result<Packed<Studio>, Failure> {
    app.drafts.work(client, text, move |read| packer.pack(&read.draft.studio(room)?)).await
}

async fn gesture(
    State(app): Shared,
    client: Client,
    Json(GestureRequest { text, gesture }): Json<GestureRequest>,
) -> Result<Json<Gestured>, Failure> {
    app.drafts.work(client, text, move |read| Ok(Json(read.draft.gesture(&gesture)?))).await
}

async fn practice(
    State(app): Shared,
    client: Client,
    Json(PracticeRequest { text, piece, from, lesson }): Json<PracticeRequest>,
) -> Result<Json<Practice>, Failure> {
    let practising = app.drafts.work(client, text, move |read| {
        Ok(Json(read.draft.practice(&piece, from, lesson.as_ref())?))
    });
    practising.await
}

async fn models(
    State(app): Shared,
    client: Client,
    packer: Packer,
) -> Result<Packed<&'static [Model]>, Failure> {
    app.drafts.run(client, move || packer.pack(&studio::models())).await
}

async fn icons(
    State(app): Shared,
    client: Client,
    packer: Packer,
    Query(IconSearch { search, start }): Query<IconSearch>,
) -> Result<Packed<IconPage>, Failure> {
    app.drafts.run(client, move || packer.pack(&studio::icons(&search, start))).await
}
