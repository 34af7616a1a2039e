//! As many of a position's whole moves as a player can afford to look at.

use boardwright_engine::{Course, Position, Rules, Step};

/// Steps tried before the rest of a position's moves are passed over.
const MOST_STEPS: u32 = 50_000;

/// Calls `see` with the steps of each legal move and the position before its last.
pub(crate) fn each_move<const W: usize>(
    rules: &Rules<W>,
    position: &Position<W>,
    see: &mut dyn FnMut(&[Step], &Position<W>),
) {
    let mut tried = 0;
    let mut steer = |_: &[Step]| {
        tried += 1;
        if tried <= MOST_STEPS { Course::Follow } else { Course::Stop }
    };
    // Where there are too many to list, a player makes do with those that it has seen.
    rules.each_move(position, &mut steer, see).ok();
}
