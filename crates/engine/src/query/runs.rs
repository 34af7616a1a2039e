//! Straight runs that start next to one set: what lies beyond them, and which are bracketed.

use super::SetCode;
use crate::compiler::{Compiler, View};
use crate::geometry::Heading;
use crate::{Bits, Position, Rules, charge, tuned};
use boardwright_core::{Direction, Set};
use std::sync::Arc;

/// Directions that are followed side by side, each in a lane of its own.
trait Lanes<const W: usize, const N: usize> {
    fn forward(&self, lane: usize, cells: Bits<W>) -> Bits<W>;
    fn backward(&self, lane: usize, cells: Bits<W>) -> Bits<W>;
}

impl<const W: usize> Lanes<W, 1> for Heading<W> {
    #[inline(always)]
    fn forward(&self, _: usize, cells: Bits<W>) -> Bits<W> {
        self.forward.shift(cells)
    }

    #[inline(always)]
    fn backward(&self, _: usize, cells: Bits<W>) -> Bits<W> {
        self.backward.shift(cells)
    }
}

const FAN: usize = 8;

/// Directions of one shift each, laid out for vector instructions.
struct Fan<const W: usize> {
    masks: [Bits<W>; FAN],
    distances: [i64; FAN],
}

impl<const W: usize> Lanes<W, FAN> for Fan<W> {
    #[inline(always)]
    fn forward(&self, lane: usize, cells: Bits<W>) -> Bits<W> {
        (cells & self.masks[lane]).rotate(self.distances[lane] as i32)
    }

    #[inline(always)]
    fn backward(&self, lane: usize, cells: Bits<W>) -> Bits<W> {
        cells.rotate(-self.distances[lane] as i32) & self.masks[lane]
    }
}

pub(super) struct Runs<const W: usize> {
    from: SetCode<W>,
    over: SetCode<W>,
    /// With it, the runs that end next to it. Without, the cells beyond the runs.
    to: Option<SetCode<W>>,
    longest: usize,
    fan: Option<Fan<W>>,
    others: Vec<Arc<Heading<W>>>,
}

impl<const W: usize> Runs<W> {
    pub fn new(
        compiler: &Compiler<W>,
        view: View,
        [from, over]: [&Set; 2],
        to: Option<&Set>,
        directions: &[Direction],
        longest: Option<u16>,
    ) -> Self {
        let mut others: Vec<_> =
            directions.iter().map(|&one| compiler.heading(&[one], view.subject)).collect();
        let fits = compiler.shortcuts && W <= 2 && (3..=FAN).contains(&others.len());
        let shifts: Option<Vec<_>> = others.iter().map(|heading| heading.as_one_shift()).collect();
        let fan = shifts.filter(|_| fits).map(|shifts| {
            others.clear();
            let shift = |lane: usize| shifts.get(lane).copied().unwrap_or_default();
            Fan {
                masks: std::array::from_fn(|lane| shift(lane).0),
                distances: std::array::from_fn(|lane| shift(lane).1.into()),
            }
        });
        Runs {
            from: compiler.set(from, view),
            over: compiler.set(over, view),
            to: to.map(|to| compiler.set(to, view)),
            longest: longest.map_or(usize::MAX, usize::from).min(compiler.core.board.cells.len()),
            fan,
            others,
        }
    }

    #[inline(always)]
    pub fn cells(&self, rules: &Rules<W>, position: &Position<W>) -> Bits<W> {
        tuned(
            #[inline(always)]
            move || {
                let (from, over) =
                    (self.from.cells(rules, position), self.over.cells(rules, position));
                let mut to = None;
                if let Some(set) = &self.to {
                    to = Some(set.cells(rules, position));
                }
                if let Some(fan) = &self.fan {
                    return self.follow(fan, from, over, to);
                }
                charge::<W>(12 * self.others.len());
                let mut found = Bits::NONE;
                for heading in &self.others {
                    found |= self.follow(&**heading, from, over, to);
                }
                found
            },
        )
    }

    #[inline(always)]
    fn follow<const N: usize>(
        &self,
        lanes: &impl Lanes<W, N>,
        from: Bits<W>,
        over: Bits<W>,
        to: Option<Bits<W>>,
    ) -> Bits<W> {
        let runs = self.fill([from; N], [over; N], |lane, cells| lanes.forward(lane, cells));
        let found = match to {
            Some(to) => self.fill([to; N], runs, |lane, cells| lanes.backward(lane, cells)),
            None => std::array::from_fn(|lane| lanes.forward(lane, runs[lane])),
        };
        union(found)
    }

    /// In each lane, the cells of `over` that repeated steps from `tips` reach.
    #[inline(always)]
    fn fill<const N: usize>(
        &self,
        mut tips: [Bits<W>; N],
        over: [Bits<W>; N],
        step: impl Fn(usize, Bits<W>) -> Bits<W>,
    ) -> [Bits<W>; N] {
        let mut runs = [Bits::NONE; N];
        for _ in 0..self.longest {
            for lane in 0..N {
                tips[lane] = step(lane, tips[lane]) & over[lane];
                runs[lane] |= tips[lane];
            }
            if union(tips).is_empty() {
                break;
            }
        }
        runs
    }
}

#[inline(always)]
fn union<const W: usize, const N: usize>(sets: [Bits<W>; N]) -> Bits<W> {
    sets.iter().fold(Bits::NONE, |all, &set| all | set)
}
