//! The names that a draft's settings can choose among.

use crate::Draft;
use boardwright_rules::{Layout, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Offered wherever the board has such cells, before its ranks and files.
const PHRASES: [&str; 14] = [
    "last rank",
    "first rank",
    "first file",
    "last file",
    "first 2 ranks",
    "last 2 ranks",
    "dark squares",
    "light squares",
    "edges",
    "corners",
    "edges without corners",
    "lines",
    "boxes",
    "all",
];

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Vocabulary {
    Piece,
    /// A zone, or a phrase for some cells.
    Region,
    Cell,
    /// A file's letter.
    File,
}

/// A draft's names, for each vocabulary.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Names {
    pub piece: Vec<String>,
    pub region: Vec<String>,
    pub cell: Vec<String>,
    pub file: Vec<String>,
}

impl Draft {
    pub fn names(&self) -> Names {
        Names::of(self.values(), self.rules())
    }
}

impl Names {
    pub(crate) fn of(values: &Value, rules: Option<&Rules>) -> Names {
        let layout = rules.map(Rules::layout);
        let cells = layout.iter().flat_map(|layout| &layout.cells);
        Names {
            piece: keys(&values["pieces"]),
            region: [keys(&values["board"]["zones"]), layout.map(phrases).unwrap_or_default()]
                .concat(),
            cell: cells.map(|cell| cell.name.clone()).collect(),
            file: layout.map(files).unwrap_or_default(),
        }
    }

    pub fn list(&self, of: Vocabulary) -> &[String] {
        match of {
            Vocabulary::Piece => &self.piece,
            Vocabulary::Region => &self.region,
            Vocabulary::Cell => &self.cell,
            Vocabulary::File => &self.file,
        }
    }
}

pub(crate) fn keys(table: &Value) -> Vec<String> {
    table.as_object().into_iter().flat_map(|table| table.keys().cloned()).collect()
}

fn files(layout: &Layout) -> Vec<String> {
    ('a'..='z').take(layout.size[0] as usize).map(String::from).collect()
}

fn phrases(layout: &Layout) -> Vec<String> {
    let ranks = (1..=layout.size[1]).map(|rank| format!("rank {rank}"));
    let files = files(layout).into_iter().map(|file| format!("file {file}"));
    let phrases = PHRASES.map(String::from).into_iter().chain(ranks).chain(files);
    phrases.filter(|phrase| layout.region(phrase).is_some()).collect()
}
