//! The pages, read as a visitor would. Their scores are made up, so the stored ones do not matter.

mod content;
mod links;
mod scores;
mod support;
