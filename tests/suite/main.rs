//! Tests of the whole product. They share one binary because linking is slow.

mod command_line;
mod controls;
mod endings;
mod examination;
mod oracles;
mod players;
mod rule_cases;
mod runaway;
mod scores;
mod support;
mod terminal_play;
