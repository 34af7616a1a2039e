//! Lists before play every route that a way can take, with the cells that must be clear or filled.

use super::landing;
use super::walk::longest;
use crate::compiler::Compiler;
use crate::occupants::{Occupants, Outline};
use crate::{Bits, Effort, charge};
use boardwright_core::{Cell, Set, Side, Way};

#[derive(Clone, Copy, Default)]
pub(crate) struct Route<const W: usize> {
    pub to: usize,
    pub passed: Bits<W>,
    pub clear: Bits<W>,
    pub filled: Bits<W>,
}

/// What a leg asks of a cell that it passes or turns on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    Nothing,
    Clear,
    Filled,
    /// Something that a route cannot record.
    Other,
}

pub(super) struct SurveyedLeg<'a, const W: usize> {
    pub links: &'a [Option<Cell>],
    pub min: usize,
    pub max: usize,
    pub through: (Bits<W>, Need),
    pub stop: (Bits<W>, Need),
}

/// A way as one side sees it.
pub(crate) struct Survey<'a, const W: usize> {
    pub from: Outline<W>,
    pub(super) legs: Vec<SurveyedLeg<'a, W>>,
    pub landing: Outline<W>,
    /// Whether the position sets the length of a leg.
    is_counted: bool,
    compiling: Effort,
}

/// Ways that branch more than this from one cell are left to the general path.
const STEPS_FROM_A_CELL: usize = 600;
/// Once compiling has taken this much work, so are all the ways that remain.
const WORK_FOR_TABLES: u64 = 100_000_000;
/// The work of listing a route and filing it.
const ROUTE_WORK: usize = 10;

impl<'a, const W: usize> Survey<'a, W> {
    pub fn new(compiler: &Compiler<'a, W>, way: &Way, subject: Side) -> Self {
        let possible = compiler.outliner.possible;
        let need = |set: &Set| {
            let outline = compiler.outline(set, subject);
            let need = match outline.holding {
                _ if !outline.exact => Need::Other,
                Occupants::EMPTY => Need::Clear,
                holding if holding == possible => Need::Nothing,
                holding if holding == possible & !Occupants::EMPTY => Need::Filled,
                _ => Need::Other,
            };
            (outline.zone, need)
        };
        let legs = way.legs.iter().enumerate().map(|(index, leg)| {
            let max = longest(leg, compiler.core.board.cells.len());
            SurveyedLeg {
                links: compiler.links(leg.direction, subject),
                min: leg.min.into(),
                max,
                through: need(if max > 1 { &leg.through } else { &Set::All }),
                stop: need(if index + 1 < way.legs.len() { &leg.stop } else { &Set::All }),
            }
        });
        Survey {
            from: compiler.outline(&way.from, subject),
            legs: legs.collect(),
            landing: compiler.outline(&landing(way), subject),
            is_counted: way.legs.iter().any(|leg| leg.counted.is_some()),
            compiling: compiler.effort,
        }
    }

    /// Whether routes record everything that the legs ask.
    pub fn is_recordable(&self) -> bool {
        let is_plain = |leg: &SurveyedLeg<W>| ![leg.through.1, leg.stop.1].contains(&Need::Other);
        !self.is_counted && self.legs.iter().all(is_plain)
    }

    /// Calls `found` for each route from a cell. `None` if there are too many to list.
    pub fn routes(&self, start: usize, found: &mut impl FnMut(Route<W>)) -> Option<()> {
        if !self.from.zone.has(start) {
            return Some(());
        } else if self.compiling.work() > WORK_FOR_TABLES {
            return None;
        }
        if self.legs.is_empty() {
            let ends = self.landing.zone & !Bits::cell(start);
            charge::<W>(ROUTE_WORK * ends.count() as usize);
            ends.into_iter().for_each(|to| found(Route { to, ..Route::default() }));
            return Some(());
        }
        let mut allowance = STEPS_FROM_A_CELL;
        let listed =
            self.extend(0, start, Route { to: start, ..Route::default() }, &mut allowance, found);
        charge::<W>(ROUTE_WORK * (STEPS_FROM_A_CELL - allowance));
        listed
    }

    fn extend(
        &self,
        index: usize,
        start: usize,
        mut route: Route<W>,
        allowance: &mut usize,
        found: &mut impl FnMut(Route<W>),
    ) -> Option<()> {
        let leg = &self.legs[index];
        for steps in 1..=leg.max {
            *allowance = allowance.checked_sub(1)?;
            match leg.links[route.to] {
                Some(next) if next.index() != start => route.to = next.index(),
                _ => break,
            }
            if steps >= leg.min && index + 1 == self.legs.len() {
                if self.landing.zone.has(route.to) {
                    found(Route { passed: route.passed & !Bits::cell(route.to), ..route });
                }
            } else if let Some(turned) = route.passing(leg.stop).filter(|_| steps >= leg.min) {
                self.extend(index + 1, start, turned, allowance, found)?;
            }
            let Some(onward) = route.passing(leg.through) else { break };
            route = onward;
        }
        Some(())
    }
}

impl<const W: usize> Route<W> {
    /// The route going on past its last cell, if that can ever be.
    fn passing(self, (zone, need): (Bits<W>, Need)) -> Option<Self> {
        let cell = Bits::cell(self.to);
        let onward = Route {
            to: self.to,
            passed: self.passed | cell,
            clear: self.clear | cell.only_if(need == Need::Clear),
            filled: self.filled | cell.only_if(need == Need::Filled),
        };
        (zone.has(self.to) && !onward.clear.meets(onward.filled)).then_some(onward)
    }
}
