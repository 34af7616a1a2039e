//! Bounds looking ahead within one move, which a rule file can make as branchy as it likes.
//!
//! Look-ahead can start from deep inside any condition, so the count is kept for the thread instead
//! of being handed down through every query.

use boardwright_core::limits;
use std::cell::Cell;

thread_local! {
    static SPENT: Cell<Effort> = const { Cell::new(Effort { steps: 0, overruns: 0 }) };
    /// What is left to the outermost look-ahead under way.
    static LEFT: Cell<Option<u32>> = const { Cell::new(None) };
}

/// Runs `work` on a fresh allowance, or on the one that an enclosing look-ahead has left.
#[inline(always)]
pub(crate) fn look_ahead<R>(work: impl FnOnce() -> R) -> R {
    struct Close(bool);
    impl Drop for Close {
        fn drop(&mut self) {
            if self.0 {
                LEFT.set(None);
            }
        }
    }
    let _close = Close(LEFT.get().is_none());
    LEFT.set(LEFT.get().or(Some(limits::LOOK_AHEAD)));
    work()
}

/// Pays for trying one step, or says that it may not be tried.
pub(crate) fn spend() -> bool {
    let left = LEFT.get().and_then(|left| left.checked_sub(1));
    let Effort { steps, overruns } = SPENT.get();
    SPENT.set(Effort { steps: steps + 1, overruns: overruns + u64::from(left.is_none()) });
    left.inspect(|_| LEFT.set(left)).is_some()
}

/// Measures the look-ahead done on this thread since it was started.
#[derive(Clone, Copy)]
pub struct Effort {
    steps: u64,
    overruns: u64,
}

impl Effort {
    pub fn start() -> Effort {
        SPENT.get()
    }

    /// Whether more than this many steps were tried, or any look-ahead was cut short. After that,
    /// the steps generated are no longer to be trusted.
    #[inline(always)]
    pub fn exceeds(self, steps: u64) -> bool {
        let now = SPENT.get();
        now.steps - self.steps > steps || now.overruns > self.overruns
    }
}
