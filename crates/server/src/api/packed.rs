//! Replies that are written and compressed by the job that made them. Under load this costs as much
//! as judging the moves, and on a request thread it would hold pages up.

use crate::failure::Failure;
use aide::generate::GenContext;
use aide::{OperationInput, OperationOutput, openapi};
use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use schemars::JsonSchema;
use serde::Serialize;
use std::convert::Infallible;
use std::io::Write;
use std::marker::PhantomData;

/// Knows which encodings its client reads.
pub struct Packer {
    takes_gzip: bool,
}

/// A `T` as JSON, ready to send.
pub struct Packed<T> {
    body: Vec<u8>,
    is_gzip: bool,
    contents: PhantomData<T>,
}

impl Packer {
    pub fn pack<T: Serialize>(&self, reply: &T) -> Result<Packed<T>, Failure> {
        let mut body = serde_json::to_vec(reply).map_err(Failure::internal)?;
        if self.takes_gzip {
            let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
            body = gzip.write_all(&body).and_then(|()| gzip.finish()).map_err(Failure::internal)?;
        }
        Ok(Packed { body, is_gzip: self.takes_gzip, contents: PhantomData })
    }
}

impl<S: Sync> FromRequestParts<S> for Packer {
    type Rejection = Infallible;

    /// A header with weights, which no browser sends, is left to the compression layer.
    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Packer, Infallible> {
        let encodings = request.headers.get(ACCEPT_ENCODING).and_then(|list| list.to_str().ok());
        let mut encodings = encodings.unwrap_or_default().split(',');
        Ok(Packer { takes_gzip: encodings.any(|encoding| encoding.trim() == "gzip") })
    }
}

impl OperationInput for Packer {}

impl<T> IntoResponse for Packed<T> {
    fn into_response(self) -> Response {
        let encoding = self.is_gzip.then_some([(CONTENT_ENCODING, "gzip")]);
        ([(CONTENT_TYPE, "application/json")], encoding, self.body).into_response()
    }
}

impl<T: JsonSchema> OperationOutput for Packed<T> {
    type Inner = T;

    fn inferred_responses(
        context: &mut GenContext,
        operation: &mut openapi::Operation,
    ) -> Vec<(Option<openapi::StatusCode>, openapi::Response)> {
        Json::<T>::inferred_responses(context, operation)
    }
}
