//! One game's rules, with all that is compiled from them.

use crate::Level;
use crate::barring::{Relaxation, relaxations};
use crate::readings::Readings;
use crate::spelling::Spelling;
use boardwright_engine::{Game, Match, Move};
use boardwright_players::{Knowledge, Player};
use std::sync::OnceLock;

/// Shared between threads, and between every sitting of its game.
pub struct Table {
    pub(crate) game: Game,
    pub(crate) spelling: Spelling,
    pub(crate) readings: Readings,
    pub(crate) relaxations: Vec<Relaxation>,
    knowledge: OnceLock<Knowledge>,
}

impl Table {
    pub fn new(game: Game) -> Table {
        Table {
            spelling: Spelling::new(game.core()),
            readings: Readings::new(&game),
            relaxations: relaxations(game.core()),
            knowledge: OnceLock::new(),
            game,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn knowledge(&self) -> &Knowledge {
        self.knowledge.get_or_init(|| Knowledge::new(&self.game))
    }

    /// The same for the same position, history, level and seed. Once `stop` says so, it gives the
    /// best move found so far. `None` once the game is over.
    pub fn computer_move(
        &self,
        game: &Match,
        level: Level,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Move> {
        // Mixing in the position lets one seed serve a whole game.
        let mut random =
            fastrand::Rng::with_seed(seed ^ game.hash().wrapping_add(game.moves_played().into()));
        let mut player = Player::new(self.knowledge(), level.style(&mut random), random.u64(..));
        player.choose_until(game, stop).map(|choice| choice.chosen)
    }
}
