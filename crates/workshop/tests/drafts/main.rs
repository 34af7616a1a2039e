//! Editing and reviewing drafts, as the designer does.

mod bounds;
mod cards;
mod comparing;
mod editing;
mod library;
mod problems;
mod random_edits;
mod starts;
mod support;
