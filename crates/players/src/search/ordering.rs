//! Hands out a position's steps, likeliest first, doing no more work than has been asked for.

use super::{Frame, Search};
use crate::material::{UNIT, for_first};
use boardwright_engine::{Batch, Bits, Occupant, Position, Step, charge};

/// A step with its rank, packed so that the best is the largest number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate(i64);

/// Ranks above this are for steps that capture, promote or meet a threat.
const SHARP: i32 = 1 << 24;
const KILLER: i32 = 1 << 22;
/// Captures that look as if they lose material come after the killers.
const RISKY: i32 = 1 << 20;
const HISTORY_LIMIT: i32 = 1024;
/// The work of ranking a step, and of passing over it as better ones are picked.
const RANKING_WORK: usize = 6;

impl Candidate {
    #[inline(always)]
    fn new(rank: i32, step: Step, doubtful: bool) -> Self {
        Candidate(i64::from(rank) << 33 | i64::from(doubtful) << 32 | i64::from(step.number()))
    }

    #[inline(always)]
    pub fn step(self) -> Step {
        Step::numbered(self.0 as u32)
    }

    #[inline(always)]
    pub fn is_doubtful(self) -> bool {
        self.0 >> 32 & 1 != 0
    }

    #[inline(always)]
    pub fn rank(self) -> i32 {
        (self.0 >> 33) as i32
    }

    #[inline(always)]
    pub fn is_sharp(self) -> bool {
        self.rank() > SHARP / 2
    }

    /// Neither sharp, nor a killer, nor a capture.
    #[inline(always)]
    pub fn is_ordinary(self) -> bool {
        self.rank() < RISKY / 2
    }

    /// What a sharp step seems to win.
    #[inline(always)]
    pub fn gain(self) -> i32 {
        (self.rank() - SHARP + 63) / 64
    }
}

#[inline(always)]
fn index_of_best(candidates: &[Candidate]) -> usize {
    let mut best = (Candidate(i64::MIN), 0);
    for (index, &candidate) in candidates.iter().enumerate() {
        best = std::hint::select_unpredictable(candidate > best.0, (candidate, index), best);
    }
    best.1
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Remembered,
    Sharp,
    /// The first killer, then the second.
    Killer(usize),
    Quiet,
    Last,
}

/// Where one position's steps lie on the search's stacks, and which are still to be ranked.
pub(super) struct Picker<const W: usize> {
    batches: usize,
    candidates: usize,
    remembered: Step,
    urgent: Bits<W>,
    phase: Phase,
    pub wants_quiet: bool,
}

impl<const W: usize> Search<'_, W> {
    /// The landings at which an action's steps are sharp.
    #[inline(always)]
    pub(super) fn sharp_landings(
        &self,
        position: &Position<W>,
        action: usize,
        urgent: Bits<W>,
    ) -> Bits<W> {
        let tactics = &self.evaluator.tactics.actions[position.side().index()][action];
        tactics.sharp_cells
            | tactics.takes_by_landing & position.pieces(position.side().other())
            | urgent
    }

    /// For steps that have been generated above `batches`.
    #[inline(always)]
    pub(super) fn picker(
        &self,
        batches: usize,
        remembered: Step,
        urgent: Bits<W>,
        wants_quiet: bool,
    ) -> Picker<W> {
        let phase = if remembered == Step::NONE { Phase::Sharp } else { Phase::Remembered };
        Picker {
            batches,
            candidates: self.memory.candidates.len(),
            remembered,
            urgent,
            phase,
            wants_quiet,
        }
    }

    #[inline(always)]
    pub(super) fn put_away(&mut self, picker: &Picker<W>) {
        self.memory.batches.truncate(picker.batches);
        self.memory.candidates.truncate(picker.candidates);
    }

    #[inline(always)]
    pub(super) fn pick(&mut self, picker: &mut Picker<W>, frame: &Frame<W>) -> Option<Candidate> {
        loop {
            let waiting = &mut self.memory.candidates[picker.candidates..];
            let best = (!waiting.is_empty()).then(|| index_of_best(waiting));
            match (best, picker.phase) {
                (Some(best), phase) if waiting[best].is_sharp() || phase == Phase::Last => {
                    return Some(self.memory.candidates.swap_remove(picker.candidates + best));
                }
                (_, Phase::Remembered) => {
                    picker.phase = Phase::Sharp;
                    if let Some(remembered) = self.take_out(picker, picker.remembered, 2 * SHARP) {
                        return Some(remembered);
                    }
                }
                (_, Phase::Sharp) => {
                    picker.phase = Phase::Killer(0);
                    self.rank_sharp(picker, &frame.position);
                }
                (_, Phase::Killer(index)) if picker.wants_quiet => {
                    picker.phase = if index == 0 { Phase::Killer(1) } else { Phase::Quiet };
                    if let Some(killer) = self.take_out(picker, frame.killers[index % 2], KILLER) {
                        return Some(killer);
                    }
                }
                (_, Phase::Quiet) if picker.wants_quiet => {
                    picker.phase = Phase::Last;
                    self.rank_quiet(picker, frame);
                }
                _ => return None,
            }
        }
    }

    /// Every step at once, in no order.
    pub(super) fn rank_all(&mut self, picker: &Picker<W>, frame: &Frame<W>) -> Vec<Candidate> {
        let remembered = self.take_out(picker, picker.remembered, 2 * SHARP);
        self.rank_sharp(picker, &frame.position);
        self.rank_quiet(picker, frame);
        self.memory.candidates.drain(picker.candidates..).chain(remembered).collect()
    }

    /// Takes a step out of the batches, if it is among them.
    #[inline(always)]
    fn take_out(&mut self, picker: &Picker<W>, step: Step, rank: i32) -> Option<Candidate> {
        let (batches, mut found) = (&mut self.memory.batches, None);
        for index in picker.batches..batches.top() {
            found = std::hint::select_unpredictable(batches[index].holds(step), Some(index), found);
        }
        let batch = &mut batches[found?];
        batch.targets ^= Bits::cell(step.to());
        Some(Candidate::new(rank, step, batch.is_doubtful()))
    }

    #[inline(always)]
    fn rank_sharp(&mut self, picker: &Picker<W>, position: &Position<W>) {
        let (evaluator, enemy) = (self.evaluator, position.side().other());
        let (material, tactics) = (&evaluator.material, &evaluator.tactics);
        let worth = |kind: boardwright_core::Kind| {
            if material.is_vital(kind) { 30 * UNIT } else { material.values[kind.index() % 32] }
        };
        let defence = evaluator.rules.attack_table(enemy).filter(|_| tactics.captures_are_plain);
        for index in picker.batches..self.memory.batches.top() {
            let batch: Batch<W> = self.memory.batches[index];
            let variant = &tactics.variants[batch.variant()];
            let sharp =
                batch.targets & self.sharp_landings(position, variant.action.into(), picker.urgent);
            self.memory.batches[index].targets ^= sharp;
            for to in sharp {
                let (step, victim) = (batch.step(to), position.occupant(to));
                let taken = if victim == Occupant::NOBODY { 0 } else { worth(victim.kind()) };
                let gain = taken + variant.gain + if picker.urgent.has(to) { 2 * UNIT } else { 0 };
                let staked = variant.lands_as.map_or(0, |kind| material.values[kind.index() % 32]);
                let may_lose = variant.travels && staked > gain + UNIT / 2 && evaluator.is_steady;
                let mut is_risky = variant.is_lesser;
                if let (true, Some(defence), Some(kind)) = (may_lose, defence, variant.lands_as) {
                    let occupied = !position.empty() ^ Bits::cell(step.from()) | Bits::cell(to);
                    is_risky |= defence.attackers(position, to, kind, occupied).any();
                }
                let rank =
                    if is_risky { RISKY + gain } else { SHARP + 64 * gain - (staked / 64).min(63) };
                self.memory.candidates.push(Candidate::new(rank, step, batch.is_doubtful()));
            }
        }
        let (batches, found) = (
            self.memory.batches.top() - picker.batches,
            self.memory.candidates.len() - picker.candidates,
        );
        charge::<W>(batches + 2 * RANKING_WORK * found);
    }

    #[inline(always)]
    fn rank_quiet(&mut self, picker: &Picker<W>, frame: &Frame<W>) {
        let (evaluator, position, side) = (self.evaluator, &frame.position, frame.position.side());
        let memory = &mut *self.memory;
        if evaluator.has_heat {
            evaluator.warm(position, &mut memory.heat);
        }
        for batch in memory.batches.above(picker.batches) {
            let variant = &evaluator.tactics.variants[batch.variant()];
            let history = &memory.history[side.index()][batch.variant() * memory.heat.len()..];
            let piece =
                variant.kind.map_or(Occupant::NOBODY, |kind| Occupant::new(Some(side), kind));
            let left = if variant.travels { piece } else { Occupant::NOBODY };
            let [arriving, leaving] =
                [piece, left].map(|piece| evaluator.material.placements(piece));
            for to in batch.targets {
                let step = batch.step(to);
                let placement = i32::from(arriving[to]) - i32::from(leaving[step.from()]);
                let rank = (i32::from(history[to]) >> memory.history_damping)
                    + memory.heat[to]
                    + variant.gain
                    + 4 * for_first(side) * placement;
                memory.candidates.push(Candidate::new(rank, step, batch.is_doubtful()));
            }
        }
        charge::<1>(RANKING_WORK * (memory.candidates.len() - picker.candidates));
    }

    /// Makes a quiet step likelier to be tried early, or less likely if the bonus is negative.
    #[inline(always)]
    pub(super) fn learn(&mut self, position: &Position<W>, step: Step, bonus: i32) {
        let cells = self.memory.heat.len();
        let entry =
            &mut self.memory.history[position.side().index()][step.variant() * cells + step.to()];
        *entry += (bonus - i32::from(*entry) * bonus.abs() / HISTORY_LIMIT) as i16;
    }
}
