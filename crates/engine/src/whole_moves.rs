//! Goes through a position's whole moves.

use crate::apply::STEP_WORK;
use crate::{Batches, Effort, Position, Rules, Step, TooManyMoves, bounded, charge};
use boardwright_core::limits;

/// What to do with the moves that begin with some steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Course {
    Follow,
    Skip,
    /// Pass over all the moves that remain.
    Stop,
}

struct Walker<'a, const W: usize> {
    rules: &'a Rules<W>,
    steer: &'a mut dyn FnMut(&[Step]) -> Course,
    see: &'a mut dyn FnMut(&[Step], &Position<W>),
    steps: Vec<Step>,
    /// How many more moves, or beginnings that lead to none, may be met.
    allowance: u64,
    effort: Effort,
}

impl<const W: usize> Rules<W> {
    /// Asks `steer` about each beginning of a move, shortest first. Calls `see` with the steps of
    /// each legal move that is followed to its end, and the position before its last.
    pub fn each_move(
        &self,
        position: &Position<W>,
        steer: &mut dyn FnMut(&[Step]) -> Course,
        see: &mut dyn FnMut(&[Step], &Position<W>),
    ) -> Result<(), TooManyMoves> {
        let (allowance, effort) = (limits::MOVES_IN_A_POSITION, Effort::start());
        let mut walker = Walker { rules: self, steer, see, steps: Vec::new(), allowance, effort };
        bounded(|| walker.walk(position)).and_then(|_| walker.check_effort())
    }
}

impl<const W: usize> Walker<'_, W> {
    fn check_effort(&self) -> Result<(), TooManyMoves> {
        if self.effort.exceeds(limits::MOVES_IN_A_POSITION) { Err(TooManyMoves) } else { Ok(()) }
    }

    fn walk(&mut self, position: &Position<W>) -> Result<Course, TooManyMoves> {
        let (mut batches, mut next) = (Batches::default(), position.clone());
        self.rules.generate_legal(position, &mut batches);
        for step in batches.above(0).iter().flat_map(|batch| batch.steps()) {
            charge::<W>(STEP_WORK + self.rules.bulk);
            self.check_effort()?;
            self.steps.push(step);
            let mut course = (self.steer)(&self.steps);
            if course == Course::Follow {
                let before = self.allowance;
                if self.rules.goes_on_after(position, step, &mut next) {
                    course = self.walk(&next)?;
                } else {
                    (self.see)(&self.steps, position);
                }
                if self.allowance == before {
                    self.allowance = before.checked_sub(1).ok_or(TooManyMoves)?;
                }
            }
            self.steps.pop();
            if course == Course::Stop {
                return Ok(Course::Stop);
            }
        }
        Ok(Course::Follow)
    }
}
