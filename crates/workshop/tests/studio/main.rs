//! Gestures, checked against what the engine then plays.

mod boards;
mod graphs;
mod pieces;
mod scribbles;
mod setups;
mod support;
mod teaching;
