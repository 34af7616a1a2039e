//! Proves that a side can force something, by trying every defence.

use boardwright_core::Side;
use boardwright_engine::Match;
use boardwright_table::{Level, Table};
use std::collections::HashMap;

pub struct Proof<'a> {
    table: &'a Table,
    side: Side,
    /// Tested when the game ends, or when the side is to move and has used up its moves.
    goal: &'a dyn Fn(&Match) -> bool,
    known: HashMap<(u64, u32), bool>,
    /// By the moves left: the side's move that last succeeded, which usually does again.
    favourites: HashMap<u32, String>,
}

pub fn can_force(
    table: &Table,
    game: &Match,
    side: Side,
    within: u32,
    goal: &dyn Fn(&Match) -> bool,
) -> bool {
    Proof { table, side, goal, known: HashMap::new(), favourites: HashMap::new() }
        .holds(game, within)
}

impl Proof<'_> {
    fn holds(&mut self, game: &Match, left: u32) -> bool {
        let attacks = game.side_to_move() == self.side;
        if game.outcome().is_some() || attacks && left == 0 {
            return (self.goal)(game);
        } else if let Some(&known) = self.known.get(&(game.hash(), left)) {
            return known;
        }
        let holds = if attacks {
            self.has_attack(game, left)
        } else {
            game.moves().unwrap().iter().all(|(_, defence)| self.holds(&after(game, defence), left))
        };
        self.known.insert((game.hash(), left), holds);
        holds
    }

    /// The likely moves come first, but every one is tried before the answer is no.
    fn has_attack(&mut self, game: &Match, left: u32) -> bool {
        let favourite = self.favourites.get(&left).and_then(|text| game.read_move(text).ok());
        if favourite.is_some_and(|attack| self.holds(&after(game, &attack), left - 1)) {
            return true;
        }
        let mut attacks = game.moves().unwrap();
        let hint = self.table.computer_move(game, Level::MIDDLE, 0, &|| false);
        attacks.sort_by_key(|(_, attack)| Some(attack) != hint.as_ref());
        let found = attacks.into_iter().find(|(_, it)| self.holds(&after(game, it), left - 1));
        found.map(|(text, _)| self.favourites.insert(left, text)).is_some()
    }
}

fn after(game: &Match, legal: &boardwright_engine::Move) -> Match {
    let mut next = game.clone();
    next.play(legal);
    next
}
