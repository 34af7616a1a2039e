//! Directions as masked shifts of whole sets, and as tables for single cells.

use crate::{Bits, PerCell, charge};
use boardwright_core::Cell;
use std::collections::BTreeMap;

/// Moves cells along a set of links.
#[derive(Clone, Debug)]
pub struct Shifter<const W: usize> {
    /// The cells that move by each distance. A grid direction needs one entry.
    shifts: Box<[(Bits<W>, i32)]>,
    targets: PerCell<Bits<W>, W>,
}

impl<const W: usize> Shifter<W> {
    fn new(links: impl Iterator<Item = (usize, usize)>) -> Self {
        let mut shifts = BTreeMap::<i32, Bits<W>>::new();
        let mut targets = PerCell::<Bits<W>, W>::default();
        for (from, to) in links {
            *shifts.entry(to as i32 - from as i32).or_default() |= Bits::cell(from);
            targets[from] |= Bits::cell(to);
        }
        Shifter { shifts: shifts.into_iter().map(|(by, mask)| (mask, by)).collect(), targets }
    }

    #[inline(always)]
    pub fn shift(&self, cells: Bits<W>) -> Bits<W> {
        #[inline(always)]
        fn by_each<const W: usize>(cells: Bits<W>, shifts: &[(Bits<W>, i32)]) -> Bits<W> {
            shifts.iter().fold(Bits::NONE, |all, &(mask, by)| all | (cells & mask).rotate(by))
        }
        // Known lengths unroll, and these are the lengths that grids give.
        match self.shifts.len() {
            1 => by_each(cells, &self.shifts[..1]),
            2 => by_each(cells, &self.shifts[..2]),
            4 => by_each(cells, &self.shifts[..4]),
            _ => by_each(cells, &self.shifts),
        }
    }

    /// The work of one `shift`.
    #[inline(always)]
    pub fn work(&self) -> usize {
        1 + self.shifts.len()
    }

    /// As `shift`, for several sets side by side.
    #[inline(always)]
    pub fn shift_each<const N: usize>(&self, sets: [Bits<W>; N]) -> [Bits<W>; N] {
        let mut moved = [Bits::NONE; N];
        for &(mask, by) in &self.shifts {
            for lane in 0..N {
                moved[lane] |= (sets[lane] & mask).rotate(by);
            }
        }
        moved
    }

    /// As `shift`, by table where the cells are few.
    #[inline(always)]
    pub fn spread(&self, cells: Bits<W>) -> Bits<W> {
        if self.is_cheaper_by_cell(cells) {
            return cells.into_iter().fold(Bits::NONE, |all, cell| all | self.targets[cell]);
        }
        self.shift(cells)
    }

    #[inline(always)]
    pub(crate) fn is_cheaper_by_cell(&self, cells: Bits<W>) -> bool {
        self.shifts.len() > 2 && 2 * cells.count() as usize <= self.shifts.len()
    }

    #[inline(always)]
    pub fn targets(&self, cell: usize) -> Bits<W> {
        self.targets[cell]
    }

    /// The group of `within` that holds a cell, and every cell next to one of its own.
    #[inline(always)]
    pub fn group_and_surroundings(&self, cell: usize, within: Bits<W>) -> (Bits<W>, Bits<W>) {
        let (mut group, mut around) = (Bits::cell(cell), self.targets[cell]);
        while let Some(next) = (around & within & !group).into_iter().next() {
            group |= Bits::cell(next);
            around |= self.targets[next];
        }
        (group, around)
    }

    /// The cells of `within` that `seeds` connect to. It stops short, saying `false`, once they
    /// touch `avoiding`.
    #[inline(always)]
    pub fn flood(&self, seeds: Bits<W>, within: Bits<W>, avoiding: Bits<W>) -> (Bits<W>, bool) {
        let (mut found, mut frontier, mut rounds) = (seeds, seeds, 0);
        while frontier.any() && !frontier.meets(avoiding) {
            frontier = self.spread(frontier) & within & !found;
            found |= frontier;
            rounds += 1;
        }
        charge::<W>(5 * rounds);
        (found, frontier.is_empty())
    }

    #[inline(never)]
    pub fn count_groups(&self, mut cells: Bits<W>) -> u32 {
        let mut groups = 0;
        charge::<W>(2 * cells.count() as usize);
        while cells.any() {
            cells ^= self.group_and_surroundings(cells.first(), cells).0;
            groups += 1;
        }
        groups
    }
}

/// One or more directions, usable forward and backward.
#[derive(Clone, Debug)]
pub struct Heading<const W: usize> {
    pub forward: Shifter<W>,
    pub backward: Shifter<W>,
}

impl<const W: usize> Heading<W> {
    pub(crate) fn new<'a>(maps: impl Iterator<Item = &'a [Option<Cell>]>, both_ways: bool) -> Self {
        let mut links: Vec<(usize, usize)> = maps
            .flat_map(|map| map.iter().enumerate())
            .filter_map(|(from, to)| Some((from, (*to)?.index())))
            .collect();
        if both_ways {
            links.extend(links.clone().into_iter().map(|(from, to)| (to, from)));
        }
        Heading {
            forward: Shifter::new(links.iter().copied()),
            backward: Shifter::new(links.iter().map(|&(from, to)| (to, from))),
        }
    }

    /// The next cell in a single direction.
    #[inline(always)]
    pub fn next(&self, cell: usize) -> Option<usize> {
        self.forward.targets(cell).into_iter().next()
    }

    #[inline(always)]
    pub fn previous(&self, cell: usize) -> Option<usize> {
        self.backward.targets(cell).into_iter().next()
    }

    /// The cells after `start` in a single direction, up to the edge or back to `start`.
    pub fn ray(&self, start: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.next(start), |&cell| self.next(cell))
            .take_while(move |&cell| cell != start)
    }

    /// The mask and distance of a direction that moves every cell equally far.
    pub(crate) fn as_one_shift(&self) -> Option<(Bits<W>, i32)> {
        <[_; 1]>::try_from(&*self.forward.shifts).ok().map(|[shift]| shift)
    }

    /// Whether two single directions run along the same lines.
    pub(crate) fn is_parallel_to(&self, other: &Self) -> bool {
        self.forward.shifts == other.forward.shifts || self.forward.shifts == other.backward.shifts
    }
}
