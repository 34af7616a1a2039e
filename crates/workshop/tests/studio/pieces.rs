use crate::support::*;
use boardwright_core::Kind;
use boardwright_drawing::Artist;
use boardwright_workshop::studio::{icons, models};
use serde_json::json;

fn picture(sketch: &Sketch, kind: u8) -> String {
    Artist::new(sketch.draft.rules().unwrap()).picture_on(Kind(kind)).unwrap().name()
}

#[test]
fn every_ready_made_piece_can_be_added_twice_to_a_sound_game() {
    assert_eq!(models().len(), 21);
    for model in models() {
        let add = json!({ "do": "add-piece", "piece": model.piece });
        let twice = open("chess").after(add.clone()).after(add);
        assert_eq!(twice.start().game().core().kinds.len(), 8, "{}", model.title);
    }
}

#[test]
fn a_piece_from_an_icon_is_named_after_it_and_has_no_moves() {
    let add = |picture| json!({ "do": "add-piece", "piece": { "pictured": picture } });
    for (given, name) in [
        (json!({ "game-icon": "sea-dragon" }), "sea-dragon"),
        (json!({ "icon": "camel" }), "camel"),
    ] {
        let added = open("small-chess").after(add(given));
        assert_eq!(picture(&added, 6), name);
        assert_eq!(added.draft.practice(name, None, None).unwrap().reach, []);
    }
    let refusal = open("blank").refusal(add(json!({ "game-icon": "no such" })));
    assert_eq!(refusal, "There is no icon called “no such”.");
}

#[test]
fn a_piece_keeps_its_picture_through_a_new_name_and_lost_moves() {
    let wolf = written("pieces.wolf.like = 'rook'\nsetup.both.wolf = 'a1'");
    let renamed = wolf.after(json!({ "do": "rename-piece", "piece": "wolf", "to": "Grey One" }));
    assert_eq!((picture(&renamed, 0), renamed.moves("", "")), ("wolf".into(), wolf.moves("", "")));

    let soldier = written("pieces.soldier.like = 'pawn'\nsetup.both.soldier = 'a1'");
    let peaceful = soldier.after(json!({ "do": "forget", "piece": "soldier", "index": 1 }));
    assert_eq!(picture(&peaceful, 0), "pawn");
}

#[test]
fn a_chosen_picture_replaces_a_character() {
    let dress = |picture| json!({ "do": "dress", "piece": "chariot", "picture": picture });
    let dressed = open("xiangqi").after(dress(json!({ "game-icon": "chariot" })));
    assert_eq!(picture(&dressed, 0), "chariot");
    assert_eq!(picture(&dressed.after(dress(json!(null))), 0), "rook");
}

#[test]
fn a_search_finds_whole_words_first_and_pages_through_the_rest() {
    let titles = |search: &str, start| -> Vec<String> {
        icons(search, start).icons.into_iter().map(|icon| icon.title).collect()
    };
    assert_eq!(titles("  DRAGON sea ", 0), ["Sea dragon"]);
    assert_eq!(titles("cat", 0)[0], "Cat");
    let found = titles("cat", 0);
    let place = |title: &str| found.iter().position(|it| it == title).unwrap();
    assert!(place("Hollow cat") < place("Catapult"));
    assert_eq!(titles("zzzz", 0), [""; 0]);

    let total = icons("", 0).total;
    assert!(total > 4000);
    assert_eq!(titles("", 0)[47], titles("", 47)[0]);
    assert_eq!(titles("", total - 1).len(), 1);
}
