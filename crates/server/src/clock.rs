//! The time of day.

use std::time::SystemTime;

/// Milliseconds since 1970.
pub type Moment = i64;

pub fn now() -> Moment {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Moment
}
