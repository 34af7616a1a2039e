//! A fingerprint of the players. Stored scores rest on `VERSION`, so it must rise when this changes.

use crate::support::library;
use boardwright_engine::Game;
use boardwright_players::{Knowledge, Player, Style, VERSION, probe};

const MOVES: u32 = 60;
const SIGNED_VERSION: u32 = 1;
/// For each game: the positions that were searched, and the hash of the position reached.
const SIGNATURES: &[(&str, u64, u64)] = &[
    ("alquerque", 43758, 0x3f470f50ce98b740),
    ("amazons", 97267, 0xb852c6246c383d86),
    ("andernach-chess", 100533, 0xc8400586a3727915),
    ("antichess", 92170, 0xb4ffe2a9145d10f3),
    ("atari-go", 21239, 0xb272aa9d2f30bb45),
    ("ataxx", 116698, 0x2e99247bba045394),
    ("atomic", 16109, 0x3c6b1ea41655118e),
    ("bagh-chal", 46107, 0x947fd911b9c131ae),
    ("berolina", 88675, 0x5afa57e116d6b5fb),
    ("brandubh", 52499, 0x0ea9ff57be9beb23),
    ("brazilian-draughts", 67337, 0x67b3916dc3f18d05),
    ("breakthrough", 81345, 0x685ca8f95a6019c9),
    ("capablanca", 59091, 0x9326198e8900104a),
    ("chess", 50018, 0xd00ad76a24ba9f23),
    ("circe-chess", 100825, 0x198c9a7348851da5),
    ("clobber", 21006, 0x3b94b3285249192e),
    ("connect6", 42746, 0xef2614ea8412c30f),
    ("courier", 86796, 0x650fb53a9fd34cd9),
    ("crazyhouse", 92448, 0xeabff43ade530d10),
    ("cylinder", 95258, 0x6f981c4543993d7f),
    ("dobutsu", 4965, 0x6615ecc9b9e8a7b8),
    ("dots-and-boxes-3x3", 27032, 0x81dd52b8134ef7b7),
    ("dots-and-boxes-4x4", 51513, 0xa96bf23c8f7e5bf3),
    ("dots-and-boxes-5x5", 99131, 0xf107758a2be25543),
    ("dots-and-boxes-6x6", 121776, 0x081269f6e4e0ab5c),
    ("draughts", 60920, 0x0abe92adee37316f),
    ("duck", 163716, 0xc5f18b9659b9f283),
    ("extinction", 52370, 0x24985e0e0e6642a0),
    ("fanorona", 359410, 0xd88403705dc0aeab),
    ("five-in-a-row", 16623, 0xf88682f3ca207abb),
    ("five-in-a-row-exact", 16841, 0x1a5a69431b04677f),
    ("four-in-a-row", 43086, 0xaeb740681851ee87),
    ("fox-and-geese", 94551, 0x0604d9a9548dd482),
    ("gardner", 70701, 0xb338c8617c0eb1cc),
    ("go-13x13", 71729, 0xa7c3b1cdc6be1020),
    ("go-19x19", 71213, 0xa11e5b96ccd3bad6),
    ("go-9x9", 118435, 0xb0ab07d4d2520e8f),
    ("grand", 123159, 0xa1454ae6f95ec85c),
    ("grasshopper", 252515, 0xe42e9e79d2a3e878),
    ("hasami-shogi", 99611, 0x66529631138c002e),
    ("havannah", 60766, 0x23d3496921466ff1),
    ("hex", 64368, 0x1a5ebbb982bde49c),
    ("hex-no-swap", 36615, 0xd420d692167f973d),
    ("horde", 100958, 0xfbb3dfe8ea3e792d),
    ("international-draughts", 102088, 0xa20c4fd585a6894d),
    ("isolation", 35057, 0x072e0892c7181199),
    ("italian-draughts", 85429, 0x7ece54ba3bc1c4ca),
    ("janggi", 89957, 0x08bb4ff09b1c1624),
    ("judkins-shogi", 113137, 0xec025bae20a8f216),
    ("jungle", 116171, 0x3972e4a74a73e5d4),
    ("king-of-the-hill", 85205, 0x8f277f5495119ad1),
    ("knightmate", 93516, 0xefd3876bc7164988),
    ("konane", 53546, 0x5e2272716c378e7f),
    ("lasker-morris", 124766, 0x79ab64bb74c81d84),
    ("lines-of-action", 54722, 0x54af160c8e957872),
    ("los-alamos", 57766, 0x95ea8104a9026392),
    ("makruk", 101214, 0xbb9774050774a6e1),
    ("mill", 80842, 0x1040dc890f4cf4c6),
    ("mill-six", 42930, 0x4ecdb67aa1d0fbbd),
    ("mill-twelve", 123710, 0x6398b729fe98781e),
    ("minishogi", 80318, 0xebaee695aedbb755),
    ("minixiangqi", 101935, 0xda5f993ba60d3360),
    ("nightrider", 54463, 0xb2dbefa8352bc4e5),
    ("nogo", 99604, 0xe43ece3227b483d4),
    ("order-and-chaos", 47693, 0xcfc60a5fbd573ea6),
    ("pente", 14864, 0x89864870d5eb59dd),
    ("racing-kings", 92065, 0xa4550a898cef4223),
    ("reversi", 85392, 0xd22730598af2fc86),
    ("rifle-chess", 106989, 0x09fda2006d789fca),
    ("russian-draughts", 62468, 0xe498fec846866f60),
    ("seirawan", 93632, 0x1bae8d0e6930aa72),
    ("shako", 104747, 0xd950727a49d8a0f8),
    ("shatranj", 110609, 0x5cdb70d101011709),
    ("shogi", 112707, 0x09fcd6657c9dd3d1),
    ("tablut", 11574, 0xa878b04a3dcf3bef),
    ("teeko", 34758, 0x82fbd17773b33f54),
    ("three-check", 71993, 0x27871f04eeadb93d),
    ("tic-tac-toe", 6837, 0x2500355744d9cf67),
    ("torpedo", 94131, 0x752aa3f28fbe7b9b),
    ("turkish-draughts", 98121, 0x3b27e1c3b308bde2),
    ("ultimate-tic-tac-toe", 75185, 0xc5072066bebae891),
    ("xiangqi", 86233, 0x26c394e61a25fedb),
    ("y", 85083, 0x80d57809f7be4350),
    ("yavalath", 22315, 0xc69fe4608fe37b5e),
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
