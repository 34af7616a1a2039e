//! Why a request was not met, told as JSON to the API's clients and as a page to anyone else.

use crate::app::Shared;
use aide::generate::GenContext;
use aide::{OperationOutput, openapi};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE, RETRY_AFTER};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use axum::{Extension, Json};
use boardwright_table::TableError;
use schemars::JsonSchema;
use serde::Serialize;
use std::fmt::Display;
use std::time::Duration;

/// A message may quote a client's text, which can be long.
const LONGEST_MESSAGE: usize = 400;

/// Why a request was not met.
#[derive(Clone, Debug, Serialize, JsonSchema, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub code: FailureCode,
    /// In English, and fit to show to a player.
    pub message: String,
    #[serde(skip)]
    retry_after: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FailureCode {
    BadRequest,
    Unauthorized,
    Forbidden,
    NotFound,
    Conflict,
    Gone,
    TooLarge,
    IllegalMove,
    RateLimited,
    Internal,
    Busy,
}

impl FailureCode {
    pub fn status(self) -> StatusCode {
        match self {
            FailureCode::BadRequest => StatusCode::BAD_REQUEST,
            FailureCode::Unauthorized => StatusCode::UNAUTHORIZED,
            FailureCode::Forbidden => StatusCode::FORBIDDEN,
            FailureCode::NotFound => StatusCode::NOT_FOUND,
            FailureCode::Conflict => StatusCode::CONFLICT,
            FailureCode::Gone => StatusCode::GONE,
            FailureCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            FailureCode::IllegalMove => StatusCode::UNPROCESSABLE_ENTITY,
            FailureCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            FailureCode::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            FailureCode::Busy => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl Failure {
    pub fn new(code: FailureCode, message: impl Display) -> Failure {
        let message = message.to_string().chars().take(LONGEST_MESSAGE).collect();
        Failure { code, message, retry_after: None }
    }

    pub fn bad_request(message: impl Display) -> Failure {
        Failure::new(FailureCode::BadRequest, message)
    }

    pub fn not_found(message: impl Display) -> Failure {
        Failure::new(FailureCode::NotFound, message)
    }

    pub fn conflict(message: impl Display) -> Failure {
        Failure::new(FailureCode::Conflict, message)
    }

    pub fn rate_limited(wait: Duration) -> Failure {
        let message = "Too many requests have come from your address. Try again in a moment.";
        Failure { retry_after: Some(wait), ..Failure::new(FailureCode::RateLimited, message) }
    }

    pub fn busy() -> Failure {
        let busy = Failure::new(FailureCode::Busy, "The server is busy. Try again in a moment.");
        Failure { retry_after: Some(Duration::from_secs(2)), ..busy }
    }

    /// The same failure in other words.
    pub fn saying(self, message: impl Display) -> Failure {
        Failure { retry_after: self.retry_after, ..Failure::new(self.code, message) }
    }

    /// The response to a refused form, whose `page` gives the message.
    pub fn on_page(self, page: String) -> Response {
        let mut head = self.into_response().into_parts().0;
        head.extensions.remove::<Failure>();
        (head, Extension(Explained), Html(page)).into_response()
    }

    /// The cause goes to the log, not to the client.
    pub fn internal(cause: impl Display) -> Failure {
        tracing::error!("{cause}");
        Failure::new(FailureCode::Internal, "Something went wrong on the server.")
    }

    /// For a refusal by the web framework, which comes as plain text or with no body.
    async fn from_framework(status: StatusCode, body: axum::body::Body) -> Failure {
        let text = axum::body::to_bytes(body, usize::MAX).await.unwrap_or_default();
        let text = String::from_utf8_lossy(&text);
        match status {
            StatusCode::NOT_FOUND => Failure::not_found("There is nothing at this address."),
            StatusCode::PAYLOAD_TOO_LARGE => {
                let most = crate::limits::REQUEST_BYTES / 1024;
                Failure::new(FailureCode::TooLarge, format!("A request may be {most} KiB at most."))
            }
            _ if status.is_server_error() => Failure::internal(text),
            _ if text.is_empty() => Failure::bad_request(status),
            _ => Failure::bad_request(text),
        }
    }
}

/// Marks a failed response that already has its body.
#[derive(Clone)]
struct Explained;

impl From<TableError> for Failure {
    fn from(error: TableError) -> Failure {
        match error {
            TableError::Position(_) => Failure::bad_request(error),
            _ => Failure::new(FailureCode::IllegalMove, error),
        }
    }
}

impl From<sea_orm::DbErr> for Failure {
    fn from(error: sea_orm::DbErr) -> Failure {
        Failure::internal(error)
    }
}

impl From<tokio::task::JoinError> for Failure {
    fn from(error: tokio::task::JoinError) -> Failure {
        Failure::internal(error)
    }
}

/// The body is left to [`explain`], which knows who is asking.
impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let seconds = self.retry_after.map(|wait| wait.as_secs_f64().ceil().max(1.0));
        let retry = seconds.map(|seconds| [(RETRY_AFTER, seconds.to_string())]);
        (self.code.status(), retry, Extension(self), ()).into_response()
    }
}

impl OperationOutput for Failure {
    type Inner = Failure;

    fn inferred_responses(
        context: &mut GenContext,
        operation: &mut openapi::Operation,
    ) -> Vec<(Option<openapi::StatusCode>, openapi::Response)> {
        let response = Json::<Failure>::operation_response(context, operation);
        response.map(|response| (None, response)).into_iter().collect()
    }
}

/// Middleware that gives every failed request a body in the form that its client reads.
pub async fn explain(State(app): Shared, request: Request, next: Next) -> Response {
    let wants_json = request.uri().path().starts_with("/api/");
    let response = next.run(request).await;
    if response.status().as_u16() < 400 || response.extensions().get::<Explained>().is_some() {
        return response;
    }
    let (mut head, body) = response.into_parts();
    let failure = match head.extensions.remove::<Failure>() {
        Some(failure) => failure,
        None => Failure::from_framework(head.status, body).await,
    };
    head.headers.remove(CONTENT_TYPE);
    head.headers.remove(CONTENT_LENGTH);
    if wants_json {
        (head, Json(failure)).into_response()
    } else {
        let page = app.site().error(head.status.as_u16(), &failure.message);
        (head, Html(page)).into_response()
    }
}
