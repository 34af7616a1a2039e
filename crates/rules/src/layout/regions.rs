//! From the words for cells to the cells.

use super::{Layout, Place, place_name, read_file, read_place, read_rank};
use crate::model::{Cells, Shape};
use crate::names::{fold, nearest};
use crate::problem::Complaint;
use boardwright_core::{Cell, PerSide, Side};
use itertools::Itertools;

/// Sorted cells for each side.
pub type Area = PerSide<Vec<Cell>>;

/// Words a complaint.
pub type Grievance<'a> = &'a dyn Fn() -> Complaint;

const PHRASES: [&str; 10] = [
    "all",
    "edges",
    "corners",
    "edges-without-corners",
    "dark-squares",
    "light-squares",
    "first-rank",
    "last-rank",
    "first-file",
    "last-file",
];

impl Layout {
    /// The cells of all the sound regions. Wording a complaint is costly, so `report` is given the
    /// means to do so, for as long as it wants more.
    pub fn area(&self, regions: &Cells, mut report: impl FnMut(&str, Grievance)) -> Area {
        let mut is_named = Side::BOTH.map(|_| vec![false; self.cells.len()]);
        for text in regions.iter().map(|region| &region.0).unique() {
            let Some(area) = self.region(text) else {
                report(text, &|| self.complaint(text));
                continue;
            };
            for (is_named, cells) in is_named.iter_mut().zip(area) {
                cells.iter().for_each(|cell| is_named[cell.index()] = true);
            }
        }
        is_named.map(|is_named| self.all().filter(|cell| is_named[cell.index()]).collect())
    }

    /// The first side's cells of each region by itself, with the edges or corners taken one by one.
    pub fn separately(&self, regions: &Cells) -> impl Iterator<Item = Vec<Cell>> {
        regions.iter().flat_map(|region| {
            let name = fold(&region.0);
            let parts = self.outline_parts(&name).filter(|_| !self.zones.contains_key(&name));
            parts.unwrap_or_else(|| vec![self.region(&region.0).unwrap_or_default()[0].clone()])
        })
    }

    /// `None` unless it names some cells of this board.
    pub fn region(&self, text: &str) -> Option<Area> {
        let name = fold(text);
        if let Some(zone) = self.zones.get(&name) {
            return Some(zone.clone());
        }
        if let Some(cells) = self.pattern(&name) {
            return Some([cells.clone(), cells]);
        }
        let corners = self.extent(text).filter(|corners| self.encloses(corners))?;
        let area: Area = Side::BOTH.map(|side| {
            let [one, other] = corners.map(|corner| self.seen_by(side, corner));
            let [left, right] = minmax(one[0], other[0]).map(|column| column as usize);
            let [bottom, top] = minmax(one[1], other[1]).map(|row| row as usize);
            let rows = self.grid.chunks(self.size[0] as usize).take(top + 1).skip(bottom);
            rows.flat_map(|row| &row[left..=right]).flatten().copied().collect()
        });
        Some(area).filter(|[first, _]| !first.is_empty())
    }

    fn extent(&self, text: &str) -> Option<[Place; 2]> {
        if self.shape != Shape::Dots {
            return self.corners(text);
        }
        let name = fold(text);
        self.all().find(|&cell| self.name(cell) == name).map(|cell| [self.place(cell); 2])
    }

    fn encloses(&self, places: &[Place]) -> bool {
        places.iter().all(|place| (0..2).all(|axis| (0..self.size[axis]).contains(&place[axis])))
    }

    /// Why a region names no cells.
    fn complaint(&self, text: &str) -> Complaint {
        let Some(corners @ [one, _]) = self.extent(text) else { return self.unknown(text) };
        if !self.encloses(&corners) {
            let last = place_name(self.size.map(|count| count - 1));
            let fix = format!("The board runs from a1 to {last}.");
            return Complaint::new(format!("`{text}` is off the board"), fix);
        }
        let distance = |&cell: &Cell| {
            let place = self.place(cell);
            (place[0] - one[0]).abs() + (place[1] - one[1]).abs()
        };
        let near = self.all().min_by_key(distance).map_or("", |cell| self.name(cell));
        let fix = format!("The nearest cell is {near}.");
        Complaint::new(format!("the board has no cell at `{text}`"), fix)
    }

    /// A region that is the same for both sides.
    pub fn pattern(&self, name: &str) -> Option<Vec<Cell>> {
        let parity = match (self.shape, name) {
            (_, "all") => return Some(self.all().collect()),
            (Shape::Squares, "dark-squares") | (Shape::Dots, "boxes") => 0,
            (Shape::Squares, "light-squares") | (Shape::Dots, "lines") => 1,
            _ => {
                return Some(
                    self.outline_parts(name)?.concat().into_iter().sorted().dedup().collect(),
                );
            }
        };
        Some(
            self.all().filter(|&cell| self.place(cell).iter().sum::<i32>() % 2 == parity).collect(),
        )
    }

    /// Two opposite corners of the rectangle that a region stands for.
    pub fn corners(&self, text: &str) -> Option<[Place; 2]> {
        let name = fold(text);
        let words: Vec<&str> = name.split(['-', '–']).filter(|word| !word.is_empty()).collect();
        let axis_of = |word: &str| match word {
            "file" | "files" => Some(0),
            "rank" | "ranks" => Some(1),
            _ => None,
        };
        let band = |axis: usize, low: i32, high: i32| {
            let mut corners = [[0, 0], self.size.map(|count| count - 1)];
            (corners[0][axis], corners[1][axis]) = (low, high);
            corners
        };
        match words[..] {
            [end @ ("first" | "last"), ref count @ .., unit] => {
                let axis = axis_of(unit)?;
                let depth = match count {
                    [] => 0,
                    [count] => read_rank(count)?,
                    _ => return None,
                };
                let last = self.size[axis] - 1;
                Some(if end == "first" {
                    band(axis, 0, depth)
                } else {
                    band(axis, last - depth, last)
                })
            }
            [unit, ref ends @ ..] if axis_of(unit).is_some() && ends.len() <= 2 => {
                let axis = axis_of(unit)?;
                let read = [read_file, read_rank][axis];
                Some(band(axis, read(ends.first()?)?, read(ends.last()?)?))
            }
            [cell] => Some([read_place(cell)?; 2]),
            // Two cells with only a space between them are more likely a list than a rectangle.
            [one, other] if text.contains(['-', '–']) => {
                Some([read_place(one)?, read_place(other)?])
            }
            _ => None,
        }
    }

    fn unknown(&self, text: &str) -> Complaint {
        let (phrases, examples): (&[&str], _) = match self.shape {
            Shape::Dots => (&["all", "lines", "boxes"], "`a1b1`, `a1`, `lines` or `boxes`"),
            _ => (&PHRASES, "`e4`, `a1-c3`, `rank 2`, `files a-c` or `last rank`"),
        };
        let zones = self.zones.keys().map(String::as_str);
        let known: Vec<&str> = zones.chain(phrases.iter().copied()).collect();
        let name = fold(text);
        let fix = match nearest(&name, &known).filter(|&meant| meant != name) {
            Some(meant) => format!("Did you mean `{}`?", meant.replace('-', " ")),
            None => format!("Name a zone, or write cells like {examples}. Put several in a list."),
        };
        Complaint::new(format!("`{text}` is not a cell or a zone of this board"), fix)
    }
}

fn minmax(one: i32, other: i32) -> [i32; 2] {
    [one.min(other), one.max(other)]
}
