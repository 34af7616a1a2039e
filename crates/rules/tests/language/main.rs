//! The rule language as a whole. Each card has its own tests in its own file.

mod appearance;
mod boards;
mod core_section;
mod documents;
mod english;
mod extending;
mod limits;
mod mutation;
mod problems;
mod support;
