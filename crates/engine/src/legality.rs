//! The general path to legality: make the step, look ahead to the move's end, test the filters.

use crate::action::DeedCode;
use crate::apply::Maker;
use crate::{Batches, Bits, Position, Rules, Step, tuned};
use boardwright_core::{Side, limits};

impl<const W: usize> Rules<W> {
    /// Makes a step from a doubtful batch into `next`, and says whether it was legal.
    #[inline(always)]
    pub fn try_step(&self, position: &Position<W>, step: Step, next: &mut Position<W>) -> bool {
        self.try_within(position, step, next, &mut { limits::LOOK_AHEAD })
    }

    #[inline(never)]
    pub(crate) fn try_within(
        &self,
        position: &Position<W>,
        step: Step,
        next: &mut Position<W>,
        allowance: &mut u32,
    ) -> bool {
        let side = position.side();
        let action = self.action_of(side, step);
        if let DeedCode::Travel(travel) = &action.deed
            && let Some(cells) = &travel.tested_on
            && !cells
                .cells(self, position)
                .into_iter()
                .all(|cell| self.may_stand(position, step.from(), cell, next))
        {
            return false;
        }
        let provided = tuned(
            #[inline(always)]
            || {
                next.copy_from(position);
                let mut maker = Maker::new(self, next, ());
                maker.act(step);
                for (landings, keep) in &action.provisos {
                    let tested = matches!(action.deed, DeedCode::Pass) && !landings.is_never()
                        || landings.among(self, position, Bits::cell(step.to())).any();
                    if tested && !keep.holds(self, maker.position()) {
                        return false;
                    }
                }
                maker.conclude(action);
                true
            },
        );
        provided
            && if next.is_between_moves() {
                self.filters_hold(side, next)
            } else {
                self.can_finish(next, allowance)
            }
    }

    fn filters_hold(&self, side: Side, position: &Position<W>) -> bool {
        self.sides[side.index()].filters.iter().all(|filter| filter.holds(self, position))
    }

    fn may_stand(
        &self,
        position: &Position<W>,
        from: usize,
        cell: usize,
        scratch: &mut Position<W>,
    ) -> bool {
        scratch.copy_from(position);
        let piece = scratch.lift(from);
        if !scratch.empty().has(cell) {
            scratch.lift(cell);
        }
        scratch.put(cell, piece);
        self.filters_hold(position.side(), scratch)
    }

    /// Whether the move under way can be completed. Priorities cannot matter, since a higher one
    /// displaces a lower only when it has a legal step itself.
    fn can_finish(&self, position: &Position<W>, allowance: &mut u32) -> bool {
        let classes =
            &self.sides[position.side().index()].stages[usize::from(position.progress.stage)];
        classes.iter().any(|class| self.has_legal_step(position, class, Some(allowance)))
    }

    fn has_legal_step(
        &self,
        position: &Position<W>,
        actions: &[u16],
        mut allowance: Option<&mut u32>,
    ) -> bool {
        let mut batches = Batches::default();
        self.offer_all(position, actions, &mut batches);
        let batches = batches.above(0);
        if batches.is_empty() || batches.iter().any(|batch| !batch.is_doubtful()) {
            return !batches.is_empty();
        }
        let mut next = position.clone();
        batches.iter().flat_map(|batch| batch.steps()).any(|step| match allowance.as_deref_mut() {
            Some(allowance) => {
                spend(allowance) && self.try_within(position, step, &mut next, allowance)
            }
            None => self.try_step(position, step, &mut next),
        })
    }

    /// Whether the side to move has no legal step.
    pub(crate) fn is_stuck(&self, position: &Position<W>) -> bool {
        let classes =
            &self.sides[position.side().index()].stages[usize::from(position.progress.stage)];
        !classes.iter().any(|class| self.has_legal_step(position, class, None))
    }

    /// Whether a side could do nothing but pass if it were its turn.
    #[inline(never)]
    pub(crate) fn would_be_stuck(&self, side: Side, position: &Position<W>) -> bool {
        if position.progress.hypothetical {
            return false;
        }
        let mut supposed = position.clone();
        let progress = &mut supposed.progress;
        (progress.side, progress.stage, progress.hypothetical) = (side, 0, true);
        !self.has_legal_step(&supposed, &self.sides[side.index()].real_openings, None)
    }

    /// Keeps those of the legal steps above `top` that lead to the highest count.
    #[inline(never)]
    pub(crate) fn keep_the_most(&self, position: &Position<W>, out: &mut Batches<W>, top: usize) {
        if matches!(out.above(top), [only] if only.targets.is_single()) {
            return;
        }
        let (end, mut next) = (out.top(), position.clone());
        let mut best = i64::MIN;
        for index in top..end {
            let batch = out[index];
            for step in batch.steps() {
                let count =
                    self.most_after(position, step, &mut next, out, &mut { limits::LOOK_AHEAD });
                if count > best {
                    best = count;
                    (top..index).for_each(|beaten| out[beaten].targets = Bits::NONE);
                    out[index].targets &= !Bits::cell(step.to()).wrapping_sub(Bits::cell(0));
                } else if count < best {
                    out[index].targets ^= Bits::cell(step.to());
                }
            }
        }
        out.revise(top, |_| {});
    }

    fn most_after(
        &self,
        position: &Position<W>,
        step: Step,
        next: &mut Position<W>,
        stack: &mut Batches<W>,
        allowance: &mut u32,
    ) -> i64 {
        self.step_into(position, step, next);
        if let Some(count) =
            self.sides[position.side().index()].most.as_ref().filter(|_| next.is_between_moves())
        {
            return count.total(self, next);
        }
        let (top, mut further, mut best) = (stack.top(), next.clone(), i64::MIN);
        self.generate_by_priority(next, stack, Some(allowance));
        for index in top..stack.top() {
            for step in stack[index].steps() {
                if spend(allowance) {
                    best = best.max(self.most_after(next, step, &mut further, stack, allowance));
                }
            }
        }
        stack.truncate(top);
        best
    }
}

fn spend(allowance: &mut u32) -> bool {
    allowance.checked_sub(1).map(|left| *allowance = left).is_some()
}
