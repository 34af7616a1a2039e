//! The forms that a rule file can take, and the pages that describe them.

use crate::support::*;
use boardwright_rules::{cards, reference, schema};

#[test]
fn every_library_game_saves_back_unchanged() {
    for id in game_ids() {
        let rules = library(&id);
        let original: serde_json::Value = toml::from_str(&game_text(&id)).unwrap();
        assert_eq!(*rules.to_json(), original, "{id}");
        assert!(rules.model().core.is_none(), "{id} must use cards only");
        for (name, text) in [
            ("saved.toml", rules.to_toml()),
            ("saved.json", rules.to_json().to_string()),
            ("whole.toml", toml::to_string(rules.model()).unwrap()),
            ("whole.json", serde_json::to_string(rules.model()).unwrap()),
        ] {
            let again = accepted(name, &text);
            assert_eq!(again.model(), rules.model(), "{id} as {name}");
            assert_eq!(again.core().identity(), rules.core().identity(), "{id} as {name}");
        }
    }
}

#[test]
fn untidy_files_read_as_clean_ones() {
    let clean = game_text("chess");
    let identity = library("chess").core().identity();
    for untidy in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.to_uppercase().replace("TRUE", "true"),
        clean.replace("= \"", "= \" ").replace("rank 2", "rank\u{a0} 2 "),
        clean.replace("double-step", "double_step").replace("no-move", "\"No Move\""),
        clean.replace("\"rank 2\"", "\"a2 - h2\""),
    ] {
        assert_eq!(accepted("test.toml", &untidy).core().identity(), identity, "{untidy}");
    }
}

#[test]
fn identity_follows_play_and_not_names() {
    let identity = |text: &str| accepted("test.toml", text).core().identity();
    let mill = game_text("mill");
    let renamed =
        mill.replace("man = ", "zebra = ").replace("Mill", "Other").replace("Light", "Red");
    let card = "flying = { at-most = 3 }\n";
    let reordered = mill.replace(card, "").replace("[rules]\n", &format!("[rules]\n{card}"));
    assert_eq!(identity(&renamed), identity(&mill));
    assert_eq!(identity(&reordered), identity(&mill));
    assert_ne!(identity(&mill.replace("at-most = 3", "at-most = 4")), identity(&mill));
}

#[test]
fn the_committed_schema_and_reference_are_current() {
    for (path, current, command) in [
        ("docs/rule-file.schema.json", format!("{:#}\n", schema()), "language --json"),
        ("docs/reference.md", reference(), "language"),
    ] {
        let committed = std::fs::read_to_string(repository(path)).unwrap().replace("\r\n", "\n");
        assert!(committed == current, "{path} is stale: run `cargo run -- {command} > {path}`");
    }
}

#[test]
fn every_card_and_setting_is_documented() {
    let reference = reference();
    for card in cards::palette() {
        assert!(reference.contains(&format!("#### `{}`: {}\n", card.key, card.title)));
        let tables = schema()["$defs"]["Cards"]["properties"][&card.key].to_string();
        let name = tables.split("#/$defs/").nth(1).unwrap().split('"').next().unwrap();
        let settings = &schema()["$defs"][name];
        assert!(settings["description"].is_string(), "{}", card.key);
        for (key, setting) in settings["properties"].as_object().into_iter().flatten() {
            let is_documented =
                setting["description"].is_string() && setting.get("default").is_some();
            assert!(is_documented, "{}.{key}", card.key);
        }
    }
}

#[test]
fn the_guides_whole_examples_are_sound() {
    let guide = std::fs::read_to_string(repository("docs/language.md")).unwrap();
    let blocks = guide.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<&str> = blocks.filter(|block| block.contains("format = 1")).collect();
    assert!(examples.len() >= 4);
    for example in examples {
        assert_eq!(
            play(&example.replace("format = 1", "").replace("name = ", "# "), "").outcome(),
            None
        );
    }
}
