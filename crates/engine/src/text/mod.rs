//! A position as one line of text, which for the chess family is FEN.
//!
//! The fields are the rows with any hands, the side to move, lettered marks, the first mark that
//! lasts one step, moves without progress, and the move number. Anything else follows as
//! `name=value`.

mod read;
mod write;

use crate::position::Plane;
use crate::{Bits, Occupant, Position, Rules};
use boardwright_core::{Cell, Core, Lasts, Side};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct PositionError(String);

fn symbol(core: &Core, piece: Occupant) -> String {
    let upper = &core.kinds[piece.kind().index()].symbol;
    let lower = upper.to_lowercase();
    match (piece.owner(), *upper == lower) {
        (Some(Side::First), false) | (None, true) => upper.clone(),
        (Some(Side::Second), false) => lower,
        (None, false) => format!("!{upper}"),
        (Some(Side::First), true) => format!("^{upper}"),
        (Some(Side::Second), true) => format!("_{upper}"),
    }
}

/// The cells by row from the top, then by column, with `None` for holes.
fn rows(core: &Core) -> Vec<Vec<Option<usize>>> {
    let cells = &core.board.cells;
    let size = |extent: Option<u16>| extent.map_or(0, |last| usize::from(last) + 1);
    let (columns, rows) = (cells.iter().map(|c| c.column).max(), cells.iter().map(|c| c.row).max());
    let mut grid = vec![vec![None; size(columns)]; size(rows)];
    for (index, cell) in cells.iter().enumerate() {
        grid[usize::from(cell.row)][usize::from(cell.column)] = Some(index);
    }
    grid.reverse();
    grid
}

/// The mark that has the fourth field.
fn passing_mark(core: &Core) -> Option<usize> {
    core.marks.iter().position(|mark| mark.lasts == Lasts::OneStep && mark.letters.is_empty())
}

/// Each letter of the third field, with its mark and cell.
fn letters(core: &Core) -> impl Iterator<Item = (char, usize, Cell)> {
    let marks = core.marks.iter().enumerate();
    marks.flat_map(|(index, mark)| {
        mark.letters.iter().map(move |&(cell, letter)| (letter, index, cell))
    })
}

/// A name as it is written before `=`.
fn field_name(name: &str) -> String {
    name.to_lowercase().replace(|c: char| c.is_whitespace() || c == '=', "-")
}

/// The number of moves that the side to move and the move number suggest.
fn moves_implied(number: u32, side: Side) -> u32 {
    number.saturating_sub(1).saturating_mul(2).saturating_add(side.index() as u32)
}

impl<const W: usize> Rules<W> {
    /// Puts a mark on the cells that a text gives and on those that follow from them.
    fn mark_with_implied(&self, position: &mut Position<W>, mark: usize, given: Bits<W>) {
        let plane: Plane = self.mark_plane(mark);
        position.set_marked(plane, given);
        let implied = self.sides[position.side().index()].implied_marks[mark].cells(self, position);
        position.set_marked(plane, given | implied);
    }
}
