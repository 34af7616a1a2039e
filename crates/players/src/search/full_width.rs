//! The main search: principal variation search, with late steps reduced or left out.

use super::ordering::Candidate;
use super::table::Bound;
use super::{Frame, INFINITE, Search, Tried};
use crate::material::UNIT;
use crate::{DECIDED, WON};
use boardwright_engine::{Bits, Position, Step, tuned};

/// How many failed quiet steps are marked down when a later one succeeds.
const REMEMBERED_FAILURES: usize = 12;

/// What is known of a position before its steps are tried.
pub(super) struct Node {
    pub depth: i32,
    pub beta: i32,
    /// In check, or otherwise with no freedom to ignore a threat.
    pub pressed: bool,
}

impl<const W: usize> Search<'_, W> {
    pub(super) fn full_width(
        &mut self,
        line: &mut [Frame<W>],
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        tuned(
            #[inline(always)]
            move || self.search_node(line, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn search_node(&mut self, line: &mut [Frame<W>], depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let [frame, line @ ..] = line else { return 0 };
        let (evaluator, position, ply) = (self.evaluator, &frame.position, frame.ply);
        let (hash, is_scout, first_alpha) = (position.hash(), beta == alpha + 1, alpha);
        if line.is_empty() {
            return evaluator.rough(position, frame.balance);
        } else if alpha >= WON - ply {
            return alpha;
        }
        let known = self.memory.table.find(hash);
        if let Some(value) =
            known.filter(|_| is_scout).and_then(|known| known.settles(depth, alpha, beta, ply))
        {
            return value;
        }
        let in_check = position.is_between_moves() && evaluator.rules.in_check(position).any();
        let appraisal = evaluator.appraise(position, frame.balance);
        let is_calm = evaluator.is_steady
            && !in_check
            && position.is_between_moves()
            && !evaluator.tactics.has_compulsory_captures;
        if is_calm
            && is_scout
            && depth <= 3
            && beta.abs() < DECIDED
            && appraisal.value - depth * UNIT >= beta
        {
            return appraisal.value;
        }
        let top = self.memory.batches.top();
        evaluator.rules.generate(position, &mut self.memory.batches);
        let only_step =
            matches!(self.memory.batches.above(top), [only] if only.targets.is_single());
        let pressed = in_check || appraisal.only_urgent || only_step;
        let node = Node { depth: depth + i32::from(pressed && ply < 24), beta, pressed };
        let is_futile = is_calm && depth <= 2 && appraisal.value + depth * 3 * UNIT / 2 <= alpha;
        let remembered = known.map_or(Step::NONE, |known| known.step);
        let mut picker = self.picker(top, remembered, appraisal.urgent, true);
        let (mut best, mut best_step, mut tried) = (-INFINITE, Step::NONE, 0);
        let (mut failures, mut failed) = ([Step::NONE; REMEMBERED_FAILURES], 0);
        while let Some(candidate) = self.pick(&mut picker, frame) {
            let may_skip = best > -DECIDED && !in_check;
            if may_skip
                && candidate.is_ordinary()
                && (is_futile || failed as i32 >= 3 + 2 * depth * depth)
            {
                best = best.max(alpha.min(appraisal.value));
                break;
            }
            let Some(value) = self.try_candidate(frame, candidate, line, &node, alpha, tried)
            else {
                continue;
            };
            if self.stopped {
                break;
            }
            tried += 1;
            best = best.max(value);
            if value > alpha {
                (alpha, best_step) = (value, candidate.step());
            }
            let is_quiet = self.is_quiet(&frame.position, candidate.step(), appraisal.urgent);
            if value >= beta {
                if is_quiet {
                    self.credit(
                        frame,
                        best_step,
                        &failures[..failed.min(REMEMBERED_FAILURES)],
                        depth,
                    );
                }
                break;
            }
            failures[failed.min(REMEMBERED_FAILURES - 1)] = candidate.step();
            failed += usize::from(is_quiet);
            picker.wants_quiet =
                !(appraisal.only_urgent && !is_quiet || is_futile && best > -DECIDED);
        }
        self.put_away(&picker);
        if self.stopped {
            return 0;
        } else if tried == 0 {
            return self.when_stuck(frame);
        }
        if is_futile {
            best = best.max(appraisal.value.min(alpha));
        }
        self.memory.table.store(
            hash,
            best_step,
            best,
            Bound::of(best, first_alpha, beta),
            depth,
            ply,
        );
        best
    }

    /// A step's value, or `None` if it proves illegal. `tried` steps have been valued before it.
    #[inline(always)]
    pub(super) fn try_candidate(
        &mut self,
        frame: &Frame<W>,
        candidate: Candidate,
        line: &mut [Frame<W>],
        node: &Node,
        alpha: i32,
        tried: u32,
    ) -> Option<i32> {
        if self.is_out_of_time() {
            return Some(0);
        }
        let (mark, position) = (self.referee.mark(), &frame.position);
        let value = match self.enter(frame, candidate.step(), candidate.is_doubtful(), &mut line[0])
        {
            Tried::Illegal => return None,
            Tried::Ended(value) => value,
            Tried::GoesOn => {
                // A capture and the steps that finish it count as one.
                let depth =
                    node.depth - i32::from(!self.evaluator.tactics.is_unsettled(&line[0].position));
                let is_late = tried >= 3 && depth >= 2 && !node.pressed && candidate.is_ordinary();
                let reduction = if is_late { 1 + i32::from(tried >= 8 && depth >= 3) } else { 0 };
                // Later steps are expected to fail, which a narrow window shows more cheaply.
                let (mut beta, mut searched) = (
                    if tried == 0 || depth <= 0 { node.beta } else { alpha + 1 },
                    depth - reduction,
                );
                loop {
                    let value = self.descend(position, line, searched, alpha, beta);
                    match value > alpha && !self.stopped {
                        true if searched < depth => searched = depth,
                        true if beta < node.beta && value < node.beta => beta = node.beta,
                        _ => break value,
                    }
                }
            }
        };
        self.referee.rewind(mark);
        Some(value)
    }

    #[inline(always)]
    fn is_quiet(&self, position: &Position<W>, step: Step, urgent: Bits<W>) -> bool {
        let action = self.evaluator.tactics.variants[step.variant()].action;
        !self.sharp_landings(position, action.into(), urgent).has(step.to())
    }

    #[inline(always)]
    fn credit(&mut self, frame: &mut Frame<W>, step: Step, failures: &[Step], depth: i32) {
        if frame.killers[0] != step {
            frame.killers = [step, frame.killers[0]];
        }
        let bonus = (16 * depth * depth).min(256);
        self.learn(&frame.position, step, bonus);
        failures.iter().for_each(|&failure| self.learn(&frame.position, failure, -bonus / 2));
    }
}
