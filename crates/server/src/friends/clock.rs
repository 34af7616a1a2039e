//! A pair of clocks. The time is always handed in.

use crate::failure::Failure;
use crate::storage::Moment;
use boardwright_core::{PerSide, Side};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::Range;

const LONGEST_START: u32 = 3 * 60 * 60;
const LARGEST_INCREMENT: u32 = 180;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TimeControl {
    /// Each side's time at the start.
    #[schemars(range(min = 1, max = LONGEST_START))]
    pub initial_seconds: u32,
    /// Added for each move made on a running clock.
    #[schemars(range(max = LARGEST_INCREMENT))]
    pub increment_seconds: u32,
}

impl TimeControl {
    pub fn checked(self) -> Result<TimeControl, Failure> {
        let is_sound = (1..=LONGEST_START).contains(&self.initial_seconds)
            && self.increment_seconds <= LARGEST_INCREMENT;
        is_sound.then_some(self).ok_or_else(|| {
            Failure::bad_request(format!(
                "A clock starts with 1 to {LONGEST_START} seconds, and adds at most \
                 {LARGEST_INCREMENT} for a move."
            ))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// Milliseconds, as they stood when a clock was last started or stopped.
    banked: PerSide<i64>,
    running: Option<(Side, Moment)>,
}

/// The clocks at the moment of sending.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ClockReading {
    #[serde(flatten)]
    control: TimeControl,
    /// The first side's time, then the second's.
    remaining_ms: PerSide<i64>,
    /// Null until each side has moved, and once the game is over.
    running: Option<Side>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock { control, banked: [milliseconds(control.initial_seconds); 2], running: None }
    }

    pub fn read(&self, now: Moment) -> ClockReading {
        let remaining_ms = Side::BOTH.map(|side| self.remaining(side, now));
        let running = self.running.map(|(side, _)| side);
        ClockReading { control: self.control, remaining_ms, running }
    }

    /// Whose time is running, and when it will be up.
    pub fn deadline(&self) -> Option<(Side, Moment)> {
        self.running.map(|(side, since)| (side, since + self.banked[side.index()]))
    }

    pub fn stop(&mut self, now: Moment) {
        self.banked = Side::BOTH.map(|side| self.remaining(side, now));
        self.running = None;
    }

    /// Ends a move, and starts the time of `next`.
    pub fn press(&mut self, next: Side, now: Moment) {
        let mover = self.running;
        self.stop(now);
        if let Some((side, _)) = mover {
            self.banked[side.index()] += milliseconds(self.control.increment_seconds);
        }
        self.running = Some((next, now));
    }

    /// Gives back time in which nobody could move.
    pub fn excuse(&mut self, lost: Range<Moment>) {
        if let Some((_, since)) = &mut self.running {
            *since += (lost.end - lost.start.max(*since)).max(0);
        }
    }

    fn remaining(&self, side: Side, now: Moment) -> i64 {
        let running = self.running.filter(|&(running, _)| running == side);
        let used = running.map_or(0, |(_, since)| (now - since).max(0));
        (self.banked[side.index()] - used).max(0)
    }
}

fn milliseconds(seconds: u32) -> i64 {
    i64::from(seconds) * 1000
}

#[cfg(test)]
mod tests {
    use super::*;

    fn started_at(now: Moment) -> Clock {
        let mut clock = Clock::new(TimeControl { initial_seconds: 60, increment_seconds: 2 });
        clock.press(Side::First, now);
        clock
    }

    #[test]
    fn a_move_costs_its_time_and_earns_the_increment() {
        let mut clock = started_at(1_000);
        clock.press(Side::Second, 6_000);
        assert_eq!(clock.read(7_000).remaining_ms, [57_000, 59_000]);
        // The same side may move again.
        clock.press(Side::Second, 9_000);
        assert_eq!(clock.deadline(), Some((Side::Second, 68_000)));
    }

    #[test]
    fn excused_time_is_not_charged() {
        let mut clock = started_at(0);
        clock.excuse(4_000..504_000);
        assert_eq!(clock.read(510_000).remaining_ms, [50_000, 60_000]);
        // Time before the clock started was never charged.
        let mut clock = started_at(5_000);
        clock.excuse(4_000..504_000);
        assert_eq!(clock.read(510_000).remaining_ms, [54_000, 60_000]);
    }

    #[test]
    fn time_stays_between_nothing_and_what_was_banked() {
        let clock = started_at(10_000);
        assert_eq!(clock.read(0).remaining_ms, [60_000, 60_000]);
        assert_eq!(clock.read(99_000).remaining_ms, [0, 60_000]);
    }
}
