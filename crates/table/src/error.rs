use crate::STEPS_IN_A_VIEW;
use boardwright_engine::{MoveError, PositionError, TooManyMoves};

/// Each is a fault in what was asked for, and is worded for whoever asked.
#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("the position cannot be read: {0}")]
    Position(#[from] PositionError),
    /// `number` counts from 1.
    #[error("move {number}: {error}")]
    Move { number: usize, error: MoveError },
    #[error("move {number}: {explanation}")]
    Barred { number: usize, explanation: String },
    #[error("step {0} of the move being entered is not legal")]
    Step(usize),
    #[error("step {0} completes the move, which belongs with the whole moves")]
    Complete(usize),
    #[error("this position has more than {STEPS_IN_A_VIEW} legal steps, too many to show")]
    TooManySteps,
    #[error(transparent)]
    TooManyMoves(#[from] TooManyMoves),
}
