//! Counts sequences of whole moves.

use crate::apply::STEP_WORK;
use crate::{Batches, Effort, Position, Rules, TooManyMoves, charge, tuned};

struct Counter<'a, const W: usize> {
    rules: &'a Rules<W>,
    batches: Batches<W>,
    found: u64,
    /// The most sequences worth counting, and the most look-ahead worth spending.
    most: u64,
}

impl<const W: usize> Rules<W> {
    /// The sequences of exactly `depth` moves, unless there are more than `most`.
    pub(crate) fn perft(
        &self,
        position: &Position<W>,
        depth: u32,
        most: u64,
    ) -> Result<u64, TooManyMoves> {
        if depth == 0 {
            return Ok(1);
        }
        let mut counter = Counter { rules: self, batches: Batches::default(), found: 0, most };
        // A stack of its own, since a line of play can be far deeper than the thread's.
        let mut line = vec![Frame { position: position.clone(), depth, top: 0 }];
        tuned(
            #[inline(always)]
            || counter.count(&mut line),
        )
    }
}

struct Frame<const W: usize> {
    position: Position<W>,
    /// Moves still to be completed.
    depth: u32,
    /// Its steps that remain to be tried lie above this.
    top: usize,
}

impl<const W: usize> Counter<'_, W> {
    #[inline(always)]
    fn count(&mut self, line: &mut Vec<Frame<W>>) -> Result<u64, TooManyMoves> {
        let (mut ply, effort) = (0, Effort::start());
        self.open(&mut line[0]);
        while self.found <= self.most && !effort.exceeds(self.most) {
            let Some(step) = self.batches.pop_step(line[ply].top) else {
                let Some(parent) = ply.checked_sub(1) else { return Ok(self.found) };
                ply = parent;
                continue;
            };
            if line.len() == ply + 1 {
                line.push(Frame { position: line[ply].position.clone(), depth: 0, top: 0 });
            }
            let [parent, child] = line[ply..].first_chunk_mut().expect("just made room");
            charge::<W>(STEP_WORK + self.rules.bulk);
            self.rules.step_into(&parent.position, step, &mut child.position);
            child.depth = parent.depth - u32::from(child.position.is_between_moves());
            if child.depth == 0 {
                self.found += 1;
            } else {
                self.open(child);
                ply += usize::from(self.batches.top() > child.top);
            }
        }
        Err(TooManyMoves)
    }

    /// Stacks a position's steps, but only counts those that must complete the last move.
    #[inline(always)]
    fn open(&mut self, frame: &mut Frame<W>) {
        frame.top = self.batches.top();
        if frame.position.is_between_moves() && self.rules.has_plainly_ended(&frame.position) {
            return;
        }
        self.rules.generate_legal(&frame.position, &mut self.batches);
        if frame.depth > 1 {
            return;
        }
        if self.rules.moves_are_single_steps() {
            self.found += u64::from(self.batches.count_steps(frame.top));
            return self.batches.truncate(frame.top);
        }
        self.batches.revise(frame.top, |batch| {
            if !self.rules.variants[batch.variant()].may_go_on {
                self.found += u64::from(std::mem::take(&mut batch.targets).count());
            }
        });
    }
}
