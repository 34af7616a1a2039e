//! Plays a rule file at random, with and without the engine's shortcuts, and asks the players.

use crate::twins::{Fault, Twins, first_fault};
use boardwright_engine::{Game, Match};
use boardwright_library::{LoadError, Loaded, load_text};
use boardwright_players::{Knowledge, Player, Style, probe};
use fastrand::Rng;
use serde_json::Value;

const GAMES: u32 = 4;
const LONGEST_GAME: u32 = 40;
/// A board with more cells than this gets one short game.
const LARGE_BOARD: usize = 128;
/// The players and the deeper count are tried on one position in this many.
const SPACING: u32 = 13;
/// A position with more moves than this ends its game, which would take too long.
const MOST_MOVES: u64 = 3000;
const MOST_MOVES_TO_LOOK_PAST: u64 = 60;
const BUDGET: u64 = 100;

pub fn load(file: &Value) -> Result<Loaded, LoadError> {
    load_text("random.json", &file.to_string())
}

/// The first thing to go wrong in playing a file. Being refused is no fault.
pub fn fault(file: &Value) -> Option<Fault> {
    first_fault(|trail| load(file).iter().for_each(|loaded| examine(loaded, trail)))
}

fn examine(loaded: &Loaded, trail: &mut Fault) {
    trail.check = "English";
    assert!(!loaded.rules.english().sections.is_empty());
    trail.check = "knowledge";
    let knowledge = Knowledge::new(&loaded.game);
    let general_rules = Game::without_shortcuts(loaded.game.core().clone());
    let mut random = Rng::with_seed(1);
    let is_large = loaded.game.core().board.cells.len() > LARGE_BOARD;
    let (games, length) = if is_large { (1, SPACING - 1) } else { (GAMES, LONGEST_GAME) };
    for round in 0..games {
        let mut twins = Twins::start([&loaded.game, &general_rules], length, trail);
        while twins.game.count_moves().is_ok_and(|count| count <= MOST_MOVES) {
            twins.compare(trail);
            let Twins { game, general } = &twins;
            let is_sampled = (game.moves_played() + round * 3) % SPACING == 0;
            if is_sampled && game.count_moves().unwrap() <= MOST_MOVES_TO_LOOK_PAST {
                trail.check = "perft";
                assert_eq!(game.perft(2), general.perft(2));
            }
            if is_sampled && game.outcome().is_none() {
                consult_players(game, &knowledge, trail);
            }
            if !twins.play_at_random(&mut random, trail) {
                break;
            }
        }
    }
    trail.check = "playouts";
    let start = loaded.game.start().with_move_limit(length);
    assert!(start.playouts(2, &mut random).unwrap() >= 2);
}

fn consult_players(game: &Match, knowledge: &Knowledge, trail: &mut Fault) {
    let legal: Vec<_> = game.moves().unwrap().into_iter().map(|(_, legal)| legal).collect();
    let searcher = Style::Searcher { budget: BUDGET };
    for (name, style) in
        [("random", Style::Random), ("greedy", Style::Greedy), ("searcher", searcher)]
    {
        trail.check = name;
        let choice = Player::new(knowledge, style, 1).choose(game).expect("a choice");
        assert!(legal.contains(&choice.chosen), "an illegal move is chosen");
    }
    trail.check = "probe";
    let probed = probe(knowledge, game, BUDGET, 1).moves;
    assert!(probed.iter().all(|(valued, _)| legal.contains(valued)), "an illegal move is valued");
}
