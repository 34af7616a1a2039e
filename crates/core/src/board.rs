//! Cells, directions and zones.

use crate::{Cell, Direction, PerSide};
use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Board {
    /// Sorted by row, then column. Holes are simply absent.
    pub cells: Vec<CellInfo>,
    /// For each [`Direction`] and side, where each cell leads. A leap is a direction too. No cell
    /// leads to itself, and no two lead to the same cell.
    pub directions: Vec<PerSide<Vec<Option<Cell>>>>,
    /// For each [`Zone`](crate::Zone) and side, its cells.
    pub zones: Vec<PerSide<Vec<Cell>>>,
    /// The directions in which cells touch: eight for squares, six for hexes, a graph's links.
    pub neighbours: Vec<Direction>,
    #[serde(skip)]
    pub drawing: Drawing,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct CellInfo {
    /// Lower-case letters and digits, starting with a letter and ending with a digit.
    #[serde(skip)]
    pub name: String,
    /// The cell's place in a position's text, counted from 0 at the first side's bottom left.
    #[serde(skip)]
    pub column: u16,
    #[serde(skip)]
    pub row: u16,
    /// Where its centre is drawn, with y upward and neighbours about 1 apart.
    #[serde(skip)]
    pub position: [f32; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drawing {
    #[default]
    Squares,
    Hexes,
    /// Points joined by lines to their neighbours.
    Graph,
    /// The edges and faces of a grid of dots: a face has an odd column and an odd row.
    Dots,
}
