//! A position that the reader can play from, and what the text says of it.

use serde::{Deserialize, Deserializer};

/// Lists of moves and of cells are written as one string, with spaces between.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Diagram {
    /// A library id.
    pub game: String,
    /// Without it, the game's start.
    pub position: Option<String>,
    /// Played from `position` to reach what is shown.
    #[serde(default, deserialize_with = "words")]
    pub moves: Vec<String>,
    /// The cells to draw the eye to.
    #[serde(default, deserialize_with = "words")]
    pub marked: Vec<String>,
    /// From one cell to another.
    #[serde(default)]
    pub arrows: Vec<[String; 2]>,
    /// Plain text.
    pub caption: String,
    pub claims: Vec<Claim>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Claim {
    /// Played from the position shown before the fact is tested.
    #[serde(default, deserialize_with = "words")]
    pub after: Vec<String>,
    #[serde(flatten)]
    pub fact: Fact,
}

/// Sides go by their names in the game. `within` counts the side's own moves, against any defence.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Fact {
    /// Each of these moves is legal.
    Legal(#[serde(deserialize_with = "words")] Vec<String>),
    /// None of these moves is legal.
    Illegal(#[serde(deserialize_with = "words")] Vec<String>),
    /// These are all the legal moves.
    Only(#[serde(deserialize_with = "words")] Vec<String>),
    /// It is this side's turn.
    ToMove(String),
    /// The latest move took or turned this many pieces.
    Captured(usize),
    /// The first side's score and the second's.
    Score([u32; 2]),
    /// `1-0`, `0-1`, `1/2-1/2`, or `*` while the game goes on.
    Result(String),
    /// With best play, how many more pieces the first side ends with than the second.
    Margin(i32),
    Wins {
        side: String,
        within: u32,
    },
    CannotWin {
        side: String,
        within: u32,
    },
    /// The side comes out this many pieces better off, counting just one kind if it is given, once
    /// the other side has answered its last move.
    Gains {
        side: String,
        pieces: i32,
        kind: Option<String>,
        within: u32,
    },
    /// The side gets a piece on to one of the cells.
    Occupies {
        side: String,
        #[serde(deserialize_with = "words")]
        cells: Vec<String>,
        within: u32,
    },
}

fn words<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    Ok(String::deserialize(deserializer)?.split_whitespace().map(str::to_owned).collect())
}
