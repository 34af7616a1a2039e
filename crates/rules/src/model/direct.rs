//! The `core` table. Its names become indexes before it is given these types.

use super::{Cells, settings};
use boardwright_core::{Action, Count, Effect, Ending, Filter, Lasts};
use indexmap::IndexMap;

/// What a file calls stage 0.
pub const FIRST_STAGE: &str = "start";

settings! {
    /// Rules in the core's own terms. They are added after the cards, which do not change them.
    pub struct Direct {
        /// Labels that cells can carry, by name.
        marks: IndexMap<String, NamedMark>,
        /// Numbers that each side keeps, by name, each with its two starting values.
        counters: IndexMap<String, [i16; 2]>,
        /// More sorts of step that a side may take.
        actions: Vec<Action>,
        /// What happens once a move's last step is taken.
        closing: Vec<Effect>,
        /// Only the moves that end with the highest count are legal.
        most: Option<Count>,
        /// Breaks ties in `most`: the move that raises this count at an earlier step is the higher.
        soonest: Option<Count>,
        /// Conditions that every move must leave true.
        filters: Vec<Filter>,
        /// More ways for the game to end.
        endings: Vec<Ending>,
    }
}

settings! {
    /// A label that cells can carry.
    pub struct NamedMark {
        /// When it comes off by itself.
        lasts: Lasts,
        /// The cells that carry it at the start.
        start: Cells,
    }
}
