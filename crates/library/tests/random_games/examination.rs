//! Plays a rule file at random, with and without the engine's shortcuts, and asks the players.

use boardwright_engine::{Game, Match};
use boardwright_library::{LoadError, Loaded, load_text};
use boardwright_players::{Knowledge, Player, Style, probe};
use fastrand::Rng;
use serde_json::Value;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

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

pub struct Fault {
    /// What was being checked.
    pub check: &'static str,
    position: String,
    moves: Vec<String>,
    detail: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Fault { check, position, moves, detail } = self;
        write!(out, "{check} at {position}, after [{}]: {detail}", moves.join(" "))
    }
}

pub fn load(file: &Value) -> Result<Loaded, LoadError> {
    load_text("random.json", &file.to_string())
}

/// The first thing to go wrong in playing a file. Being refused is no fault.
pub fn fault(file: &Value) -> Option<Fault> {
    let (position, moves, detail) = Default::default();
    let mut trail = Fault { check: "loading", position, moves, detail };
    let panic = catch_unwind(AssertUnwindSafe(|| {
        load(file).iter().for_each(|loaded| examine(loaded, &mut trail));
    }))
    .err()?;
    let text = panic.downcast_ref::<&str>().map(|text| text.to_string());
    trail.detail = text.or_else(|| panic.downcast_ref().cloned()).unwrap_or_default();
    Some(trail)
}

/// Keeps `trail` up to date, so that it describes any panic.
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
        let [mut game, mut general] =
            [&loaded.game, &general_rules].map(|rules| rules.start().with_move_limit(length));
        trail.moves.clear();
        while game.count_moves().is_ok_and(|count| count <= MOST_MOVES) {
            trail.position = game.position_text();
            compare(&game, &general, trail);
            let is_sampled = (game.moves_played() + round * 3) % SPACING == 0;
            if is_sampled && game.count_moves().unwrap() <= MOST_MOVES_TO_LOOK_PAST {
                trail.check = "perft";
                assert_eq!(game.perft(2), general.perft(2));
            }
            if is_sampled && game.outcome().is_none() {
                consult_players(&game, &knowledge, trail);
            }
            trail.check = "notation";
            let Some(chosen) = game.random_move(&mut random) else { break };
            let text = game.write_move(&chosen);
            assert_eq!(game.read_move(&text).unwrap(), chosen, "{text}");
            trail.check = "playing";
            trail.moves.push(text.clone());
            game.play_with_events(&chosen);
            general.play(&general.read_move(&text).unwrap());
        }
    }
    trail.check = "playouts";
    let start = loaded.game.start().with_move_limit(length);
    assert!(start.playouts(2, &mut random).unwrap() >= 2);
}

fn names(game: &Match) -> Vec<String> {
    game.moves().unwrap().into_iter().map(|(name, _)| name).collect()
}

fn assert_same_moves(game: &Match, other: &Match) {
    let (these, those) = (names(game), names(other));
    let only = |these: &[String], those: &[String]| -> Vec<String> {
        these.iter().filter(|name| !those.contains(name)).take(5).cloned().collect()
    };
    assert!(these == those, "extra {:?}, missing {:?}", only(&these, &those), only(&those, &these));
}

fn compare(game: &Match, general: &Match, trail: &mut Fault) {
    trail.check = "position with shortcuts";
    assert_eq!(game.position_text(), general.position_text());
    assert_eq!([game.hash(); 2], [general.hash(), game.recomputed_hash()]);
    trail.check = "outcome with shortcuts";
    assert_eq!(game.outcome(), general.outcome());
    assert_eq!(game.in_check(), general.in_check());
    trail.check = "moves with shortcuts";
    assert_same_moves(game, general);
    trail.check = "counting moves";
    let moves = names(game);
    assert_eq!(game.count_moves().unwrap(), moves.len() as u64);
    assert_eq!(moves.is_empty(), game.outcome().is_some());
    assert!(moves.is_sorted_by(|one, next| one < next), "two moves are written alike");

    trail.check = "position text";
    let read = game.game().read_position(&trail.position).unwrap();
    assert_eq!(read.position_text(), trail.position);
    assert_eq!(read.hash(), game.hash());
    if game.outcome().is_none() {
        trail.check = "moves from position text";
        assert_same_moves(&read, game);
    }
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
