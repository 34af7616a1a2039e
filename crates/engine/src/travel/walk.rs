//! The general path: any way, followed leg by leg.

use crate::compiler::{Compiler, View};
use crate::geometry::Heading;
use crate::query::SetCode;
use crate::{Bits, PerCell, Position, Rules, charge, tuned};
use boardwright_core::{Leg, Set, Way, limits};
use std::sync::Arc;

pub(super) struct Walk<const W: usize> {
    from: SetCode<W>,
    legs: Box<[(Stride<W>, SetCode<W>, SetCode<W>)]>,
    to: SetCode<W>,
}

/// The direction and length of a leg.
struct Stride<const W: usize> {
    heading: Arc<Heading<W>>,
    min: usize,
    max: usize,
    /// The cells that set its length, and the line through each start on which they are counted.
    counted: Option<Box<(SetCode<W>, PerCell<Bits<W>, W>)>>,
}

/// The fewest steps and the most.
type Range = (usize, usize);

/// The cells that a leg may pass and stop on, as things stand.
#[derive(Clone, Copy, Default)]
struct Ground<const W: usize> {
    through: Bits<W>,
    stop: Bits<W>,
}

/// No leg takes more steps than there are cells, even round a ring.
pub(super) fn longest(leg: &Leg, cells: usize) -> usize {
    leg.max.map_or(cells, usize::from).min(cells)
}

impl<const W: usize> Stride<W> {
    fn new(compiler: &Compiler<W>, leg: &Leg, view: View) -> Self {
        let counted = |set: &Set| {
            let axis = compiler.adjacency(&[leg.direction], view.subject);
            let (mut lines, mut left) = (PerCell::<Bits<W>, W>::default(), compiler.outliner.cells);
            while left.any() {
                let (line, _) = axis.forward.group_and_surroundings(left.first(), left);
                line.into_iter().for_each(|cell| lines[cell] = line);
                left ^= line;
            }
            Box::new((compiler.set(set, view), lines))
        };
        Stride {
            heading: compiler.heading(&[leg.direction], view.subject),
            min: leg.min.into(),
            max: longest(leg, compiler.core.board.cells.len()),
            counted: leg.counted.as_ref().map(counted),
        }
    }

    #[inline(always)]
    fn range(&self, rules: &Rules<W>, position: &Position<W>, start: usize) -> Range {
        let Some((set, lines)) = self.counted.as_deref() else { return (self.min, self.max) };
        let count = set.among(rules, position, lines[start]).count() as usize;
        (self.min.max(count), self.max.min(count))
    }

    /// Where the leg can end if it begins on any of `tips`, never touching the way's `start`.
    /// `None` once there has been too much work.
    #[inline(always)]
    fn ends(
        &self,
        mut tips: Bits<W>,
        ground: Ground<W>,
        start: usize,
        (min, max): Range,
    ) -> Option<Bits<W>> {
        let (mut ends, mut steps) = (Bits::NONE, 0);
        while steps < max && tips.any() {
            steps += 1;
            tips = self.heading.forward.shift(tips) & !Bits::cell(start);
            ends |= tips.only_if(steps >= min);
            tips &= ground.through;
        }
        charge::<W>(2 + steps * self.heading.forward.work()).then_some(ends & ground.stop)
    }
}

impl<const W: usize> Walk<W> {
    pub fn new(compiler: &Compiler<W>, way: &Way, view: View) -> Self {
        let leg = |leg: &Leg| {
            let stride = Stride::new(compiler, leg, view);
            (stride, compiler.set(&leg.through, view), compiler.set(&leg.stop, view))
        };
        Walk {
            from: compiler.set(&way.from, view),
            legs: way.legs.iter().map(leg).collect(),
            to: compiler.set(&way.to, view),
        }
    }

    #[inline(always)]
    fn survey(
        &self,
        rules: &Rules<W>,
        position: &Position<W>,
    ) -> [Ground<W>; limits::LEGS_IN_A_WAY] {
        let mut grounds = [Ground::default(); limits::LEGS_IN_A_WAY];
        for (ground, (_, through, stop)) in grounds.iter_mut().zip(&self.legs) {
            ground.through = through.cells(rules, position);
            ground.stop = stop.cells(rules, position);
        }
        grounds
    }

    #[inline(always)]
    pub fn reach(&self, rules: &Rules<W>, position: &Position<W>, starts: Bits<W>) -> Bits<W> {
        tuned(
            #[inline(always)]
            move || {
                if !charge::<W>(12) {
                    return Bits::NONE;
                }
                let grounds = self.survey(rules, position);
                let mut reach = Bits::NONE;
                for start in self.from.among(rules, position, starts) {
                    let mut tips = Bits::cell(start);
                    for ((stride, ..), ground) in self.legs.iter().zip(&grounds) {
                        let range = stride.range(rules, position, start);
                        let Some(ends) = stride.ends(tips, *ground, start, range) else {
                            return Bits::NONE;
                        };
                        tips = ends;
                    }
                    reach |= if self.legs.is_empty() { !tips } else { tips };
                }
                self.to.among(rules, position, reach)
            },
        )
    }

    /// The cells passed between `start` and `end`, if this way leads there.
    pub fn path(
        &self,
        rules: &Rules<W>,
        position: &Position<W>,
        start: usize,
        end: usize,
    ) -> Option<Bits<W>> {
        if !self.reach(rules, position, Bits::cell(start)).has(end) {
            return None;
        }
        let mut beginnings = vec![Bits::cell(start)];
        for ((stride, ..), ground) in self.legs.iter().zip(self.survey(rules, position)) {
            let range = stride.range(rules, position, start);
            beginnings.push(stride.ends(*beginnings.last()?, ground, start, range)?);
        }
        // Going backward, the nearest possible beginning of a leg is always a true one.
        let (mut cell, mut passed) = (end, Bits::NONE);
        for ((stride, ..), beginnings) in self.legs.iter().zip(beginnings).rev() {
            let (min, max) = stride.range(rules, position, start);
            for steps in 1..=max {
                cell = stride.heading.previous(cell)?;
                passed |= Bits::cell(cell);
                if steps >= min && beginnings.has(cell) {
                    break;
                }
            }
        }
        Some(passed & !Bits::cell(start) & !Bits::cell(end))
    }
}

/// Adds where a way could lead from each cell, minding only zones.
pub(super) fn add_potential<const W: usize>(
    compiler: &Compiler<W>,
    way: &Way,
    view: View,
    reach: &mut PerCell<Bits<W>, W>,
) {
    let zone = |set: &Set| compiler.outline(set, view.subject).zone;
    let leg = |leg: &Leg| {
        let ground = Ground { through: zone(&leg.through), stop: zone(&leg.stop) };
        (Stride::new(compiler, leg, view), ground)
    };
    let (legs, to): (Vec<_>, _) = (way.legs.iter().map(leg).collect(), zone(&way.to));
    for start in zone(&way.from) {
        let follow = |tips, (leg, ground): &(Stride<W>, _)| {
            leg.ends(tips, *ground, start, (leg.min, leg.max))
        };
        let Some(ends) = legs.iter().try_fold(Bits::cell(start), follow) else { return };
        reach[start] |= to & if legs.is_empty() { !ends } else { ends };
    }
}
