//! Positions, moves, endings and notation for any lowered game.
#![allow(unused)]
use boardwright_core::*;

/// Compiled rules. Cheap to clone, and shared between threads.
#[derive(Clone)]
pub struct Game(std::sync::Arc<Core>);
impl Game {
    pub fn new(core: Core) -> Game {
        todo!()
    }
    /// The same game on the general path alone, for comparing in tests.
    pub fn without_shortcuts(core: Core) -> Game {
        todo!()
    }
    pub fn core(&self) -> &Core {
        todo!()
    }
    pub fn start(&self) -> Match {
        todo!()
    }
    pub fn read_position(&self, text: &str) -> Result<Match, PositionError> {
        todo!()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step(u32);
/// One side's whole move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move(Vec<Step>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Option<Side>,
    pub cause: Cause,
}
impl Outcome {
    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn result(self) -> &'static str {
        todo!()
    }
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// An index into the core's endings.
    Ending(usize),
    /// The side to move has no move, and no ending says what that means.
    Stuck,
    /// The match's own move limit.
    MoveLimit,
}

/// Something that a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub rule: Rule,
    pub change: Change,
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Placed {
        piece: Piece,
        cell: Cell,
    },
    Moved {
        piece: Piece,
        from: Cell,
        to: Cell,
    },
    Captured {
        piece: Piece,
        cell: Cell,
    },
    /// Converted or promoted.
    Changed {
        was: Piece,
        now: Piece,
        cell: Cell,
    },
    EnteredHand {
        side: Side,
        kind: Kind,
    },
    Scored {
        side: Side,
        counter: Counter,
        points: i16,
    },
    Passed,
    MovesAgain,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct PositionError(String);
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct MoveError(String);
#[derive(Debug, thiserror::Error)]
#[error("too many moves")]
pub struct TooManyMoves;

/// A game in progress, always between moves: a position and its history.
#[derive(Clone)]
pub struct Match(Game);
impl Match {
    pub fn game(&self) -> &Game {
        todo!()
    }
    pub fn without_draw_rules(self) -> Match {
        todo!()
    }
    /// Drawn with `Cause::MoveLimit` once `moves_played` reaches `moves`. Any ending outranks it.
    pub fn with_move_limit(self, moves: u32) -> Match {
        todo!()
    }
    pub fn side_to_move(&self) -> Side {
        todo!()
    }
    pub fn moves_played(&self) -> u32 {
        todo!()
    }
    pub fn outcome(&self) -> Option<Outcome> {
        todo!()
    }
    pub fn hash(&self) -> u64 {
        todo!()
    }
    pub fn recomputed_hash(&self) -> u64 {
        todo!()
    }
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        todo!()
    }
    pub fn in_hand(&self, side: Side, kind: Kind) -> u8 {
        todo!()
    }
    pub fn counter(&self, side: Side, counter: Counter) -> i16 {
        todo!()
    }
    /// The side to move's pieces that a filter wants out of attack: kings in check.
    pub fn in_check(&self) -> Vec<Cell> {
        todo!()
    }
    pub fn position_text(&self) -> String {
        todo!()
    }
    /// Every legal move with its notation, sorted by notation. None once the game is over.
    pub fn moves(&self) -> Result<Vec<(String, Move)>, TooManyMoves> {
        todo!()
    }
    pub fn count_moves(&self) -> Result<u64, TooManyMoves> {
        todo!()
    }
    /// A move with each step drawn uniformly from the legal ones. None once the game is over.
    pub fn random_move(&self, random: &mut fastrand::Rng) -> Option<Move> {
        todo!()
    }
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        todo!()
    }
    pub fn write_move(&self, legal: &Move) -> String {
        todo!()
    }
    pub fn play(&mut self, legal: &Move) {
        todo!()
    }
    pub fn play_with_events(&mut self, legal: &Move) -> Vec<Event> {
        todo!()
    }
    /// The kind of piece that a move's first step places or moves.
    pub fn acting_kind(&self, legal: &Move) -> Option<Kind> {
        todo!()
    }
    /// Sequences of exactly `depth` moves, with draw rules ignored.
    pub fn perft(&self, depth: u32) -> u64 {
        todo!()
    }
    /// Plays `games` random games from here to their ends, and gives the whole moves played.
    pub fn playouts(&self, games: u32, random: &mut fastrand::Rng) -> u64 {
        todo!()
    }
}
