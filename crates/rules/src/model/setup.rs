//! The `setup` table.

use super::{Cells, settings};
use indexmap::IndexMap;

settings! {
    /// Where the pieces start. Each table gives cells by piece name.
    pub struct Setup {
        /// The first side's pieces, which the second side also gets on the matching cells.
        both: IndexMap<String, Cells>,
        /// Pieces of the first side alone.
        first: IndexMap<String, Cells>,
        /// Pieces of the second side alone, on exactly the cells given.
        second: IndexMap<String, Cells>,
        /// Pieces of neither side.
        neutral: IndexMap<String, Cells>,
        /// Pieces that start off the board.
        hand: Hands,
    }
}

settings! {
    /// Pieces that start in hand. Each table gives a number by piece name.
    pub struct Hands {
        /// What each side holds.
        both: IndexMap<String, u8>,
        /// What the first side holds, in place of the number under `both`.
        first: IndexMap<String, u8>,
        /// What the second side holds, in place of the number under `both`.
        second: IndexMap<String, u8>,
    }
}
