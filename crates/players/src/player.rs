//! One player for one game.

use crate::evaluation::Evaluator;
use crate::search::{Memory, Search};
use crate::{Knowledge, greedy};
use boardwright_engine::{Match, Move, State, any_width, map_width, with_width};
use fastrand::Rng;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// Draws each step uniformly from the legal ones.
    Random,
    /// Wins if it can and otherwise takes the most, looking one move ahead.
    Greedy,
    /// Searches this many positions a move: one for each step made.
    Searcher { budget: u64 },
}

pub struct Choice {
    pub chosen: Move,
    /// For the side that moves. The random player gives 0.
    pub value: i32,
    pub positions: u64,
}

/// Its choices follow from the rules, its style, its seed and the positions that it has been asked
/// about.
pub struct Player {
    mind: any_width!(Box<Mind>),
    style: Style,
    random: Rng,
}

struct Mind<const W: usize> {
    evaluator: Arc<Evaluator<W>>,
    /// Made when the player first searches.
    memory: Option<Memory<W>>,
}

impl<const W: usize> Mind<W> {
    fn search(
        &mut self,
        state: &State<W>,
        budget: u64,
        random: &mut Rng,
        stop: &dyn Fn() -> bool,
    ) -> Option<Choice> {
        let memory = self.memory.get_or_insert_with(|| Memory::new(&self.evaluator, budget));
        let mut search = Search::new(&self.evaluator, memory, state, stop);
        let (chosen, value) = search.choose(&state.position, budget, random)?;
        Some(Choice { chosen, value, positions: search.positions })
    }
}

impl Player {
    pub fn new(knowledge: &Knowledge, style: Style, seed: u64) -> Player {
        let mind = map_width!(&knowledge.0, evaluator => Box::new(Mind { evaluator: evaluator.clone(), memory: None }));
        Player { mind, style, random: Rng::with_seed(seed) }
    }

    /// `None` once the game is over.
    pub fn choose(&mut self, game: &Match) -> Option<Choice> {
        self.choose_until(game, &|| false)
    }

    /// Also stops early, with the best move so far, once `stop` says so.
    pub fn choose_until(&mut self, game: &Match, stop: &dyn Fn() -> bool) -> Option<Choice> {
        let random = &mut self.random;
        match self.style {
            _ if game.outcome().is_some() => None,
            Style::Random => {
                Some(Choice { chosen: game.random_move(random)?, value: 0, positions: 0 })
            }
            Style::Greedy => {
                with_width!(&self.mind, mind, game.state(), state => greedy::choose(&mind.evaluator, state, random))
            }
            Style::Searcher { budget } => {
                with_width!(&mut self.mind, mind, game.state(), state => mind.search(state, budget, random, stop))
            }
        }
    }
}
