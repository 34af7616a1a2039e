//! Lists a position's legal steps: what its actions offer, by priority, with doubts settled.

use crate::rules::Class;
use crate::{Batches, Bits, Position, Rules};

impl<const W: usize> Rules<W> {
    /// Pushes every legal step, and perhaps some in doubtful batches that are not. It does not ask
    /// whether the game is over.
    #[inline(always)]
    pub fn generate(&self, position: &Position<W>, out: &mut Batches<W>) {
        self.generate_wanted(position, everything, out);
    }

    /// Pushes just the legal steps.
    #[inline(always)]
    pub fn generate_legal(&self, position: &Position<W>, out: &mut Batches<W>) {
        let top = out.top();
        self.generate(position, out);
        if out.take_doubts() {
            self.settle_doubts(position, out, top);
        }
    }

    /// As `generate`, but it may leave out steps that do not land on the cells `wanted` for their
    /// action. Steps that a priority makes compulsory all come, and then the answer is `true`.
    #[inline(always)]
    pub fn generate_wanted(
        &self,
        position: &Position<W>,
        wanted: impl Fn(usize) -> Bits<W>,
        out: &mut Batches<W>,
    ) -> bool {
        let code = &self.sides[position.side().index()];
        if let ([only], None) = (self.classes(position), &code.most) {
            self.offer(position, only, wanted, out);
            return false;
        }
        let top = out.top();
        let compulsory = self.generate_by_priority(position, out);
        if code.most.is_some() {
            self.keep_the_most(position, out, top);
        }
        compulsory
    }

    /// The actions open to the side to move, by priority from the highest.
    #[inline(always)]
    pub(crate) fn classes(&self, position: &Position<W>) -> &[Class] {
        &self.sides[position.side().index()].stages[usize::from(position.progress.stage)]
    }

    /// Pushes the steps of the highest priority that has a legal one, and says if there is a lower.
    #[inline(never)]
    pub(crate) fn generate_by_priority(
        &self,
        position: &Position<W>,
        out: &mut Batches<W>,
    ) -> bool {
        let (top, classes) = (out.top(), self.classes(position));
        for (index, class) in classes.iter().enumerate() {
            self.offer_all(position, class, out);
            if out.take_doubts() {
                self.settle_doubts(position, out, top);
            }
            if out.top() > top {
                return index + 1 < classes.len();
            }
        }
        false
    }

    #[inline(always)]
    pub(crate) fn offer_all(&self, position: &Position<W>, actions: &[u16], out: &mut Batches<W>) {
        self.offer(position, actions, everything, out);
    }
}

/// Wants every landing of every action.
#[inline(always)]
pub fn everything<const W: usize>(_: usize) -> Bits<W> {
    Bits::FULL
}
