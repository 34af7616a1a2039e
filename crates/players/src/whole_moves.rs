//! Goes through a position's whole moves.

use boardwright_core::limits;
use boardwright_engine::{Batches, Effort, Position, Rules, Step};

/// Steps tried before the rest of a position's moves are passed over.
const MOST_STEPS: u32 = 50_000;

/// Calls `see` with the steps of each legal move and the position before its last.
pub(crate) fn each_move<const W: usize>(
    rules: &Rules<W>,
    position: &Position<W>,
    see: &mut dyn FnMut(&[Step], &Position<W>),
) {
    extend(rules, position, &mut Vec::new(), (&mut { MOST_STEPS }, Effort::start()), see);
}

fn extend<const W: usize>(
    rules: &Rules<W>,
    position: &Position<W>,
    steps: &mut Vec<Step>,
    (allowance, effort): (&mut u32, Effort),
    see: &mut dyn FnMut(&[Step], &Position<W>),
) {
    let (mut batches, mut next) = (Batches::default(), position.clone());
    rules.generate_legal(position, &mut batches);
    for step in batches.above(0).iter().flat_map(|batch| batch.steps()) {
        let Some(left) =
            allowance.checked_sub(1).filter(|_| !effort.exceeds(limits::MOVES_IN_A_POSITION))
        else {
            return;
        };
        *allowance = left;
        steps.push(step);
        if rules.goes_on_after(position, step, &mut next) {
            extend(rules, &next, steps, (allowance, effort), see);
        } else {
            see(steps, position);
        }
        steps.pop();
    }
}
