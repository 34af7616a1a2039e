//! Every route, and what is done to every request and response.

use crate::app::App;
use crate::{api, failure, files, limits, pages};
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::Response;
use std::sync::Arc;
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::timeout::TimeoutLayer;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
                      img-src 'self' data:; font-src 'self'; connect-src 'self'; \
                      form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub fn new(app: &Arc<App>) -> Router {
    Router::new()
        .merge(pages::routes())
        .merge(pages::member_routes(app))
        .merge(files::routes())
        .merge(api::routes(app))
        .layer(DefaultBodyLimit::max(limits::REQUEST_BYTES))
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, limits::REQUEST_TIME))
        .layer(CatchPanicLayer::new())
        .layer(from_fn_with_state(app.clone(), failure::explain))
        .layer(map_response(add_headers))
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(3)))
        .with_state(app.clone())
}

async fn add_headers(mut response: Response) -> Response {
    for (name, value) in [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A friend game's address is its invitation.
        (REFERRER_POLICY, "same-origin"),
        (CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
