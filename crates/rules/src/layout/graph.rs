//! Boards made of points and lines.

use super::{Layout, Links, Place, read_place};
use crate::limits;
use crate::model::Board;
use crate::names::fold;
use crate::problem::Complaint;
use itertools::Itertools;

/// The places along each sound line.
pub fn read_lines(
    board: &Board,
    mut report: impl FnMut(Option<&str>, Complaint),
) -> Vec<Vec<Place>> {
    let mut lines = Vec::new();
    for names in &board.lines {
        let mut line = Vec::new();
        for name in names {
            let is_in_range = |place: &Place| (0..limits::RANKS.into()).contains(&place[1]);
            match read_place(&fold(name)).filter(is_in_range) {
                Some(place) if line.contains(&place) => {
                    let message = format!("a line passes through `{name}` twice");
                    report(Some(name), Complaint::new(message, "Split it into two lines."));
                }
                Some(place) => line.push(place),
                None => {
                    let fix =
                        format!("Use a letter and a number up to {}, like `d2`.", limits::RANKS);
                    report(Some(name), Complaint::new(format!("`{name}` is not a point"), fix));
                }
            }
        }
        lines.push(line);
    }
    lines
}

/// Sorts the lines into as few directions as come easily. Lines that share a direction share no
/// point, so that a straight run never strays from one line to another.
pub fn tracks(layout: &Layout, lines: &[Vec<Place>]) -> Vec<Links> {
    let no_links = || vec![None; layout.cells.len()];
    let mut tracks: Vec<[Links; 2]> = Vec::new();
    for line in lines {
        let points: Vec<_> = line.iter().map(|&place| layout.cell_at(place)).collect();
        let is_clear = |track: &[Links; 2]| {
            points.iter().flatten().all(|cell| track.iter().all(|way| way[cell.index()].is_none()))
        };
        let index = tracks.iter().position(is_clear).unwrap_or_else(|| {
            tracks.push([no_links(), no_links()]);
            tracks.len() - 1
        });
        let [onward, back] = &mut tracks[index];
        for (from, to) in points.iter().tuple_windows().filter_map(|(from, to)| from.zip(*to)) {
            onward[from.index()] = Some(to);
            back[to.index()] = Some(from);
        }
        if tracks.len() > boardwright_core::limits::DIRECTIONS {
            break;
        }
    }
    tracks.into_flattened()
}
