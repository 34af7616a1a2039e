//! How often each client may do something.

use super::Client;
use crate::failure::Failure;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

const CHECKS_BETWEEN_SWEEPS: u32 = 4096;

pub struct Rate {
    limiter: DefaultKeyedRateLimiter<Client>,
    checks: AtomicU32,
}

impl Rate {
    /// A client may use a whole minute's allowance at once.
    pub fn per_minute(most: NonZeroU32) -> Rate {
        Rate { limiter: DefaultKeyedRateLimiter::keyed(Quota::per_minute(most)), checks: 0.into() }
    }

    pub fn admit(&self, client: Client) -> Result<(), Failure> {
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(CHECKS_BETWEEN_SWEEPS) {
            self.limiter.retain_recent();
        }
        self.limiter.check_key(&client).map_err(|refusal| {
            Failure::rate_limited(refusal.wait_time_from(self.limiter.clock().now()))
        })
    }
}
