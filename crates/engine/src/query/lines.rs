//! Unbroken straight lines.

use super::SetCode;
use crate::compiler::{Compiler, View};
use crate::geometry::Heading;
use crate::{Bits, PerCell, Position, Rules, charge, tuned};
use boardwright_core::{Direction, Set};
use std::sync::Arc;

pub(super) struct Lines<const W: usize> {
    of: SetCode<W>,
    length: u32,
    exact: bool,
    axes: Box<[Axis<W>]>,
    /// For each axis, four at a time: the cells that could share a line with a cell.
    near: Box<[PerCell<[Bits<W>; 4], W>]>,
    shortcuts: bool,
}

struct Axis<const W: usize> {
    heading: Arc<Heading<W>>,
    /// Where a line can start and fit without meeting itself round a joined edge.
    starts: Bits<W>,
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
        let headings = compiler.axes(directions, view.subject);
        let mut near = vec![PerCell::<[Bits<W>; 4], W>::default(); headings.len().div_ceil(4)];
        let axis = |(index, heading): (usize, Arc<Heading<W>>)| {
            let mut starts = Bits::NONE;
            for start in compiler.outliner.cells {
                let line = std::iter::once(start).chain(heading.ray(start));
                let line: Bits<W> = line.take(length.into()).collect();
                if line.count() == u32::from(length) {
                    starts |= Bits::cell(start);
                    line.into_iter().for_each(|cell| near[index / 4][cell][index % 4] |= line);
                }
            }
            Axis { heading, starts }
        };
        Lines {
            of: compiler.set(of, view),
            length: length.into(),
            exact,
            axes: headings.into_iter().enumerate().map(axis).collect(),
            near: near.into(),
            shortcuts: compiler.shortcuts,
        }
    }

    #[inline(always)]
    pub fn keep(&self, rules: &Rules<W>, position: &Position<W>, cells: Bits<W>) -> Bits<W> {
        let pieces = self.of.cells(rules, position);
        if self.shortcuts && cells.is_single() {
            let (cell, mut most) = (cells.first(), 0);
            for near in &self.near {
                for axis in near[cell] {
                    most = most.max((axis & pieces).count());
                }
            }
            if most < self.length {
                return Bits::NONE;
            }
        }
        tuned(
            #[inline(always)]
            move || {
                charge::<W>(2 * self.axes.len() * self.length as usize);
                let mut lined = Bits::NONE;
                for axis in &self.axes {
                    lined |= self.along(axis, pieces);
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
