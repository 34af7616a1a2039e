//! Whether the server is fit to serve, and how busy it is.

use crate::app::{App, Shared};
use crate::failure::Failure;
use aide::axum::ApiRouter;
use aide::axum::routing::get_with;
use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Serialize;
use std::sync::Arc;

pub fn routes() -> ApiRouter<Arc<App>> {
    let health = get_with(health, |route| route.id("health").summary("Check the server"));
    ApiRouter::new().api_route("/api/health", health)
}

/// The server is running and its database answers.
#[derive(Serialize, JsonSchema)]
struct Health {
    /// Searches that are running or waiting.
    searches: usize,
    /// Searches since the server started that were stopped because their client left.
    abandoned_searches: u64,
    /// Open streams of friend games.
    streams: usize,
}

async fn health(State(app): Shared) -> Result<Json<Health>, Failure> {
    app.storage.ping().await?;
    Ok(Json(Health {
        searches: app.limits.searching.in_hand(),
        abandoned_searches: app.limits.searching.abandoned(),
        streams: app.limits.streams.taken(),
    }))
}
