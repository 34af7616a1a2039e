//! Cell sets, conditions and counts, compiled to operations on whole bitboards.

mod compile;
mod condition;
mod groups;
mod lines;
mod runs;
mod set;
mod term;

pub use condition::{Tally, Test};
pub use set::SetCode;
pub(crate) use term::Term;
