//! Tables that give one piece's targets from its cell and the occupied cells alone.

use super::landing;
use super::routes::{Need, Survey, SurveyedLeg};
use crate::compiler::{Compiler, View};
use crate::query::SetCode;
use crate::{Bits, PerCell, charge, tuned};
use boardwright_core::Way;

/// Ways that may land on the same things.
pub(super) struct Gait<const W: usize> {
    pub landing: SetCode<W>,
    leaps: PerCell<Bits<W>, W>,
    /// Two lines at a time.
    rides: Box<[PerCell<[Line<W>; 2], W>]>,
    /// Rides that go on from the first piece in the way.
    vaults: Rows<Line<W>>,
    gates: Rows<Gate<W>>,
    /// Whether it has more than leaps and four lines.
    is_elaborate: bool,
}

/// A ray of falling cell numbers and one of rising, whose nearest pieces arithmetic can find.
#[derive(Clone, Copy, Default)]
struct Line<const W: usize> {
    below: Bits<W>,
    above: Bits<W>,
    targets: Bits<W>,
}

/// Targets that are open while, of the cells in `span`, exactly `filled` hold pieces.
#[derive(Clone, Copy, Default)]
struct Gate<const W: usize> {
    span: Bits<W>,
    filled: Bits<W>,
    targets: Bits<W>,
}

/// The same number of entries for every cell, so that loops over them are predictable.
struct Rows<T> {
    width: usize,
    entries: Box<[T]>,
}

impl<T: Copy + Default> Rows<T> {
    fn new(rows: &[Vec<T>]) -> Self {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let padded = |row: &Vec<T>, at: usize| row.get(at).copied().unwrap_or_default();
        let entries = rows.iter().flat_map(|row| (0..width).map(move |at| padded(row, at)));
        Rows { width, entries: entries.collect() }
    }

    #[inline(always)]
    fn of(&self, cell: usize) -> &[T] {
        &self.entries[cell * self.width..][..self.width]
    }
}

impl<const W: usize> Line<W> {
    #[inline(always)]
    fn both([one, other]: &[Self; 2], occupied: Bits<W>) -> Bits<W> {
        one.open_span(occupied) & one.targets | other.open_span(occupied) & other.targets
    }

    /// A span of cell numbers that runs from the nearest piece below to the nearest above.
    #[inline(always)]
    fn open_span(&self, occupied: Bits<W>) -> Bits<W> {
        let nearest_below = Bits::cell((self.below & occupied).last_or_zero());
        let above = self.above & occupied;
        above ^ above.wrapping_sub(nearest_below)
    }
}

impl<const W: usize> Gait<W> {
    /// The cells that a piece could land on, were their contents right.
    #[inline(always)]
    pub fn covers(&self, start: usize, occupied: Bits<W>) -> Bits<W> {
        let mut covered = self.leaps[start];
        if let [first, rest @ ..] = &*self.rides {
            covered |= Line::both(&first[start], occupied);
            if let [second, ..] = rest {
                covered |= Line::both(&second[start], occupied);
            }
        }
        if self.is_elaborate {
            covered |= tuned(
                #[inline(always)]
                move || self.covers_elaborately(start, occupied),
            );
        }
        covered
    }

    /// Kept out of line, so that the loops cost plain leapers and riders nothing.
    #[inline(always)]
    fn covers_elaborately(&self, start: usize, occupied: Bits<W>) -> Bits<W> {
        charge::<W>(2 * (self.rides.len() + self.vaults.width) + self.gates.width);
        let mut covered = Bits::NONE;
        for lines in self.rides.iter().skip(2) {
            covered |= Line::both(&lines[start], occupied);
        }
        for line in self.vaults.of(start) {
            let near = line.open_span(occupied);
            covered |= line.open_span(occupied & !near) & !near & line.targets;
        }
        for gate in self.gates.of(start) {
            covered |= gate.targets.only_if(occupied & gate.span == gate.filled);
        }
        covered
    }

    /// Tabulates what ways it can, and gives back the rest.
    pub fn gather<'w>(
        compiler: &Compiler<W>,
        ways: &'w [Way],
        view: View,
    ) -> (Vec<Gait<W>>, Vec<&'w Way>) {
        let mut drafts: Vec<(SetCode<W>, Draft<W>)> = Vec::new();
        let mut rest = Vec::new();
        for way in ways {
            let survey = Survey::new(compiler, way, view.subject);
            let fits = compiler.shortcuts
                && compiler.outliner.fixed(&way.from, view.subject).is_some()
                && survey.is_recordable();
            let Some(entries) = fits.then(|| entries(compiler, &survey)).flatten() else {
                rest.push(way);
                continue;
            };
            // The tables mind the landing's zone, so ways that differ only there share a gait.
            let mut landing = compiler.set(&landing(way), view);
            if landing.is_never() {
                continue;
            }
            landing.term.zone = compiler.outliner.cells;
            let term = landing.as_term();
            let alike =
                drafts.iter().position(|(other, _)| term.is_some() && other.as_term() == term);
            let index = alike.unwrap_or_else(|| {
                drafts.push((landing, Draft::new(compiler.core.board.cells.len())));
                drafts.len() - 1
            });
            entries.into_iter().for_each(|(start, entry)| drafts[index].1.add(start, entry));
        }
        (drafts.into_iter().map(|(landing, draft)| draft.finish(landing)).collect(), rest)
    }
}

enum Entry<const W: usize> {
    Ride(Line<W>),
    Vault(Line<W>),
    Gate(Gate<W>),
}

/// More than this many gates for one way from one cell are slower than walking.
const GATES_IN_A_WAY: usize = 24;

/// A way's table entries, each with its starting cell.
fn entries<const W: usize>(
    compiler: &Compiler<W>,
    survey: &Survey<W>,
) -> Option<Vec<(usize, Entry<W>)>> {
    let cells = compiler.outliner.cells;
    let rides = |leg: &SurveyedLeg<W>| leg.through == (cells, Need::Clear);
    let rides_freely =
        |leg: &SurveyedLeg<W>| rides(leg) && leg.min == 1 && leg.max == leg.links.len();
    let line_entry: Option<fn(Line<W>) -> Entry<W>> = match &survey.legs[..] {
        [leg] if rides(leg) && leg.min < leg.max => Some(Entry::Ride),
        [first, second]
            if rides_freely(first)
                && rides_freely(second)
                && first.stop == (cells, Need::Filled)
                && first.links == second.links =>
        {
            Some(Entry::Vault)
        }
        _ => None,
    };
    let mut entries = Vec::new();
    for start in survey.from.zone {
        let before = entries.len();
        if let Some(entry) = line_entry
            && let Some(mut line) = half_line(&survey.legs[0], start)
        {
            line.targets &= survey.landing.zone;
            entries.extend(line.targets.any().then(|| (start, entry(line))));
            continue;
        }
        let mut always = Gate::default();
        survey.routes(start, &mut |route| {
            let (span, targets) = (route.clear | route.filled, Bits::cell(route.to));
            if span.is_empty() {
                always.targets |= targets;
            } else {
                entries.push((start, Entry::Gate(Gate { span, filled: route.filled, targets })));
            }
        })?;
        if entries.len() - before > GATES_IN_A_WAY {
            return None;
        }
        entries.push((start, Entry::Gate(always)));
    }
    Some(entries)
}

/// A leg's ray from a cell, if its cell numbers only rise or only fall.
fn half_line<const W: usize>(leg: &SurveyedLeg<W>, start: usize) -> Option<Line<W>> {
    let (mut line, mut cell) = (Line::default(), start);
    for steps in 1..=leg.max {
        let Some(next) = leg.links[cell].map(|next| next.index()) else { break };
        *(if next > cell { &mut line.above } else { &mut line.below }) |= Bits::cell(next);
        line.targets |= Bits::cell(next).only_if(steps >= leg.min);
        cell = next;
    }
    (line.above.is_empty() || line.below.is_empty()).then_some(line)
}

struct Draft<const W: usize> {
    leaps: PerCell<Bits<W>, W>,
    rides: Vec<Vec<Line<W>>>,
    vaults: Vec<Vec<Line<W>>>,
    gates: Vec<Vec<Gate<W>>>,
}

impl<const W: usize> Draft<W> {
    fn new(cells: usize) -> Self {
        Draft {
            leaps: PerCell::default(),
            rides: vec![Vec::new(); cells],
            vaults: vec![Vec::new(); cells],
            gates: vec![Vec::new(); cells],
        }
    }

    fn add(&mut self, start: usize, entry: Entry<W>) {
        match entry {
            Entry::Ride(half) => pair_up(&mut self.rides[start], half),
            Entry::Vault(half) => pair_up(&mut self.vaults[start], half),
            Entry::Gate(gate) if gate.span.is_empty() => self.leaps[start] |= gate.targets,
            Entry::Gate(gate) => {
                let gates = &mut self.gates[start];
                charge::<W>(gates.len());
                match gates
                    .iter_mut()
                    .find(|old| (old.span, old.filled) == (gate.span, gate.filled))
                {
                    Some(old) => old.targets |= gate.targets,
                    None => gates.push(gate),
                }
            }
        }
    }

    fn finish(self, landing: SetCode<W>) -> Gait<W> {
        let pairs = self.rides.iter().map(|lines| lines.len().div_ceil(2)).max().unwrap_or(0);
        let line = |cell: usize, index: usize| self.rides.get(cell)?.get(index).copied();
        let pair = |pair| {
            PerCell::from_fn(|cell| {
                [0, 1].map(|half| line(cell, 2 * pair + half).unwrap_or_default())
            })
        };
        Gait {
            landing,
            is_elaborate: pairs > 2
                || self.vaults.iter().any(|row| !row.is_empty())
                || self.gates.iter().any(|row| !row.is_empty()),
            leaps: self.leaps,
            rides: (0..pairs).map(pair).collect(),
            vaults: Rows::new(&self.vaults),
            gates: Rows::new(&self.gates),
        }
    }
}

/// Any rising ray can share a line with any falling one.
fn pair_up<const W: usize>(lines: &mut Vec<Line<W>>, half: Line<W>) {
    let has_room = |line: &&mut Line<W>| {
        if half.above.any() { line.above.is_empty() } else { line.below.is_empty() }
    };
    match lines.iter_mut().find(has_room) {
        Some(line) => {
            line.below |= half.below;
            line.above |= half.above;
            line.targets |= half.targets;
        }
        None => lines.push(half),
    }
}
