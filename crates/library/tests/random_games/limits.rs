//! Games that stand exactly at a limit, which must play, and past it, which must be refused.

use crate::examination::{fault, load};
use boardwright_core::limits;
use serde_json::{Value, json};

fn stones_with(changes: Value) -> Value {
    let mut file = json!({
        "format": 1, "name": "Limit", "board": { "size": [3, 3] },
        "pieces": { "stone": {} }, "rules": { "placement": {}, "move-limit": { "moves": 2 } },
    });
    file.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    file
}

#[track_caller]
fn assert_limit(most: usize, changes: impl Fn(usize) -> Value) {
    let file = stones_with(changes(most));
    assert_eq!(load(&file).err().map(|error| error.problems()[0].message.clone()), None);
    assert_eq!(fault(&file).map(|fault| fault.to_string()), None);
    for excess in [most + 1, most * 2, most * 9] {
        assert!(load(&stones_with(changes(excess))).is_err(), "{excess} is accepted");
    }
}

fn named(count: usize, value: impl Fn(usize) -> Value) -> Value {
    let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
    (0..count)
        .map(|index| (format!("x{}{}", letter(index / 26), letter(index)), value(index)))
        .collect()
}

fn travelling(ways: Vec<Value>) -> Value {
    let travel = json!({ "kind": "stone", "from": "own", "ways": ways });
    json!({ "core": { "actions": [{ "does": { "travel": travel }, "written": "{from}{to}" }] } })
}

#[test]
fn cells() {
    assert_limit(limits::CELLS / 16, |ranks| json!({ "board": { "size": [16, ranks] } }));
}

#[test]
fn kinds() {
    let piece = |index: usize| {
        let symbol =
            format!("{}{}", ["", "+"][index / 26 % 2], char::from(b'A' + (index % 26) as u8));
        json!({ "like": "king", "symbol": symbol })
    };
    assert_limit(limits::KINDS, |count| json!({ "pieces": named(count, piece) }));
}

#[test]
fn marks_and_counters() {
    let mark = |_| json!({ "start": "a1" });
    assert_limit(limits::MARKS, |count| json!({ "core": { "marks": named(count, mark) } }));
    let counter = |_| json!([i16::MIN, i16::MAX]);
    assert_limit(
        limits::COUNTERS,
        |count| json!({ "core": { "counters": named(count, counter) } }),
    );
}

#[test]
fn a_hand_that_keeps_filling() {
    assert_limit(limits::HAND.into(), |count| {
        json!({
            "setup": { "hand": { "both": { "stone": count } } },
            "core": { "closing": [{ "cells": "enemy", "verbs": ["to-hand"] }] },
        })
    });
}

#[test]
fn actions() {
    let pass = |index| json!({ "does": "pass", "written": format!("p{index}") });
    // Placement is the first.
    assert_limit(
        limits::ACTIONS,
        |count| json!({ "core": { "actions": (1..count).map(pass).collect::<Value>() } }),
    );
}

#[test]
fn ways_and_legs() {
    assert_limit(limits::WAYS, |count| travelling(vec![json!({ "to": "empty" }); count]));
    assert_limit(limits::LEGS_IN_A_WAY, |count| {
        let directions = ["right", "forward", "left", "backward"].into_iter().cycle().take(count);
        let legs: Value = directions.map(|it| json!({ "direction": it, "min": 1 })).collect();
        travelling(vec![json!({ "legs": legs, "to": "empty" })])
    });
}

#[test]
fn endings() {
    let ending = json!({ "when": { "not": { "any": "empty" } }, "verdict": "win" });
    // The move limit is the first.
    assert_limit(
        limits::ENDINGS,
        |count| json!({ "core": { "endings": vec![&ending; count - 1] } }),
    );
}

#[test]
fn nesting() {
    assert_limit(limits::NESTING, |depth| {
        let wrap = |set, _| json!({ "shifted": { "of": set, "directions": ["all"] } });
        let cells = (1..depth).fold(json!("to"), wrap);
        json!({ "core": { "closing": [{ "cells": cells, "verbs": ["convert"] }] } })
    });
}

#[test]
fn game_length() {
    assert_limit(
        limits::GAME_LENGTH as usize,
        |moves| json!({ "core": { "endings": [{ "trigger": { "move-limit": moves }, "verdict": "win" }] } }),
    );
}

#[test]
fn a_move_that_could_go_on_for_ever_is_cut_short() {
    let step = |stage| json!({ "stage": stage, "does": "pass", "written": "p", "then": [{ "stage": "again" }] });
    let file = stones_with(json!({ "core": { "actions": [step("start"), step("again")] } }));
    assert_eq!(fault(&file).map(|fault| fault.to_string()), None);
    let moves = load(&file).unwrap().game.start().moves().unwrap();
    assert_eq!(moves.iter().map(|(_, legal)| legal.0.len()).max(), Some(limits::STEPS_IN_A_MOVE));
}
