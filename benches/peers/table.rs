//! One section's figures, and whether they meet their targets.

use comfy_table::{CellAlignment, presets::ASCII_MARKDOWN};
use std::fmt;

pub struct Table {
    title: &'static str,
    rows: comfy_table::Table,
    notes: Vec<String>,
}

impl Table {
    pub fn new(title: &'static str, headings: &[&str]) -> Table {
        let mut rows = comfy_table::Table::new();
        rows.load_style(ASCII_MARKDOWN).set_header(headings);
        for column in rows.column_iter_mut().skip(1) {
            column.set_cell_alignment(CellAlignment::Right);
        }
        Table { title, rows, notes: Vec::new() }
    }

    /// For figures that must each stay under a limit.
    #[cfg(feature = "site")]
    pub fn of_limits(title: &'static str) -> Table {
        Table::new(title, &["Figure", "Found", "Target"])
    }

    #[cfg(feature = "site")]
    pub fn limit_row(&mut self, name: String, found: impl Into<Option<f64>>, most: f64) {
        let found = found.into();
        let verdict = target(&format!("under {most}"), found.map(|found| found < most));
        self.row([name, figure(found, 1), verdict]);
    }

    pub fn row(&mut self, cells: impl Into<Vec<String>>) {
        self.rows.add_row(cells.into());
    }

    /// For a table whose last two columns are the ratio and the target.
    pub fn mean_row(&mut self, ratios: &[f64], least: f64) {
        let mean = geometric_mean(ratios);
        let mut cells = vec![format!("geometric mean of {}", ratios.len())];
        cells.resize(self.rows.column_count() - 2, String::new());
        cells.extend([figure(mean, 2), ratio_target(mean, least)]);
        self.row(cells);
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "## {}\n\n{}", self.title, self.rows)?;
        self.notes.iter().try_for_each(|note| writeln!(formatter, "\n{note}"))
    }
}

/// A dash stands for a figure that was not taken.
pub fn figure(value: impl Into<Option<f64>>, decimals: usize) -> String {
    value.into().map_or("-".to_owned(), |value| format!("{value:.decimals$}"))
}

/// A target, and whether it is met, if that is known.
pub fn target(wanted: &str, is_met: Option<bool>) -> String {
    match is_met {
        Some(true) => format!("{wanted}: met"),
        Some(false) => format!("{wanted}: MISSED"),
        None => wanted.to_owned(),
    }
}

pub fn ratio_target(ratio: Option<f64>, least: f64) -> String {
    target(&format!("{least}x"), ratio.map(|ratio| ratio >= least))
}

pub fn geometric_mean(values: &[f64]) -> Option<f64> {
    let logs = values.iter().map(|value| value.ln());
    (!values.is_empty()).then(|| (logs.sum::<f64>() / values.len() as f64).exp())
}
