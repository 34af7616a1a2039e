//! Where files and ranks are added and taken away when a board changes size.
//!
//! What stands in the middle stays in the middle, and what stands by an edge stays by it. Empty
//! lines go before lines that hold something.

use boardwright_rules::Place;
use std::collections::BTreeSet;

/// For the files and for the ranks, the old line that each new one was, if it was any.
pub struct Stretch([Vec<Option<i32>>; 2]);

impl Stretch {
    /// `used` has the files, and the ranks, that hold something.
    pub fn new(old: Place, new: Place, used: &[BTreeSet<i32>; 2]) -> Stretch {
        Stretch([0, 1].map(|axis| {
            let mut lines: Vec<_> = (0..old[axis]).map(Some).collect();
            while lines.len() != new[axis] as usize {
                let is_used = |line: &Option<i32>| line.is_some_and(|it| used[axis].contains(&it));
                let is_used: Vec<bool> = lines.iter().map(is_used).collect();
                let is_growing = lines.len() < new[axis] as usize;
                match is_growing {
                    true => lines.insert(seam(&is_used, axis, true), None),
                    false => _ = lines.remove(seam(&is_used, axis, false)),
                }
            }
            lines
        }))
    }

    /// What is left of a rectangle, by its lowest and highest corners.
    pub fn carry(&self, [low, high]: [Place; 2]) -> Option<[Place; 2]> {
        let [across, up] = [0, 1].map(|axis| {
            let is_inside =
                |line: &Option<i32>| line.is_some_and(|it| (low[axis]..=high[axis]).contains(&it));
            let lines = &self.0[axis];
            lines.iter().position(is_inside).zip(lines.iter().rposition(is_inside))
        });
        let ((left, right), (bottom, top)) = across.zip(up)?;
        Some([[left, bottom], [right, top]].map(|corner| corner.map(|line| line as i32)))
    }
}

/// Where to add a line or take one away: beside the run of used lines in the middle, on each side
/// in turn.
fn seam(is_used: &[bool], axis: usize, is_growing: bool) -> usize {
    let (count, middle) = (is_used.len(), is_used.len() / 2);
    let is_even = count % 2 == 0;
    let low = middle - is_used[..middle].iter().rev().take_while(|&&it| it).count();
    let high = middle + is_used[middle..].iter().take_while(|&&it| it).count();
    // Armies that fill the board still keep to their own ends.
    let is_crowded = low == 0 && high == count;
    if !is_even && !is_used[middle] || is_crowded && axis == 1 {
        return middle;
    }
    match (is_growing, is_even) {
        (true, true) => high,
        (true, false) => low,
        (false, true) if low > 0 => low - 1,
        (false, _) if high < count => high,
        (false, false) if low > 0 => low - 1,
        (false, true) => 0,
        (false, false) => count - 1,
    }
}
