//! The secret by which a player is known.

use crate::failure::{Failure, FailureCode};
use crate::friends::Player;
use axum::extract::FromRequestParts;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

pub const SCHEME: &str = "key";
pub const DESCRIPTION: &str = "A player sends `Authorization: Bearer KEY`, where the key is a random \
                               secret of their own making, 16 to 128 characters long.";

/// Holds no player for a request with no key.
pub struct Key(pub Option<Player>);

impl Key {
    pub fn required(self) -> Result<Player, Failure> {
        self.0.ok_or_else(|| Failure::new(FailureCode::Forbidden, DESCRIPTION))
    }
}

impl<S: Sync> FromRequestParts<S> for Key {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Key, Failure> {
        let header = request.headers.get(AUTHORIZATION).map(|header| header.as_bytes());
        // Any other scheme belongs to a proxy that guards the site.
        let key = header.and_then(|header| header.split_at_checked("Bearer ".len()));
        match key.filter(|(scheme, _)| scheme.eq_ignore_ascii_case(b"Bearer ")) {
            None => Ok(Key(None)),
            Some((_, key)) if (16..=128).contains(&key.len()) => {
                Ok(Key(Some(Player::with_key(key))))
            }
            Some(_) => Err(Failure::bad_request(DESCRIPTION)),
        }
    }
}

impl aide::OperationInput for Key {}
