//! Cell sets, conditions and counts, compiled to operations on whole bitboards.

mod compile;
mod condition;
mod count;
mod groups;
mod lines;
mod runs;
mod set;
mod term;

pub use condition::Test;
pub use count::Tally;
pub use set::SetCode;
pub(crate) use term::Term;
