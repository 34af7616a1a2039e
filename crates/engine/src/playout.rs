//! Random play, with each step drawn uniformly from the legal ones.

use crate::{Batches, Bits, Effort, Position, Referee, Rules, Step, TooManyMoves, tuned};
use fastrand::Rng;

impl<const W: usize> Rules<W> {
    /// `None` if there is no legal step. A doubtful step is tried only if it is drawn.
    #[inline(always)]
    pub(crate) fn random_step(
        &self,
        position: &Position<W>,
        batches: &mut Batches<W>,
        scratch: &mut Position<W>,
        random: &mut Rng,
    ) -> Option<Step> {
        batches.truncate(0);
        self.generate(position, batches);
        for left in (1..=batches.count_steps(0)).rev() {
            // Multiplying is as good as rejection here: the bias is below one part in 2^40.
            let (batch, rank) =
                batches.locate(((u128::from(random.u64(..)) * u128::from(left)) >> 64) as u32);
            let step = batch.step(batch.targets.select(rank));
            if !batch.is_doubtful() || self.try_step(position, step, scratch) {
                return Some(step);
            }
            batch.targets ^= Bits::cell(step.to());
        }
        None
    }

    /// Plays games to their ends, and gives the number of whole moves played.
    pub(crate) fn playouts(
        &self,
        start: &Position<W>,
        referee: &Referee,
        games: u32,
        random: &mut Rng,
    ) -> Result<u64, TooManyMoves> {
        let (mut position, mut scratch) = (start.clone(), start.clone());
        let (mut referee, mut batches, mut moves) = (referee.clone(), Batches::default(), 0);
        let (before, effort) = (referee.mark(), Effort::start());
        tuned(
            #[inline(always)]
            || {
                for _ in 0..games {
                    position.copy_from(start);
                    referee.rewind(before);
                    while let Some(step) =
                        self.random_step(&position, &mut batches, &mut scratch, random)
                    {
                        self.step(&mut position, step);
                        if effort.was_cut_short() {
                            return Err(TooManyMoves);
                        }
                        if position.is_between_moves() {
                            referee.record(self, &position);
                            if referee.verdict(self, &position).is_some() {
                                break;
                            }
                        }
                    }
                    moves += u64::from(position.moves_played() - start.moves_played());
                }
                Ok(moves)
            },
        )
    }
}
