//! Sets of cells in a few words.

use super::{Words, and_list};
use crate::layout::{Area, file_letter, place_name};
use crate::model::{Cells, Shape};
use crate::names::fold;
use boardwright_core::{Cell, Side};
use itertools::Itertools;

/// Cells that would take more letters than this to list are given as the file writes them.
const LONGEST_LIST: usize = 160;

impl Words<'_> {
    /// The cells of a setting, for both sides: "rank 2 (rank 7 for Black)".
    pub fn cells(&self, cells: &Cells) -> String {
        self.zone_name(cells).unwrap_or_else(|| {
            let area = self.layout.area(cells, |_, _| {});
            let listed = self.area(&area);
            if listed.len() <= LONGEST_LIST {
                return listed;
            }
            let written = and_list(cells.iter().map(|region| region.0.to_lowercase()).unique());
            match area[0] == area[1] {
                true => written,
                false => format!(
                    "{written} (the matching {} for {})",
                    self.cell_plural(),
                    self.side(Side::Second)
                ),
            }
        })
    }

    /// The same with its preposition: "on rank 2", "in the palace".
    pub fn within(&self, cells: &Cells) -> String {
        format!(
            "{} {}",
            if self.zone_name(cells).is_some() { "in" } else { "on" },
            self.cells(cells)
        )
    }

    /// A sentence, after a space, on cells that help to trap a piece. Nothing if there are none.
    pub fn hostility(&self, hostile: &Cells) -> String {
        match hostile.is_empty() {
            true => String::new(),
            false => format!(
                " While empty, {} can take the place of a trapping piece.",
                self.cells(hostile)
            ),
        }
    }

    /// The cells of a setting exactly as they are given.
    pub fn exact_cells(&self, cells: &Cells) -> String {
        self.set(&self.layout.area(cells, |_, _| {})[0])
    }

    fn zone_name(&self, cells: &Cells) -> Option<String> {
        let name = fold(&cells.iter().exactly_one().ok()?.0);
        let owner = match self.layout.zones.get(&name) {
            Some([first, second]) if first != second => "its own",
            Some(_) => "the",
            None if self.is_dots() && ["lines", "boxes"].contains(&name.as_str()) => "the",
            None => return None,
        };
        Some(format!("{owner} {}", name.replace('-', " ")))
    }

    pub fn area(&self, [first, second]: &Area) -> String {
        match first == second {
            true => self.set(first),
            false => format!(
                "{} ({} for {})",
                self.set(first),
                self.set(second),
                self.side(Side::Second)
            ),
        }
    }

    pub fn set(&self, cells: &[Cell]) -> String {
        let layout = self.layout;
        let listed = || and_list(cells.iter().map(|&cell| layout.name(cell)));
        let bounds =
            |axis: usize| cells.iter().map(|&it| layout.place(it)[axis]).minmax().into_option();
        let (Some(files), Some(ranks)) = (bounds(0), bounds(1)) else {
            return format!("no {}", self.cell());
        };
        if cells.len() == layout.cells.len() {
            return "the whole board".to_owned();
        }
        for phrase in ["dark squares", "light squares", "edges"] {
            if layout.pattern(&fold(phrase)).is_some_and(|all| all == cells && all.len() > 4) {
                return format!("the {phrase}");
            }
        }
        let count_within = |files: (i32, i32), ranks: (i32, i32)| {
            let places = (files.0..=files.1).cartesian_product(ranks.0..=ranks.1);
            places.filter_map(|place| layout.cell_at(place.into())).count()
        };
        let fills = |files, ranks| count_within(files, ranks) == cells.len();
        let band = |noun: &str, (low, high): (i32, i32), name: fn(i32) -> String| match high - low {
            0 => format!("{noun} {}", name(low)),
            1 => format!("{noun}s {} and {}", name(low), name(high)),
            _ => format!("{noun}s {} to {}", name(low), name(high)),
        };
        if cells.len() < 3 || matches!(layout.shape, Shape::Dots | Shape::Graph) {
            listed()
        } else if fills((0, layout.size[0] - 1), ranks) {
            band("rank", ranks, |row| (row + 1).to_string())
        } else if fills(files, (0, layout.size[1] - 1)) {
            band("file", files, |column| file_letter(column).to_string())
        } else if fills(files, ranks) && cells.len() > 4 {
            let [one, other] = [[files.0, ranks.0], [files.1, ranks.1]].map(place_name);
            format!("the block from {one} to {other}")
        } else {
            listed()
        }
    }
}
