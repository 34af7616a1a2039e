//! Evaluation and search for any game.
#![allow(unused)]
use boardwright_core::*;
use boardwright_engine::*;

/// Raised whenever a player may choose differently, since stored scores rest on it.
pub const VERSION: u32 = 1;
/// Values at least this far from zero are forced wins or losses.
pub const DECIDED: i32 = 29_000;

/// What the rules imply about a game's positions. Cheap to clone, and shared between threads.
#[derive(Clone)]
pub struct Knowledge(Game);
impl Knowledge {
    pub fn new(game: &Game) -> Knowledge {
        todo!()
    }
    /// What a piece is worth as material, if anything.
    pub fn piece_value(&self, kind: Kind) -> i32 {
        todo!()
    }
    /// The worth of the least valuable piece, or `None` where pieces have no material worth.
    pub fn cheapest_piece(&self) -> Option<i32> {
        todo!()
    }
    /// The first side's material less the second's, hands included.
    pub fn material_edge(&self, game: &Match) -> i32 {
        todo!()
    }
    /// The evaluation without search, for the side to move.
    pub fn evaluate(&self, game: &Match) -> i32 {
        todo!()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    Random,
    Greedy,
    Searcher { budget: u64 },
}

pub struct Choice {
    pub chosen: Move,
    /// For the side that moves. The random player gives 0.
    pub value: i32,
    pub positions: u64,
}

/// One player for one game. Its choices follow from the rules, its style, its seed and the
/// positions that it has been asked about.
pub struct Player(Knowledge);
impl Player {
    pub fn new(knowledge: &Knowledge, style: Style, seed: u64) -> Player {
        todo!()
    }
    /// `None` once the game is over.
    pub fn choose(&mut self, game: &Match) -> Option<Choice> {
        todo!()
    }
    /// Also stops early once `stop` says so.
    pub fn choose_until(&mut self, game: &Match, stop: &dyn Fn() -> bool) -> Option<Choice> {
        todo!()
    }
}

pub struct Probe {
    /// Each legal move, or a seeded sample where there are very many, valued for the mover.
    pub moves: Vec<(Move, i32)>,
    pub positions: u64,
}
/// Values moves to one depth, the deepest that `budget` positions allow.
pub fn probe(knowledge: &Knowledge, game: &Match, budget: u64, seed: u64) -> Probe {
    todo!()
}
