//! Full measurements, which the server plays itself.

use super::events::{as_event_stream, event_stream};
use crate::app::{App, Shared};
use crate::failure::Failure;
use crate::jobs::Progress;
use crate::limits::Client;
use aide::axum::ApiRouter;
use aide::axum::routing::post_with;
use axum::Json;
use axum::extract::State;
use axum::response::Response;
use futures_util::{StreamExt, stream};
use schemars::JsonSchema;
use serde::Deserialize;
use std::sync::Arc;

pub fn routes() -> ApiRouter<Arc<App>> {
    let measure = post_with(measure, |route| {
        let summary = "Measure a game. Closing the connection withdraws the request";
        let route = route.id("measure").summary(summary);
        route.response_with::<200, Json<Progress>, _>(as_event_stream)
    });
    ApiRouter::new().api_route("/api/measurements", measure)
}

/// It has either a `text` or a `game`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct MeasurementRequest {
    /// A rule file.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    /// A game's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    /// Queues nothing, and gives one event with what is known now.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    kept_only: bool,
}

async fn measure(
    State(app): Shared,
    client: Client,
    Json(MeasurementRequest { text, game, kept_only }): Json<MeasurementRequest>,
) -> Result<Response, Failure> {
    let entry = match (text, game) {
        (Some(text), None) => app.drafts.entry(client, text).await?,
        (None, Some(id)) => app.catalogue.get(client, &id).await?,
        _ => return Err(Failure::bad_request("Give either a `text` or a `game`.")),
    };
    let place = app.limits.measurement_streams.take(client)?;
    let states = if kept_only {
        stream::iter([app.measurements.kept(&entry.loaded).await?]).boxed()
    } else {
        app.limits.measurements.admit(client)?;
        app.measurements.clone().follow(client, entry.loaded.clone()).await?.boxed()
    };
    Ok(event_stream(&app, place, states))
}
