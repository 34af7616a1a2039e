//! The JSON API, and the OpenAPI description that is made from its routes and types.

mod design;
mod friend_games;
mod games;
mod health;
mod key;
mod packed;

use crate::app::App;
use aide::axum::ApiRouter;
use aide::openapi::{OpenApi, SecurityScheme};
use aide::transform::TransformOpenApi;
use axum::Router;
use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use schemars::JsonSchema;
use serde::Deserialize;
use std::sync::Arc;

/// The `{id}` in an address.
#[derive(Deserialize, JsonSchema)]
struct Id {
    id: String,
}

pub fn routes() -> Router<Arc<App>> {
    // Describing types as they are written marks a field that may be null as still always there.
    aide::generate::in_context(|context| {
        let settings = context.schema.settings().clone();
        context.schema = settings.for_serialize().into_generator();
    });
    let mut description = OpenApi::default();
    let routes = ApiRouter::new()
        .merge(games::routes())
        .merge(design::routes())
        .merge(friend_games::routes())
        .merge(health::routes())
        .finish_api_with(&mut description, introduce);
    let json = serde_json::to_string_pretty(&description).expect("a description is plain data");
    let reply = ([(CONTENT_TYPE, "application/json")], Bytes::from(json + "\n"));
    routes.route("/api/openapi.json", get(reply))
}

fn introduce(api: TransformOpenApi) -> TransformOpenApi {
    let key = SecurityScheme::Http {
        scheme: "bearer".into(),
        bearer_format: None,
        description: Some(key::DESCRIPTION.into()),
        extensions: Default::default(),
    };
    api.title("Boardwright")
        .version(env!("CARGO_PKG_VERSION"))
        .description("Play abstract board games against the computer or a friend.")
        .security_scheme(key::SCHEME, key)
}
