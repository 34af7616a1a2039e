//! The outline of a board: its edges and corners, and the ways in which it can be mirrored.

use super::{Layout, Place};
use crate::model::Shape;
use boardwright_core::{Cell, Side};
use itertools::Itertools;

/// A way to pair each place with another, or with itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mirror {
    /// Each place is its own image.
    Same,
    /// The place that is to the second side what this one is to the first.
    Facing,
    /// Files become ranks, and ranks files.
    Diagonal,
}

impl Layout {
    /// Each edge or corner by itself, if `name` is one of the phrases for all of them.
    pub fn outline_parts(&self, name: &str) -> Option<Vec<Vec<Cell>>> {
        let parts: Vec<Vec<Cell>> = match name {
            "edges" => self.edges(),
            "corners" => self.corner_cells().into_iter().map(|corner| vec![corner]).collect(),
            "edges-without-corners" => {
                let (mut edges, corners) = (self.edges(), self.corner_cells());
                edges.iter_mut().for_each(|edge| edge.retain(|cell| !corners.contains(cell)));
                edges.into_iter().filter(|edge| !edge.is_empty()).collect()
            }
            _ => return None,
        };
        Some(parts).filter(|parts| !parts.is_empty() && self.shape != Shape::Dots)
    }

    /// The outermost rows of two or more cells along each axis that is not joined.
    fn edges(&self) -> Vec<Vec<Cell>> {
        let is_slanted = self.shape == Shape::Hexes && self.wraps == [false; 2];
        let axes = [([1, 0], !self.wraps[0]), ([0, 1], !self.wraps[1]), ([1, 1], is_slanted)];
        let ends =
            axes.into_iter().filter(|&(_, is_open)| is_open).flat_map(|([across, up], _)| {
                let height = move |&cell: &Cell| {
                    let [column, row] = self.place(cell);
                    across * column + up * row
                };
                [self.all().min_set_by_key(height), self.all().max_set_by_key(height)]
            });
        ends.filter(|edge| edge.len() > 1).unique().collect()
    }

    fn corner_cells(&self) -> Vec<Cell> {
        self.edges().into_iter().flatten().duplicates().sorted().collect()
    }

    pub fn image(&self, mirror: Mirror, cell: Cell) -> Option<Cell> {
        let place @ [column, row]: Place = self.place(cell);
        self.cell_at(match mirror {
            Mirror::Same => place,
            Mirror::Facing => self.seen_by(Side::Second, place),
            Mirror::Diagonal => [row, column],
        })
    }
}
