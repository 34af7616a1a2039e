//! How a draft plays: the first reading, and the report on its measurement.

use super::design::DraftText;
use crate::app::{App, Shared};
use crate::failure::Failure;
use crate::limits::Client;
use aide::axum::ApiRouter;
use aide::axum::routing::post_with;
use axum::Json;
use axum::extract::State;
use boardwright_lab::FirstReading;
use boardwright_scores::Score;
use schemars::JsonSchema;
use serde::Serialize;
use std::sync::Arc;

pub fn routes() -> ApiRouter<Arc<App>> {
    let read = post_with(read, |route| {
        let summary = "Play a few quick games of a draft. Closing the connection stops them";
        route.id("getFirstReading").summary(summary)
    });
    let report = post_with(report, |route| {
        route.id("getReport").summary("Explain the score that is kept for a draft's rules")
    });
    ApiRouter::new().api_route("/api/reading", read).api_route("/api/reading/report", report)
}

#[derive(Serialize, JsonSchema)]
struct RenderedReport {
    /// As on a game's own page, for the site's stylesheet. The draft's words in it are escaped.
    html: String,
}

async fn read(
    State(app): Shared,
    client: Client,
    Json(DraftText { text }): Json<DraftText>,
) -> Result<Json<FirstReading>, Failure> {
    app.readings.read(&app.drafts, client, text).await.map(Json)
}

async fn report(
    State(app): Shared,
    client: Client,
    Json(DraftText { text }): Json<DraftText>,
) -> Result<Json<RenderedReport>, Failure> {
    let (entry, site) = (app.drafts.entry(client, text).await?, app.site());
    let kept = app.measurements.kept_score(&entry.loaded).await?;
    let writing = app.drafts.run(client, move || {
        let html = site.score_report(&entry.loaded, &Score::new(&entry.loaded, kept));
        html.ok_or_else(|| Failure::not_found("These rules have not been measured."))
    });
    Ok(Json(RenderedReport { html: writing.await? }))
}
