//! Ways of a fixed length, taken by every piece at once.

use super::landing;
use crate::compiler::{Compiler, View};
use crate::query::Term;
use crate::{Bits, PerCell, Position};
use boardwright_core::{Cell, Way};
use std::collections::BTreeMap;

/// One way, from the cells where its steps all change the cell number by the same amounts.
pub(super) struct Hop<const W: usize> {
    starts: Bits<W>,
    /// For each cell passed: how far it is from the landing, and what it must be.
    passes: Box<[(i32, Term<W>)]>,
    pub distance: i32,
    landing: Term<W>,
}

const STEPS_IN_A_HOP: usize = 8;

impl<const W: usize> Hop<W> {
    #[inline(always)]
    pub fn targets(&self, position: &Position<W>, starts: Bits<W>) -> Bits<W> {
        let mut targets =
            (starts & self.starts).rotate(self.distance) & self.landing.cells(position);
        for (to_go, term) in &self.passes {
            targets &= term.cells(position).rotate(*to_go);
        }
        targets
    }

    /// All the ways as at most `most` hops, if that can be done without giving a step twice.
    pub fn cover(
        compiler: &Compiler<W>,
        ways: &[Way],
        view: View,
        most: usize,
    ) -> Option<Box<[Self]>> {
        if !compiler.shortcuts || ways.is_empty() || ways.len() > most {
            return None;
        }
        let mut hops = Vec::new();
        let mut reached = PerCell::<Bits<W>, W>::default();
        for way in ways {
            let steps = steps(compiler, way, view)?;
            let starts = compiler.outliner.fixed(&way.from, view.subject)?;
            let (landing, passes) = steps.split_last()?;
            let mut by_offsets = BTreeMap::<Vec<i32>, Bits<W>>::new();
            for start in starts {
                let Some(offsets) = offsets(&steps, start) else { continue };
                let end = Bits::cell(start.wrapping_add_signed(*offsets.last()? as isize));
                if reached[start].meets(end) {
                    return None;
                }
                reached[start] |= end;
                *by_offsets.entry(offsets).or_default() |= Bits::cell(start);
            }
            for (offsets, starts) in by_offsets {
                let distance = *offsets.last()?;
                let passes = offsets.iter().zip(passes).map(|(at, pass)| (distance - at, pass.1));
                hops.push(Hop { starts, passes: passes.collect(), distance, landing: landing.1 });
            }
        }
        (hops.len() <= most).then(|| hops.into())
    }
}

/// One step of a way: its direction, and what the cell that it enters must be.
type Pace<'a, const W: usize> = (&'a [Option<Cell>], Term<W>);

fn steps<'a, const W: usize>(
    compiler: &Compiler<'a, W>,
    way: &Way,
    view: View,
) -> Option<Vec<Pace<'a, W>>> {
    let mut steps = Vec::new();
    for leg in &way.legs {
        let is_fixed = leg.max == Some(leg.min) && leg.counted.is_none();
        if !is_fixed || steps.len() + usize::from(leg.min) > STEPS_IN_A_HOP {
            return None;
        }
        let links = compiler.links(leg.direction, view.subject);
        for step in 1..=leg.min {
            let set = if step < leg.min { &leg.through } else { &leg.stop };
            steps.push((links, compiler.simple_set(set, view)?));
        }
    }
    steps.last_mut()?.1 = compiler.simple_set(&landing(way), view)?;
    Some(steps)
}

/// How far each step's cell is from `start`, if the way can ever be followed from there.
fn offsets<const W: usize>(steps: &[Pace<W>], start: usize) -> Option<Vec<i32>> {
    let mut cell = start;
    let offset = |(links, term): &Pace<W>| {
        cell = links[cell]?.index();
        (cell != start && term.zone.has(cell)).then_some(cell as i32 - start as i32)
    };
    steps.iter().map(offset).collect()
}
