//! Games that nobody has designed. Each must be refused with a reason, or else play soundly.
//!
//! `GAME_SEEDS=0..5000` tries other seeds than the usual few.

mod boards;
mod cards;
mod core_tables;
mod examination;
mod inventor;
mod limits;
mod pieces;
mod pruning;
#[path = "../../../../tests/suite/twins.rs"]
mod twins;

use inventor::Inventor;
use serde_json::Value;
use std::ops::Range;

const USUAL_SEEDS: Range<u64> = 0..20;

#[test]
fn mixes_of_cards_play_soundly() {
    try_seeds(Inventor::card_game);
}

#[test]
fn games_of_check_play_soundly() {
    try_seeds(Inventor::royal_game);
}

#[test]
fn home_rank_games_play_soundly() {
    try_seeds(Inventor::home_rank_game);
}

#[test]
fn core_tables_play_soundly() {
    try_seeds(Inventor::core_game);
}

fn seeds() -> Range<u64> {
    let Ok(range) = std::env::var("GAME_SEEDS") else { return USUAL_SEEDS };
    let (first, end) = range.split_once("..").expect("a range such as 0..5000");
    first.parse().unwrap()..end.parse().unwrap()
}

fn try_seeds(invent: fn(&Inventor) -> Value) {
    let (mut played, mut failed) = (0, Vec::new());
    for seed in seeds() {
        println!("seed {seed}");
        let inventor = Inventor::new(seed);
        let Some(file) = pruning::until_accepted(invent(&inventor), &inventor) else { continue };
        println!("{file}");
        played += 1;
        if let Some(fault) = examination::fault(&file) {
            println!("fault: {fault}");
            let (smallest, fault) = pruning::smallest_with(file, fault);
            println!("reduced: {smallest}\n{fault}");
            failed.push(seed);
        }
    }
    println!("played {played}");
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
    assert!(played * 2 >= seeds().count(), "too many games are refused");
}
