//! The names that a draft's settings can choose among.

use crate::Draft;
use boardwright_rules::model::Shape;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Vocabulary {
    Piece,
    /// A zone, or a phrase for some cells.
    Region,
    Cell,
}

/// A draft's names, for each vocabulary.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Names {
    pub piece: Vec<String>,
    pub region: Vec<String>,
    pub cell: Vec<String>,
}

impl Draft {
    pub fn names(&self) -> Names {
        let cells = self.rules().into_iter().flat_map(|rules| &rules.core().board.cells);
        let mut region = keys(&self.values()["board"]["zones"]);
        region.extend(self.rules().into_iter().flat_map(|rules| phrases(&rules.model().board)));
        Names {
            piece: keys(&self.values()["pieces"]),
            region,
            cell: cells.map(|cell| cell.name.clone()).collect(),
        }
    }
}

pub(crate) fn keys(table: &Value) -> Vec<String> {
    table.as_object().into_iter().flat_map(|table| table.keys().cloned()).collect()
}

fn phrases(board: &boardwright_rules::model::Board) -> Vec<String> {
    let edges = ["last rank", "first rank", "first file", "last file", "all"];
    let bands = ["rank 2", "first 2 ranks", "last 2 ranks"];
    let bands = if board.size[1] > 2 { &bands[..] } else { &[] };
    let phrases = match board.shape {
        Shape::Dots => vec!["all", "lines", "boxes"],
        Shape::Graph => edges.into(),
        Shape::Hexes => [&edges, bands].concat(),
        Shape::Squares => [&edges, bands, &["dark squares", "light squares"]].concat(),
    };
    phrases.into_iter().map(String::from).collect()
}
