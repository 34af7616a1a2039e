//! The `listing` table.

use super::settings;

settings! {
    /// How a library lists the game.
    pub struct Listing {
        /// The day on which it joined the library, such as `"2027-01-02"`.
        added: String,
        /// A name shared by games that are shown on one page, such as "Mill".
        #[schemars(length(max = 80))]
        family: String,
        /// What tells it from the rest of its family, such as "Nine men".
        #[schemars(length(max = 40))]
        variant: String,
        /// Whether it is the game that stands for its family.
        leads: bool,
    }
}
