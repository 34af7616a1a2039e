//! Scripts, styles and pictures, and how long a browser may keep them.

use crate::app::{App, Shared};
use crate::browser_code;
use crate::failure::Failure;
use crate::limits::Client;
use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, RawQuery, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use std::sync::Arc;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/assets/{name}", get(browser_file))
        .route("/static/{*path}", get(page_file))
        .route("/pictures/{id}/{name}", get(picture))
}

async fn browser_file(
    State(app): Shared,
    Path(name): Path<String>,
    request: HeaderMap,
) -> Result<Response, Failure> {
    let body = app.browser_code.file(&name).ok_or_else(missing)?;
    Ok(send(&name, body, browser_code::is_named_by_contents(&name), &request))
}

async fn page_file(
    State(app): Shared,
    Path(path): Path<String>,
    RawQuery(version): RawQuery,
    request: HeaderMap,
) -> Result<Response, Failure> {
    let site = app.site();
    let body = site.file(&path).ok_or_else(missing)?;
    Ok(send(&path, Bytes::copy_from_slice(body.as_ref()), version.is_some(), &request))
}

async fn picture(
    State(app): Shared,
    client: Client,
    Path((id, name)): Path<(String, String)>,
    request: HeaderMap,
) -> Result<Response, Failure> {
    let body = app.catalogue.picture(client, &id, &name).await?.ok_or_else(missing)?;
    Ok(send(&name, body, false, &request))
}

fn missing() -> Failure {
    Failure::not_found("There is no such file.")
}

/// A file whose address changes with its contents is kept for ever. Any other is checked each time.
fn send(name: &str, body: Bytes, is_immutable: bool, request: &HeaderMap) -> Response {
    // Weak, because the compressed and plain forms share it.
    let tag = format!("W/\"{}\"", &blake3::hash(&body).to_hex()[..16]);
    let keeping = if is_immutable { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [(ETAG, tag.as_str()), (CACHE_CONTROL, keeping)];
    let held = request.get(IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    if held.is_some_and(|tags| tags.contains(&tag)) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    (headers, [(CONTENT_TYPE, content_type(name))], body).into_response()
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}
