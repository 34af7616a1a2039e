//! A fingerprint of the players. Stored scores rest on `VERSION`, so it must rise when this changes.

use crate::support::library;
use boardwright_engine::Game;
use boardwright_players::{Knowledge, Player, Style, VERSION, probe};

const MOVES: u32 = 60;
const SIGNED_VERSION: u32 = 1;
/// For each game: the positions that were searched, and the hash of the position reached.
const SIGNATURES: &[(&str, u64, u64)] = &[
    ("amazons", 97267, 0xb852c6246c383d86),
    ("antichess", 92170, 0xb4ffe2a9145d10f3),
    ("ataxx", 116698, 0x2e99247bba045394),
    ("atomic", 16109, 0x3c6b1ea41655118e),
    ("breakthrough", 81345, 0x685ca8f95a6019c9),
    ("capablanca", 59091, 0x9326198e8900104a),
    ("chess", 50018, 0xd00ad76a24ba9f23),
    ("clobber", 21006, 0x3b94b3285249192e),
    ("crazyhouse", 92448, 0xeabff43ade530d10),
    ("dobutsu", 4965, 0x6615ecc9b9e8a7b8),
    ("dots-and-boxes-3x3", 27032, 0x81dd52b8134ef7b7),
    ("dots-and-boxes-4x4", 51513, 0xa96bf23c8f7e5bf3),
    ("dots-and-boxes-5x5", 99131, 0xf107758a2be25543),
    ("dots-and-boxes-6x6", 121776, 0x081269f6e4e0ab5c),
    ("draughts", 60920, 0x0abe92adee37316f),
    ("five-in-a-row", 16623, 0xf88682f3ca207abb),
    ("five-in-a-row-exact", 16841, 0x1a5a69431b04677f),
    ("four-in-a-row", 43086, 0xaeb740681851ee87),
    ("gardner", 70701, 0xb338c8617c0eb1cc),
    ("go-9x9", 118435, 0xb0ab07d4d2520e8f),
    ("hex", 64368, 0x1a5ebbb982bde49c),
    ("hex-no-swap", 36615, 0xd420d692167f973d),
    ("international-draughts", 102088, 0xa20c4fd585a6894d),
    ("king-of-the-hill", 85205, 0x8f277f5495119ad1),
    ("los-alamos", 57766, 0x95ea8104a9026392),
    ("mill", 80842, 0x1040dc890f4cf4c6),
    ("mill-six", 42930, 0x4ecdb67aa1d0fbbd),
    ("mill-twelve", 123710, 0x6398b729fe98781e),
    ("minishogi", 80318, 0xebaee695aedbb755),
    ("racing-kings", 92065, 0xa4550a898cef4223),
    ("reversi", 85392, 0xd22730598af2fc86),
    ("shogi", 112707, 0x09fcd6657c9dd3d1),
    ("three-check", 71993, 0x27871f04eeadb93d),
    ("xiangqi", 86233, 0x26c394e61a25fedb),
];

/// Each kind of player takes its turn at choosing a move, and every position is probed.
fn signature(rules: &Game) -> (u64, u64) {
    let knowledge = Knowledge::new(rules);
    let styles = [1600, 100, 400].map(|budget| Style::Searcher { budget });
    let mut players = [styles[0], styles[1], Style::Greedy, styles[2], Style::Random]
        .map(|style| Player::new(&knowledge, style, 1));
    let (mut game, mut positions) = (rules.start().with_move_limit(MOVES), 0);
    while let Some(choice) = players[game.moves_played() as usize % players.len()].choose(&game) {
        positions += choice.positions + probe(&knowledge, &game, 1200, 1).positions;
        game.play(&choice.chosen);
    }
    (positions, game.hash())
}

#[test]
fn the_players_choose_as_they_did_when_their_version_was_set() {
    let signed = library().map(|(id, game)| (id, signature(&game)));
    let found: Vec<_> = signed.map(|(id, (positions, hash))| (id, positions, hash)).collect();
    let lines =
        found.iter().map(|(id, count, hash)| format!("    ({id:?}, {count}, {hash:#018x}),\n"));
    assert!(
        (VERSION, &found[..]) == (SIGNED_VERSION, SIGNATURES),
        "Unless only the library has changed, raise VERSION and measure the library again. Then \
         sign version {VERSION} with:\n{}",
        lines.collect::<String>()
    );
}
