//! Goes through a position's whole moves.

use boardwright_engine::{Batches, Position, Rules, Step};

/// Steps tried before the rest of a position's moves are passed over.
const MOST_STEPS: u32 = 50_000;

/// Calls `see` with the steps of each legal move and the position before its last.
pub(crate) fn each_move<const W: usize>(
    rules: &Rules<W>,
    position: &Position<W>,
    see: &mut dyn FnMut(&[Step], &Position<W>),
) {
    extend(rules, position, &mut Vec::new(), &mut { MOST_STEPS }, see);
}

fn extend<const W: usize>(
    rules: &Rules<W>,
    position: &Position<W>,
    steps: &mut Vec<Step>,
    allowance: &mut u32,
    see: &mut dyn FnMut(&[Step], &Position<W>),
) {
    let (mut batches, mut next) = (Batches::default(), position.clone());
    rules.generate_legal(position, &mut batches);
    for step in batches.above(0).iter().flat_map(|batch| batch.steps()) {
        let Some(left) = allowance.checked_sub(1) else { return };
        *allowance = left;
        steps.push(step);
        if rules.goes_on_after(position, step, &mut next) {
            extend(rules, &next, steps, allowance, see);
        } else {
            see(steps, position);
        }
        steps.pop();
    }
}
