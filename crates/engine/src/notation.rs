//! Moves as text.

use crate::{Course, Move, Position, Rules, Step};
use boardwright_core::{Deed, limits};

/// Follows a move's text when another legal move reads the same, as in `e1f1#2`.
const TIE_BREAK: char = '#';

#[derive(Debug, thiserror::Error)]
pub enum MoveError {
    #[error("{0:?} cannot be played: the game is over")]
    GameOver(String),
    #[error("{0:?} is not a legal move here")]
    Illegal(String),
    #[error("{0:?} could be {1}")]
    Ambiguous(String, String),
    #[error("{0:?} is only the start of a move, such as {1}")]
    Unfinished(String, String),
    #[error(transparent)]
    TooMany(#[from] TooManyMoves),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the rules allow too many ways to play one move: a position may have {} legal moves, and \
     finding them may take {} tries at a step and {} million units of work",
    limits::MOVES_IN_A_POSITION,
    limits::LOOK_AHEAD,
    limits::WORK_IN_A_POSITION / 1_000_000
)]
pub struct TooManyMoves;

/// Text as it is compared when it is not written exactly.
fn loosely(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect()
}

impl<const W: usize> Rules<W> {
    /// Adds a step's notation to that of its move so far.
    pub fn write_step(&self, step: Step, text: &mut String) {
        let variant = self.variants[step.variant()];
        let action = &self.core.actions[usize::from(variant.action)];
        let mut rest = action.written.as_str();
        while let Some((literal, after)) = rest.split_once('{') {
            text.push_str(literal);
            let named = [("from}", step.from()), ("to}", step.to())].into_iter().find_map(
                |(name, cell)| {
                    Some((self.core.board.cells[cell].name.as_str(), after.strip_prefix(name)?))
                },
            );
            let (name, after) = named.unwrap_or(("{", after));
            text.push_str(name);
            rest = after;
        }
        text.push_str(rest);
        if let Deed::Travel { becomes, .. } = &action.does
            && let Some(choice) = becomes.get(usize::from(variant.choice))
        {
            text.push_str(&choice.written);
        }
    }

    fn write_steps(&self, steps: &[Step]) -> String {
        let mut text = String::new();
        steps.iter().for_each(|&step| self.write_step(step, &mut text));
        text
    }

    /// The legal moves all of whose beginnings pass `follow`, in order of their text.
    pub(crate) fn named_moves(
        &self,
        position: &Position<W>,
        follow: &dyn Fn(&str) -> bool,
    ) -> Result<Vec<(String, Move)>, TooManyMoves> {
        let (mut text, mut lengths, mut found) = (String::new(), vec![0], Vec::new());
        let mut steer = |steps: &[Step]| {
            // `lengths` says where the text ended after each step so far.
            lengths.truncate(steps.len());
            text.truncate(lengths[steps.len() - 1]);
            self.write_step(steps[steps.len() - 1], &mut text);
            lengths.push(text.len());
            if follow(&text) { Course::Follow } else { Course::Skip }
        };
        self.each_move(position, &mut steer, &mut |steps, _| {
            found.push((self.write_steps(steps), Move(steps.to_vec())));
        })?;
        found.sort();
        for alike in found.chunk_by_mut(|a, b| a.0 == b.0) {
            for ((text, _), number) in alike.iter_mut().zip(1..).skip(1) {
                *text = format!("{text}{TIE_BREAK}{number}");
            }
        }
        Ok(found)
    }

    pub(crate) fn write_move(&self, position: &Position<W>, legal: &Move) -> String {
        let text = self.write_steps(&legal.0);
        let alike =
            self.named_moves(position, &|start| text.starts_with(start)).unwrap_or_default();
        alike.into_iter().find(|(_, other)| other == legal).map_or(text, |(text, _)| text)
    }

    pub(crate) fn read_move(&self, position: &Position<W>, text: &str) -> Result<Move, MoveError> {
        let exact = self.named_moves(position, &|start| text.starts_with(start))?;
        if let Some((_, found)) = exact.into_iter().find(|(name, _)| name == text) {
            return Ok(found);
        }
        let wanted = loosely(text);
        let near = self.named_moves(position, &|start| {
            let start = loosely(start);
            wanted.starts_with(&start) || start.starts_with(&wanted) && !wanted.is_empty()
        })?;
        let (same, longer): (Vec<_>, Vec<_>) =
            near.into_iter().partition(|(name, _)| loosely(name) == wanted);
        let continues = |name: &str| {
            let rest = loosely(name).strip_prefix(&wanted).map(str::to_owned);
            rest.is_some_and(|rest| {
                wanted.ends_with(|c: char| c.is_ascii_digit())
                    && !rest.starts_with(|c: char| c.is_ascii_digit())
            })
        };
        let shown: String = text.chars().take(80).collect();
        match (&same[..], longer.into_iter().find(|(name, _)| continues(name))) {
            ([(_, only)], _) => Ok(only.clone()),
            ([(one, _), (other, _), ..], _) => {
                Err(MoveError::Ambiguous(shown, format!("{one} or {other}")))
            }
            ([], Some((example, _))) => Err(MoveError::Unfinished(shown, example)),
            ([], None) => Err(MoveError::Illegal(shown)),
        }
    }
}
