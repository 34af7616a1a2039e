//! Counts work, and bounds what one position may cost, since a rule file can make a move as branchy
//! and as slow to find as it likes.
//!
//! Work can start from deep inside any condition, so the count is kept for the thread instead of
//! being handed down through every query.

use boardwright_core::limits;
use std::cell::Cell;

struct Ledger {
    steps: Cell<u64>,
    overruns: Cell<u64>,
    work: Cell<u64>,
    /// The count of work at which the outermost bounded task under way is cut short.
    ceiling: Cell<u64>,
    /// The steps left to the outermost look-ahead under way.
    left: Cell<Option<u32>>,
}

thread_local! {
    static LEDGER: Ledger = const {
        Ledger {
            steps: Cell::new(0),
            overruns: Cell::new(0),
            work: Cell::new(0),
            ceiling: Cell::new(u64::MAX),
            left: Cell::new(None),
        }
    };
}

/// Puts back the bounds that held outside a task, even if it panics.
struct Outside {
    ceiling: u64,
    was_looking_ahead: bool,
}

impl Drop for Outside {
    #[inline(always)]
    fn drop(&mut self) {
        LEDGER.with(|ledger| {
            ledger.ceiling.set(self.ceiling);
            ledger.left.set(ledger.left.get().filter(|_| self.was_looking_ahead));
        });
    }
}

/// Runs `task` on a fresh allowance of work, or on what an enclosing task has left. Once that is
/// spent, the engine finds no more steps and [`Effort::exceeds`] says so.
#[inline(always)]
pub fn bounded<R>(task: impl FnOnce() -> R) -> R {
    let _outside = LEDGER.with(|ledger| {
        let ceiling = ledger.ceiling.get();
        ledger.ceiling.set(ceiling.min(ledger.work.get() + limits::WORK_IN_A_POSITION));
        Outside { ceiling, was_looking_ahead: ledger.left.get().is_some() }
    });
    task()
}

/// As [`bounded`], with an allowance of steps as well.
#[inline(always)]
pub(crate) fn look_ahead<R>(task: impl FnOnce() -> R) -> R {
    bounded(
        #[inline(always)]
        || {
            LEDGER.with(|ledger| ledger.left.set(ledger.left.get().or(Some(limits::LOOK_AHEAD))));
            task()
        },
    )
}

/// Pays for trying one step in a look-ahead, or says that it may not be tried.
pub(crate) fn spend() -> bool {
    LEDGER.with(|ledger| {
        let left = ledger.left.get().and_then(|left| left.checked_sub(1));
        let left = left.filter(|_| ledger.work.get() <= ledger.ceiling.get());
        ledger.steps.set(ledger.steps.get() + 1);
        ledger.overruns.set(ledger.overruns.get() + u64::from(left.is_none()));
        left.inspect(|_| ledger.left.set(left)).is_some()
    })
}

/// Counts work done on bitboards of `W` words, and says whether it is still within bounds.
///
/// A unit is meant to take about a nanosecond. The count is the same on every machine.
#[inline(always)]
pub fn charge<const W: usize>(work: usize) -> bool {
    LEDGER.with(|ledger| {
        // Vector instructions make a wide bitboard cheaper than its words.
        let work = ledger.work.get() + (work * (W + 1) / 2) as u64;
        ledger.work.set(work);
        let is_within = work <= ledger.ceiling.get();
        if !is_within {
            ledger.overruns.set(ledger.overruns.get() + 1);
        }
        is_within
    })
}

/// As [`charge`], for a loop whose callers already count the work of a few rounds.
#[inline(always)]
pub(crate) fn charge_if_many<const W: usize>(rounds: usize, work_each: usize) {
    const FEW: usize = 8;
    if rounds > FEW {
        charge::<W>(rounds * work_each);
    }
}

/// Measures what has been done on this thread since it was started.
#[derive(Clone, Copy)]
pub struct Effort {
    steps: u64,
    overruns: u64,
    work: u64,
}

impl Effort {
    #[inline(always)]
    pub fn start() -> Effort {
        LEDGER.with(|ledger| Effort {
            steps: ledger.steps.get(),
            overruns: ledger.overruns.get(),
            work: ledger.work.get(),
        })
    }

    /// Whether looking ahead tried more than this many steps, or anything was cut short. After
    /// that, the steps generated are no longer to be trusted.
    #[inline(always)]
    pub fn exceeds(self, steps: u64) -> bool {
        let now = Effort::start();
        now.steps - self.steps > steps || now.overruns > self.overruns
    }

    #[inline(always)]
    pub fn was_cut_short(self) -> bool {
        self.exceeds(u64::MAX)
    }

    #[inline(always)]
    pub fn work(self) -> u64 {
        Effort::start().work - self.work
    }
}
