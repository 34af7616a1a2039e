//! Replies that go on: server-sent events, each holding the whole of some state.

use crate::app::App;
use crate::limits::Place;
use aide::transform::TransformResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt};
use serde::Serialize;
use std::time::Duration;

const RECONNECT_AFTER: Duration = Duration::from_secs(1);

/// It ends early if the server stops.
pub fn event_stream(
    app: &App,
    place: Place,
    states: impl Stream<Item: Serialize> + Send + 'static,
) -> Response {
    let events = states.take_until(app.stopping.clone().cancelled_owned()).map(move |state| {
        let _held_while_streaming = &place;
        Event::default().retry(RECONNECT_AFTER).json_data(state)
    });
    // The header stops nginx from holding events back.
    let unbuffered = [("x-accel-buffering", "no")];
    (unbuffered, Sse::new(events).keep_alive(KeepAlive::default())).into_response()
}

pub fn as_event_stream<T>(mut response: TransformResponse<T>) -> TransformResponse<T> {
    let content = &mut response.inner().content;
    *content = content.drain(..).map(|(_, schema)| ("text/event-stream".into(), schema)).collect();
    response
        .description("Server-sent events: the whole state at once, and again after each change.")
}
