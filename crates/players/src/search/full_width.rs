//! The main search: principal variation search, with late steps reduced or left out.

use super::ordering::{Candidate, Picker};
use super::table::Bound;
use super::{Frame, INFINITE, Search, Tried};
use crate::features::Appraisal;
use crate::material::UNIT;
use crate::{DECIDED, WON};
use boardwright_engine::{Bits, Position, Step, tuned};

/// How many failed quiet steps are marked down when a later one succeeds.
const REMEMBERED_FAILURES: usize = 12;

/// Forced steps cost no depth until the line is this long.
const EXTENDED_PLIES: i32 = 24;

/// What is known of a position before its steps are tried.
#[derive(Default)]
pub(super) struct Node<const W: usize> {
    pub depth: i32,
    pub beta: i32,
    /// In check, or otherwise with no freedom to ignore a threat.
    pub pressed: bool,
    /// How many quiet steps are worth trying.
    pub quiet_allowance: usize,
    pub appraisal: Appraisal<W>,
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
    fn search_node(&mut self, line: &mut [Frame<W>], depth: i32, alpha: i32, beta: i32) -> i32 {
        let [frame, line @ ..] = line else { return 0 };
        let (evaluator, position, ply) = (self.evaluator, &frame.position, frame.ply);
        if line.is_empty() {
            return evaluator.rough(position, frame.balance);
        } else if alpha >= WON - ply {
            return alpha;
        }
        let (hash, is_scout) = (evaluator.key(position), beta == alpha + 1);
        let known = self.memory.table.find(hash);
        if let Some(value) =
            known.filter(|_| is_scout).and_then(|known| known.settles(depth, alpha, beta, ply))
        {
            return value;
        }
        let in_check = position.is_between_moves() && evaluator.rules.in_check(position).any();
        let is_calm = evaluator.is_steady
            && !in_check
            && position.is_between_moves()
            && !evaluator.tactics.has_compulsory_captures;
        // So near the leaves, a calm position far above or below the window will stay there.
        let margin = if is_calm && is_scout && depth <= 3 && beta.abs() < DECIDED {
            depth * UNIT * 3 / 4
        } else {
            INFINITE
        };
        let appraisal = match in_check && evaluator.is_steady {
            true => Appraisal::default(),
            false => evaluator.appraise_against(
                position,
                frame.balance,
                alpha - 3 * margin / 2,
                beta + margin,
            ),
        };
        if margin < INFINITE && appraisal.value - margin >= beta {
            return appraisal.value;
        }
        let top = self.memory.batches.top();
        evaluator.rules.generate(position, &mut self.memory.batches);
        let offered = self.memory.batches.above(top);
        let has_legal_step = offered.first().is_some_and(|batch| !batch.is_doubtful());
        let pressed = in_check
            || appraisal.only_urgent
            || matches!(offered, [only] if only.targets.is_single());
        let quiet_hope = appraisal.value + 3 * margin / 2;
        let is_futile = margin < INFINITE && has_legal_step && quiet_hope <= alpha;
        let node = Node {
            depth: depth + i32::from(pressed && ply < EXTENDED_PLIES),
            beta,
            pressed,
            quiet_allowance: if in_check { usize::MAX } else { self.quiet_allowance(depth) },
            appraisal,
        };
        let mut picker = self.picker(
            top,
            known.map_or(Step::NONE, |known| known.step),
            appraisal.urgent,
            !is_futile,
        );
        let (mut best, best_step) = self.try_steps(frame, line, &mut picker, &node, alpha);
        self.put_away(&picker);
        if self.stopped {
            return 0;
        } else if is_futile {
            best = best.max(quiet_hope);
        } else if best == -INFINITE {
            return self.when_stuck(frame);
        }
        self.memory.table.store(hash, best_step, best, Bound::of(best, alpha, beta), depth, ply);
        best
    }

    /// Fewer quiet steps need trying where features can rank them.
    #[inline(always)]
    fn quiet_allowance(&self, depth: i32) -> usize {
        let depth = depth as usize;
        if self.evaluator.has_heat { 3 + 2 * depth * depth } else { 12 + 6 * depth * depth }
    }

    /// The best value found, and its step if that beat `alpha`.
    #[inline(always)]
    fn try_steps(
        &mut self,
        frame: &mut Frame<W>,
        line: &mut [Frame<W>],
        picker: &mut Picker<W>,
        node: &Node<W>,
        mut alpha: i32,
    ) -> (i32, Step) {
        let (mut best, mut best_step, mut tried) = (-INFINITE, Step::NONE, 0);
        let (mut failures, mut failed) = ([Step::NONE; REMEMBERED_FAILURES], 0);
        while let Some(candidate) = self.pick(picker, frame) {
            if candidate.is_ordinary() && failed >= node.quiet_allowance && best > -DECIDED {
                // What is left untried is no proof of loss.
                return (best.max(alpha.min(node.appraisal.value)), best_step);
            }
            let Some(value) = self.try_candidate(frame, candidate, line, node, alpha, tried) else {
                continue;
            };
            let is_quiet = self.is_quiet(&frame.position, candidate.step(), node.appraisal.urgent);
            if self.stopped {
                break;
            } else if value >= node.beta {
                if is_quiet {
                    self.credit(
                        frame,
                        candidate.step(),
                        &failures[..failed.min(REMEMBERED_FAILURES)],
                        node.depth,
                    );
                }
                return (value, candidate.step());
            } else if value > alpha {
                (alpha, best_step) = (value, candidate.step());
            }
            (best, tried) = (best.max(value), tried + 1);
            failures[failed.min(REMEMBERED_FAILURES - 1)] = candidate.step();
            failed += usize::from(is_quiet);
            picker.wants_quiet &= is_quiet || !node.appraisal.only_urgent;
        }
        (best, best_step)
    }

    /// A step's value, or `None` if it proves illegal. `tried` steps have been valued before it.
    #[inline(always)]
    pub(super) fn try_candidate(
        &mut self,
        frame: &Frame<W>,
        candidate: Candidate,
        line: &mut [Frame<W>],
        node: &Node<W>,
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
                let is_late = tried >= if self.evaluator.has_heat { 3 } else { 6 }
                    && depth >= 2
                    && !node.pressed
                    && candidate.is_ordinary();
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
