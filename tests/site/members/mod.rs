//! Accounts, saved drafts, shared links and published games.

mod accounts;
pub mod browser;
mod drafts;
mod publishing;
mod removal;
mod scores;
mod throttling;
