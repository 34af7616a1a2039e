//! Keeping play within its limit of work, and stopping it when it is no longer wanted.

use super::Halt;
use boardwright_engine::Effort;

/// Follows one task on the thread that started it.
pub struct Meter<'a> {
    effort: Effort,
    limit: u64,
    is_cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Meter<'a> {
    pub fn start(limit: u64, is_cancelled: &'a dyn Fn() -> bool) -> Meter<'a> {
        Meter { effort: Effort::start(), limit, is_cancelled }
    }

    pub fn work(&self) -> u64 {
        self.effort.work()
    }

    pub fn check(&self) -> Result<(), Halt> {
        if (self.is_cancelled)() {
            Err(Halt::Cancelled)
        } else if self.work() > self.limit {
            Err(Halt::TooMuchWork)
        } else {
            Ok(())
        }
    }

    /// A search that stops on this has no answer worth keeping, and `check` will say why.
    pub fn says_stop(&self) -> bool {
        self.check().is_err()
    }
}
