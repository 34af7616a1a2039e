//! Library games, changed at random. Each must be refused with a reason, or describe itself and
//! play. `RULE_MUTANTS` sets how many of each sort are tried.

use crate::support::*;
use boardwright_engine::Game;
use boardwright_rules::cards;
use fastrand::Rng;
use itertools::Itertools;
use serde_json::{Value, json};

/// Tries the files that `mutate` makes, and gives the share of them that was accepted.
fn try_mutants(name: &str, mutate: impl Fn(&mut Rng) -> String) -> f64 {
    let count = std::env::var("RULE_MUTANTS").map_or(300, |count| count.parse().unwrap());
    let is_accepted = |&seed: &u64| {
        let random = &mut Rng::with_seed(seed);
        let text = mutate(random);
        let examination = std::panic::AssertUnwindSafe(|| examine(name, &text, random));
        std::panic::catch_unwind(examination).unwrap_or_else(|_| panic!("seed {seed}:\n{text}"))
    };
    (0..count).filter(is_accepted).count() as f64 / count as f64
}

fn examine(name: &str, text: &str, random: &mut Rng) -> bool {
    let rules = match read(name, text) {
        Ok(rules) => rules,
        Err(refusal) => {
            assert!(!refusal.problems.is_empty());
            assert!(refusal.problems.iter().all(|it| !it.message.is_empty() && !it.fix.is_empty()));
            if let Some(remainder) = refusal.remainder {
                Game::new(remainder.core().clone()).start().outcome();
            }
            return false;
        }
    };
    assert!(rules.english().sections.iter().flat_map(|it| &it.paragraphs).all(|it| !it.is_empty()));
    assert_eq!(accepted("saved.toml", &rules.to_toml()).model(), rules.model());
    let mut game = Game::new(rules.core().clone()).start();
    // The core's own terms leave it to the writer to keep notations apart.
    let writes_apart = rules.model().core.is_none();
    for turn in 0..60 {
        if writes_apart && turn % 10 == 0 && game.count_moves().is_ok_and(|count| count < 5000) {
            let written = game.moves().unwrap().into_iter().map(|(text, _)| text);
            assert_eq!(written.duplicates().collect_vec(), [""; 0], "{}", game.position_text());
        }
        let Some(chosen) = game.random_move(random) else { break };
        game.play(&chosen);
    }
    true
}

/// Games that use what no library game does.
const ODDITIES: [&str; 3] = [
    include_str!("oddities/torus.toml"),
    include_str!("oddities/hexagon.toml"),
    include_str!("oddities/direct.toml"),
];

/// The library's games and the oddities, with nothing left to inherit.
fn whole_games() -> Vec<Value> {
    let oddities = ODDITIES.iter().cycle().take(3 * ODDITIES.len());
    let oddities = oddities.map(|text| accepted("oddity.toml", text));
    let games = game_ids().into_iter().map(|id| library(&id)).chain(oddities);
    games.map(|rules| serde_json::to_value(rules.model()).unwrap()).collect()
}

fn pick<T: Clone>(random: &mut Rng, items: &[T]) -> T {
    items[random.usize(..items.len())].clone()
}

/// The pointer of every value in a tree.
fn pointers(value: &Value, here: String) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(entries) => entries.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => (0..).map(|index: usize| index.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let inner =
        children.into_iter().flat_map(|(key, child)| pointers(child, format!("{here}/{key}")));
    inner.chain([here.clone()]).collect()
}

#[test]
fn damaged_text() {
    let texts = game_ids().iter().map(|id| game_text(id).chars().collect_vec()).collect_vec();
    let strays = "0189az-=\"'[]{},.#\n\t\0é\u{1f0a1}".chars().collect_vec();
    let accepted = try_mutants("mutant.toml", |random| {
        let mut text = pick(random, &texts);
        for _ in 0..random.usize(1..4) {
            let start = random.usize(..text.len());
            let end = (start + random.usize(..3)).min(text.len());
            text.splice(start..end, random.bool().then(|| pick(random, &strays)));
        }
        text.into_iter().collect()
    });
    assert!((0.05..0.95).contains(&accepted), "{accepted}");
}

#[test]
fn swapped_values() {
    let games = whole_games();
    let extremes = json!([0, 1, 2, 3, 26, 64, 255, 65536, -1, 0.5, 1e300, "", [], {}, true, false]);
    let accepted = try_mutants("mutant.json", |random| {
        let mut game = pick(random, &games);
        for _ in 0..random.usize(1..4) {
            let target = pointers(&game, String::new());
            let target = pick(random, &target);
            let donor = pick(random, &games);
            let anywhere = pick(random, &pointers(&donor, String::new()));
            let value = match (random.u8(..4), donor.pointer(&target)) {
                (0, _) => pick(random, extremes.as_array().unwrap()),
                (1, _) | (_, None) => donor.pointer(&anywhere).unwrap().clone(),
                (_, Some(counterpart)) => counterpart.clone(),
            };
            *game.pointer_mut(&target).unwrap() = value;
        }
        game.to_string()
    });
    assert!((0.05..0.95).contains(&accepted), "{accepted}");
}

#[test]
fn any_cards_compose_or_are_refused() {
    let games = whole_games();
    let palette = cards::palette();
    let accepted = try_mutants("mutant.json", |random| {
        let mut game = pick(random, &games);
        game["pieces"]["arrow"] = json!({ "neutral": true, "symbol": "#" });
        let names = game["pieces"].as_object().unwrap().keys().cloned().collect_vec();
        for _ in 0..random.usize(1..4) {
            let card = pick(random, &palette).key;
            let uses = games.iter().filter_map(|game| game["rules"].get(&card).cloned());
            let mut settings = pick(random, &uses.chain([json!({})]).collect_vec());
            // Point the card at this game's pieces.
            for pointer in pointers(&settings, String::new()) {
                let is_piece_list =
                    ["/pieces", "/by", "/immune"].iter().any(|it| pointer.ends_with(it));
                if is_piece_list {
                    *settings.pointer_mut(&pointer).unwrap() = json!(pick(random, &names));
                }
            }
            game["rules"][card] = settings;
        }
        game.to_string()
    });
    assert!((0.1..0.95).contains(&accepted), "{accepted}");
}
