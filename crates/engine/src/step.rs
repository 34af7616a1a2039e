//! Steps, batches of steps, and whole moves.

use crate::Bits;

/// One choice by a player: a variant of an action, where it starts and where it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step(u32);

impl Step {
    /// Equal to no legal step.
    pub const NONE: Step = Step(u32::MAX);

    #[inline(always)]
    pub(crate) fn new(variant: u16, from: usize, to: usize) -> Step {
        Step(u32::from(variant) << 18 | (from as u32) << 9 | to as u32)
    }

    /// An index into [`Rules::variants`](crate::Rules::variants).
    #[inline(always)]
    pub fn variant(self) -> usize {
        (self.0 >> 18) as usize
    }

    /// Zero unless the step travels.
    #[inline(always)]
    pub fn from(self) -> usize {
        (self.0 >> 9) as usize % 512
    }

    /// Zero for a pass.
    #[inline(always)]
    pub fn to(self) -> usize {
        self.0 as usize % 512
    }

    #[inline(always)]
    pub fn number(self) -> u32 {
        self.0
    }

    /// The step that has this [`Step::number`].
    #[inline(always)]
    pub fn numbered(number: u32) -> Step {
        Step(number)
    }
}

/// Where the steps of a batch start: a cell, or with `RELATIVE` a distance back from each target.
#[derive(Clone, Copy, Debug)]
pub struct Origin(u32);

/// A batch's tag holds its origin, these two bits, and its variant where a step has it.
const RELATIVE: u32 = 1 << 16;
const DOUBTFUL: u32 = 1 << 17;

impl Origin {
    #[inline(always)]
    pub(crate) fn cell(cell: usize) -> Origin {
        Origin(cell as u32)
    }

    #[inline(always)]
    pub(crate) fn behind(distance: i32) -> Origin {
        Origin(RELATIVE | (-distance as u32 % 512))
    }
}

/// Steps that differ only in where they end.
#[derive(Clone, Copy, Debug)]
pub struct Batch<const W: usize> {
    pub targets: Bits<W>,
    tag: u32,
}

impl<const W: usize> Batch<W> {
    #[inline(always)]
    pub(crate) fn new(variant: u16, origin: Origin, targets: Bits<W>) -> Self {
        Batch { targets, tag: u32::from(variant) << 18 | origin.0 }
    }

    #[inline(always)]
    pub fn step(&self, target: usize) -> Step {
        let from = self.tag as usize + if self.tag & RELATIVE != 0 { target } else { 0 };
        Step::new(self.variant() as u16, from % 512, target)
    }

    #[inline(always)]
    pub fn variant(&self) -> usize {
        (self.tag >> 18) as usize
    }

    /// Whether each step may yet prove illegal when it is tried.
    #[inline(always)]
    pub fn is_doubtful(&self) -> bool {
        self.tag & DOUBTFUL != 0
    }

    pub(crate) fn assure(&mut self) {
        self.tag &= !DOUBTFUL;
    }

    #[inline(always)]
    pub fn holds(&self, step: Step) -> bool {
        self.targets.has(step.to()) & (self.step(step.to()) == step)
    }

    #[inline(always)]
    pub fn steps(self) -> impl Iterator<Item = Step> {
        self.targets.into_iter().map(move |target| self.step(target))
    }
}

/// A stack of batches, none of them empty, that is reused so that generating allocates nothing.
#[derive(Clone, Default)]
pub struct Batches<const W: usize> {
    slots: Vec<Batch<W>>,
    used: usize,
    /// Set when a doubtful batch is pushed, until someone takes note.
    doubts: bool,
}

impl<const W: usize> Batches<W> {
    /// Leaves out an empty batch without a branch, since which are empty is hard to predict.
    #[inline(always)]
    pub(crate) fn push(&mut self, batch: Batch<W>) {
        match self.slots.get_mut(self.used) {
            Some(slot) => *slot = batch,
            None => self.grow(batch),
        }
        self.used += usize::from(batch.targets.any());
    }

    #[inline(always)]
    pub(crate) fn push_doubtful(&mut self, batch: Batch<W>) {
        self.doubts |= batch.targets.any();
        self.push(Batch { tag: batch.tag | DOUBTFUL, ..batch });
    }

    /// Makes doubtful the steps above `top` that land on these cells.
    #[inline(always)]
    pub(crate) fn doubt(&mut self, top: usize, landings: Bits<W>) {
        for index in top..self.used {
            let batch = &mut self.slots[index];
            if !batch.targets.meets(landings) {
                continue;
            } else if (batch.targets & !landings).is_empty() {
                (batch.tag, self.doubts) = (batch.tag | DOUBTFUL, true);
            } else if !batch.is_doubtful() {
                let part = Batch { targets: batch.targets & landings, ..*batch };
                batch.targets ^= part.targets;
                self.push_doubtful(part);
            }
        }
    }

    /// Whether a doubtful batch may have been pushed since this was last asked.
    #[inline(always)]
    pub(crate) fn take_doubts(&mut self) -> bool {
        std::mem::take(&mut self.doubts)
    }

    #[cold]
    fn grow(&mut self, batch: Batch<W>) {
        self.slots.resize(self.used + 8, batch);
    }

    #[inline(always)]
    pub fn top(&self) -> usize {
        self.used
    }

    /// Forgets the batches above an earlier top.
    #[inline(always)]
    pub fn truncate(&mut self, top: usize) {
        self.used = top;
    }

    #[inline(always)]
    pub fn above(&self, top: usize) -> &[Batch<W>] {
        &self.slots[top..self.used]
    }

    #[inline(always)]
    pub fn count_steps(&self, top: usize) -> u32 {
        match self.above(top) {
            [only] => only.targets.count(),
            batches => batches.iter().map(|batch| batch.targets.count()).sum(),
        }
    }

    /// The batch that holds the step of this rank, and the step's rank within it.
    #[inline(always)]
    pub(crate) fn locate(&mut self, mut rank: u32) -> (&mut Batch<W>, u32) {
        let mut index = 0;
        while let Some(later) = rank.checked_sub(self.slots[index].targets.count()) {
            (index, rank) = (index + 1, later);
        }
        (&mut self.slots[index], rank)
    }

    /// Takes one step off the batches above `top`.
    #[inline(always)]
    pub(crate) fn pop_step(&mut self, top: usize) -> Option<Step> {
        let batch = self.slots[top..self.used].last_mut()?;
        let step = batch.step(batch.targets.first());
        batch.targets ^= Bits::cell(step.to());
        self.used -= usize::from(batch.targets.is_empty());
        Some(step)
    }

    /// Rewrites each batch above `top`, dropping those left with no target.
    #[inline(always)]
    pub(crate) fn revise(&mut self, top: usize, mut change: impl FnMut(&mut Batch<W>)) {
        for index in top..std::mem::replace(&mut self.used, top) {
            let mut batch = self.slots[index];
            change(&mut batch);
            self.push(batch);
        }
    }
}

impl<const W: usize> std::ops::Index<usize> for Batches<W> {
    type Output = Batch<W>;
    #[inline(always)]
    fn index(&self, index: usize) -> &Batch<W> {
        &self.slots[index]
    }
}

impl<const W: usize> std::ops::IndexMut<usize> for Batches<W> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut Batch<W> {
        &mut self.slots[index]
    }
}

/// One side's whole move.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(pub Vec<Step>);
