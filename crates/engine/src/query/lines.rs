//! Unbroken straight lines.

use super::SetCode;
use crate::compiler::{Compiler, View};
use crate::geometry::Heading;
use crate::{Bits, PerCell, Position, Rules, tuned};
use boardwright_core::{Direction, Set};
use std::sync::Arc;

pub(super) struct Lines<const W: usize> {
    of: SetCode<W>,
    length: u32,
    exact: bool,
    axes: Box<[Axis<W>]>,
    shortcuts: bool,
}

struct Axis<const W: usize> {
    heading: Arc<Heading<W>>,
    /// Where a line can start and fit without meeting itself round a joined edge.
    starts: Bits<W>,
    /// The cells that could share a line of just this length with each cell.
    near: PerCell<Bits<W>, W>,
}

impl<const W: usize> Lines<W> {
    pub fn new(
        compiler: &Compiler<W>,
        view: View,
        of: &Set,
        length: u16,
        exact: bool,
        directions: &[Direction],
    ) -> Self {
        let length = length.max(1);
        let axis = |heading: Arc<Heading<W>>| {
            let (mut starts, mut near) = (Bits::NONE, PerCell::<Bits<W>, W>::default());
            for start in compiler.outliner.cells {
                let line = std::iter::once(start).chain(heading.ray(start));
                let line: Bits<W> = line.take(length.into()).collect();
                if line.count() == u32::from(length) {
                    starts |= Bits::cell(start);
                    line.into_iter().for_each(|cell| near[cell] |= line);
                }
            }
            Axis { heading, starts, near }
        };
        Lines {
            of: compiler.set(of, view),
            length: length.into(),
            exact,
            axes: compiler.axes(directions, view.subject).into_iter().map(axis).collect(),
            shortcuts: compiler.shortcuts,
        }
    }

    #[inline(always)]
    pub fn keep(&self, rules: &Rules<W>, position: &Position<W>, cells: Bits<W>) -> Bits<W> {
        tuned(
            #[inline(always)]
            move || {
                let pieces = self.of.cells(rules, position);
                let only = (self.shortcuts && cells.is_single()).then_some(cells.first());
                let mut lined = Bits::NONE;
                for axis in &self.axes {
                    if only.is_none_or(|cell| (axis.near[cell] & pieces).count() >= self.length) {
                        lined |= self.along(axis, pieces);
                    }
                }
                cells & lined
            },
        )
    }

    #[inline(always)]
    fn along(&self, axis: &Axis<W>, pieces: Bits<W>) -> Bits<W> {
        let Heading { forward, backward } = &*axis.heading;
        let mut starts = pieces & axis.starts;
        if self.exact {
            starts &= !forward.shift(pieces);
        }
        let mut ends = starts;
        for _ in 1..self.length {
            ends = forward.shift(ends) & pieces;
        }
        if self.exact {
            ends &= !backward.shift(pieces);
        }
        let mut lined = ends;
        if ends.any() {
            for _ in 1..self.length {
                lined |= backward.shift(lined);
            }
        }
        lined
    }
}
