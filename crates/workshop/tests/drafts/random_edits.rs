//! Runs of random edits. `EDIT_SEEDS=0..2000` tries more than the usual few.

use crate::support::*;
use boardwright_rules::cards::palette;
use boardwright_workshop::{Control, Draft, Edit, Names, TEMPLATES};
use fastrand::Rng;
use itertools::Itertools;
use serde_json::{Value, json};

const EDITS_IN_A_RUN: usize = 10;

fn invent(control: &Control, names: &Names, random: &mut Rng) -> Value {
    match control {
        Control::Toggle => random.bool().into(),
        Control::Number { min, max, .. } => {
            json!((random.i32(-1..9) as f64).clamp(*min, *max) as i32)
        }
        Control::Text { .. } | Control::Source => {
            random.choice(["Q", "Hounds", "a \"b\" \\ 'c'", "two\nlines", "将🎲"]).into()
        }
        Control::Colour => "#336699".into(),
        Control::Choice { options } => random.choice(options).unwrap().value.clone().into(),
        Control::Name { of } => {
            random.choice(names.list(*of)).map_or("none", String::as_str).into()
        }
        Control::List { item, .. } => {
            (0..random.usize(1..4)).map(|_| invent(item, names, random)).collect()
        }
        Control::Pair { parts } => {
            parts.iter().map(|it| invent(&it.control, names, random)).collect()
        }
        Control::Table { settings } => {
            let chosen = random.choice(settings).into_iter();
            chosen.map(|it| (it.key.clone(), invent(&it.control, names, random))).collect()
        }
        Control::Map { keys, value, .. } => {
            let key =
                random.choice(names.list(*keys)).map_or("none".into(), |it| it.replace(' ', "-"));
            json!({ key: invent(value, names, random) })
        }
    }
}

fn random_edit(draft: &Draft, random: &mut Rng) -> Edit {
    let names = draft.names();
    let piece = ["pieces", random.choice(&names.piece).map_or("none", String::as_str)];
    let wants_value = random.bool();
    let mut places = places(draft);
    places.retain(|place| !wants_value || !place.value.is_null());
    let Place { path, control, .. } = random.choice(places).unwrap();
    match random.u8(..12) {
        0 => Edit::add(["rules", &random.choice(palette()).unwrap().key]),
        1 => Edit::rename(piece, random.choice(["rook", "sea serpent", "dragon", "é"]).unwrap()),
        2 => Edit::remove(piece),
        3 => Edit::reorder(piece, random.usize(..4)),
        4 => Edit::reorder(path, random.usize(..4)),
        5 => Edit::add(path),
        6 => Edit::remove(path),
        7 => Edit::Reset { path },
        _ => Edit::set(path, invent(control, &names, random)),
    }
}

/// Whether `found` has everything that was given, whatever defaults are filled in around it.
fn holds(found: &Value, given: &Value) -> bool {
    match (found, given) {
        (_, Value::Object(entries)) => {
            found.is_object() && entries.iter().all(|(key, it)| holds(&found[key], it))
        }
        (Value::Array(found), Value::Array(given)) => {
            found.len() == given.len()
                && found.iter().zip(given).all(|(found, it)| holds(found, it))
        }
        _ => found == given,
    }
}

fn start(random: &mut Rng) -> Draft {
    let game = random.choice(&*LIBRARY).unwrap();
    let remarked = |text: &str| text.lines().map(|line| format!("{line} # remark\n")).join("");
    match random.u8(..5) {
        0 => Draft::read(random.choice(&TEMPLATES).unwrap().text),
        1 => draft(&format!("extends = '{}'", game.id)),
        // This gives every table a heading of its own.
        2 => Draft::read(&game.rules.to_toml()),
        _ => Draft::read(&remarked(game.rules.text())),
    }
}

#[test]
fn an_edit_does_what_it_says_and_the_same_to_a_text_in_any_style() {
    let seeds = std::env::var("EDIT_SEEDS").unwrap_or("0..40".into());
    let (from, to) =
        seeds.split("..").map(|end| end.parse::<u64>().unwrap()).collect_tuple().unwrap();
    let mut made = 0;
    for seed in from..to {
        let mut random = Rng::with_seed(seed);
        let mut draft = start(&mut random);
        for _ in 0..EDITS_IN_A_RUN {
            let edit = [random_edit(&draft, &mut random)];
            let Ok(text) = draft.edit(&edit) else { continue };
            let next = Draft::read(&text);
            let context = format!("seed {seed}: {edit:?}\n{}\n----\n{text}", draft.text());
            check(&draft, &edit[0], &next, &context);
            review(&next, Some("chess"));
            (draft, made) = (next, made + 1);
        }
    }
    assert!(made > (to - from) * EDITS_IN_A_RUN as u64 / 2);
}

fn check(before: &Draft, edit: &Edit, after: &Draft, context: &str) {
    assert!(after.values().is_object(), "{context}");
    match edit {
        Edit::Set { path, value } => {
            assert!(holds(value_at(after.values(), path), value), "{context}");
            let others = |draft: &Draft| {
                let mut values = draft.values().clone();
                values[&path[0]].take();
                values
            };
            assert_eq!(others(after), others(before), "{context}");
        }
        Edit::Rename { .. } if before.loaded().is_some() => {
            assert_eq!(identity(after), identity(before), "{context}");
        }
        Edit::Move { path, to } if path.len() == 2 && path[0] == "pieces" => {
            let names = after.names().piece;
            assert_eq!(names[(*to).min(names.len() - 1)], path[1], "{context}");
        }
        // A variant resets to its parent, and the copy below has none.
        Edit::Reset { .. } => return,
        _ => {}
    }
    // The same edit to the settings alone, with no text to keep and nothing inherited.
    if before.loaded().is_some() {
        let whole = Draft::read(&before.self_contained());
        let json = Draft::read(&whole.rules().unwrap().to_json().to_string());
        let Ok(text) = json.edit(std::slice::from_ref(edit)) else { return };
        let plain = Draft::read(&text);
        for key in ["board", "pieces", "setup", "rules"] {
            assert_eq!(after.values()[key], plain.values()[key], "{context}");
        }
    }
}
