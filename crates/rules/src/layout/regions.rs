//! From the words for cells to the cells.

use super::{Layout, Place, place_name, read_file, read_place, read_rank};
use crate::model::{Cells, Shape};
use crate::names::{fold, nearest};
use crate::problem::Complaint;
use boardwright_core::{Cell, PerSide, Side};
use itertools::Itertools;

/// Sorted cells for each side.
pub type Area = PerSide<Vec<Cell>>;

const PHRASES: [&str; 7] =
    ["all", "dark-squares", "light-squares", "first-rank", "last-rank", "first-file", "last-file"];

impl Layout {
    /// The cells of all the sound regions.
    pub fn area(&self, regions: &Cells, mut report: impl FnMut(&str, Complaint)) -> Area {
        let mut is_named = Side::BOTH.map(|_| vec![false; self.cells.len()]);
        for text in regions.iter().map(|region| &region.0).unique() {
            let area = self.region(text).map_err(|fault| report(text, fault)).unwrap_or_default();
            for (is_named, cells) in is_named.iter_mut().zip(area) {
                cells.iter().for_each(|cell| is_named[cell.index()] = true);
            }
        }
        is_named.map(|is_named| self.all().filter(|cell| is_named[cell.index()]).collect())
    }

    pub fn region(&self, text: &str) -> Result<Area, Complaint> {
        let name = fold(text);
        if let Some(zone) = self.zones.get(&name) {
            return Ok(zone.clone());
        }
        if let Some(cells) = self.pattern(&name) {
            return Ok([cells.clone(), cells]);
        }
        let corners = match self.shape {
            Shape::Dots => {
                let cell = self.all().find(|&cell| self.name(cell) == name);
                cell.map(|cell| [self.place(cell); 2])
            }
            _ => self.corners(text),
        };
        let [one, other] = corners.ok_or_else(|| self.unknown(text))?;
        let is_inside =
            |place: Place| (0..2).all(|axis| (0..self.size[axis]).contains(&place[axis]));
        if !is_inside(one) || !is_inside(other) {
            let last = place_name(self.size.map(|count| count - 1));
            let fix = format!("The board runs from a1 to {last}.");
            return Err(Complaint::new(format!("`{text}` is off the board"), fix));
        }
        let span = |axis: usize| one[axis].min(other[axis])..=one[axis].max(other[axis]);
        let area: Area = Side::BOTH.map(|side| {
            let places = span(0).cartesian_product(span(1)).map(Place::from);
            places.filter_map(|place| self.cell_at(self.seen_by(side, place))).sorted().collect()
        });
        if area[0].is_empty() {
            let distance = |&cell: &Cell| {
                let place = self.place(cell);
                (place[0] - one[0]).abs() + (place[1] - one[1]).abs()
            };
            let near = self.all().min_by_key(distance).map_or("", |cell| self.name(cell));
            let fix = format!("The nearest cell is {near}.");
            return Err(Complaint::new(format!("the board has no cell at `{text}`"), fix));
        }
        Ok(area)
    }

    /// A region that is the same for both sides.
    fn pattern(&self, name: &str) -> Option<Vec<Cell>> {
        let parity = match (self.shape, name) {
            (_, "all") => return Some(self.all().collect()),
            (Shape::Squares, "dark-squares") | (Shape::Dots, "boxes") => 0,
            (Shape::Squares, "light-squares") | (Shape::Dots, "lines") => 1,
            _ => return None,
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
