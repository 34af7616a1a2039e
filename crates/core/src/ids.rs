//! Indexes into the lists of a [`Core`](crate::Core).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($number:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, JsonSchema)]
        // A rule file gives the name, which its reader turns into the index.
        #[schemars(with = "String")]
        pub struct $name(pub $number);

        impl $name {
            #[inline(always)]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// A cell of the board.
    Cell(u16);
    /// A kind of piece.
    Kind(u8);
    /// A direction of the board, as the subject sees it.
    Direction(u16);
    /// A fixed set of cells, as the subject sees it.
    Zone(u16);
    /// A label that cells can carry.
    Mark(u8);
    /// A number that each side keeps.
    Counter(u8);
    /// A point within a move. Every move starts at stage 0.
    Stage(u8);
    /// The rule that a primitive came from, for naming it to people.
    Rule(u16);
}

/// One of the two players, by who moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    #[default]
    First,
    Second,
}

/// A value for each side, in the order of [`Side::index`].
pub type PerSide<T> = [T; 2];

impl Side {
    pub const BOTH: PerSide<Side> = [Side::First, Side::Second];

    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    #[inline(always)]
    pub const fn other(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }
}
