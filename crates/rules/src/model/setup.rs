//! The `setup` table.

use super::{Cells, settings};
use indexmap::IndexMap;

settings! {
    /// Where the pieces start. Each table gives cells by piece name.
    pub struct Setup {
        /// The first side's pieces, which the second side also gets on the matching cells.
        #[schemars(title = "Both sides")]
        both: IndexMap<String, Cells>,
        /// Pieces of the first side alone.
        #[schemars(title = "First side")]
        first: IndexMap<String, Cells>,
        /// Pieces of the second side alone, on exactly the cells given.
        #[schemars(title = "Second side")]
        second: IndexMap<String, Cells>,
        /// Pieces of neither side.
        #[schemars(title = "Neither side")]
        neutral: IndexMap<String, Cells>,
        /// Pieces that start off the board.
        #[schemars(title = "In hand")]
        hand: Hands,
    }
}

settings! {
    /// Pieces that start in hand. Each table gives a number by piece name.
    pub struct Hands {
        /// What each side holds.
        #[schemars(title = "Both sides")]
        both: IndexMap<String, u8>,
        /// What the first side holds, in place of the number under `both`.
        #[schemars(title = "First side")]
        first: IndexMap<String, u8>,
        /// What the second side holds, in place of the number under `both`.
        #[schemars(title = "Second side")]
        second: IndexMap<String, u8>,
    }
}
