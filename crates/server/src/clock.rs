//! The time.

use crate::storage::Moment;
use std::time::SystemTime;

pub fn now() -> Moment {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Moment
}
