//! Where a problem is shown, and in what words.

use crate::support::*;
use boardwright_workshop::{Draft, DraftProblem, Edit};
use serde_json::json;

/// Each problem's control, and the text that is marked for it.
fn marked(draft: &Draft) -> Vec<(String, Option<String>)> {
    let units: Vec<u16> = draft.text().encode_utf16().collect();
    let mark = |problem: &DraftProblem| {
        let text = problem.span.map(|[start, end]| String::from_utf16(&units[start..end]).unwrap());
        (problem.path.join("."), text)
    };
    draft.problems().iter().map(mark).collect()
}

#[test]
fn a_problem_is_at_its_control_and_at_its_text_counted_in_utf_16() {
    let text = "\u{feff}format = 1\r\nname = '🎲 将棋 é'\r\npieces.stone = {}\r\n[rules]\r\nplacement.on = ['a1', '🙂']\r\n\
                line = { length = 9 }\r\ngoal = [{}, { pieces = 'rock' }]\r\nko.strict = true\r\n";
    let expected = [
        ("rules.placement.0.on", "'🙂'"),
        ("rules.line.0.length", "9"),
        ("rules.goal.1.pieces", "'rock'"),
        ("rules.ko", "strict"),
    ];
    let expected = expected.map(|(path, text)| (path.to_owned(), Some(text.to_owned())));
    assert_eq!(marked(&Draft::read(text)), expected);
}

#[test]
fn what_is_inherited_or_left_to_its_default_has_a_control_all_the_same() {
    let narrow = draft("extends = 'five-in-a-row'\nboard.size = [4, 4]");
    assert_eq!(marked(&narrow), [("rules.line.0.length".to_owned(), None)]);
    let no_pawn = edited(&open("capture-game"), [Edit::set(path("rules.double-step"), json!({}))]);
    assert_eq!(
        marked(&no_pawn),
        [("rules.double-step.0.pieces".to_owned(), Some("double-step".to_owned()))]
    );
}

#[test]
fn a_problem_names_controls_and_cards_as_the_designer_shows_them() {
    let told = |start, dotted, value| {
        let draft = edited(&open(start), [Edit::set(path(dotted), value)]);
        format!("{} {}", draft.problems()[0].message, draft.problems()[0].fix)
    };
    assert_eq!(
        told("line-game", "rules.placement.0.before-moving", json!(true)),
        "An endless supply never runs out, so no piece would ever move. Set “Taken from” to “The hand”."
    );
    assert_eq!(
        told("line-game", "rules.line.0.length", json!(300)),
        "“Pieces in a row” cannot be 300. Use a number from 1 to 255."
    );
    assert_eq!(
        told("small-chess", "rules.gravity", json!({})),
        "Gravity is about placing pieces, but these are never placed. Add a “Placement” card or a \
         “Drops” card for them, or remove this one."
    );
    let misspelt = draft("extends = 'chess'\nrules.repetition.time = 4");
    assert_eq!(misspelt.problems()[0].fix, "Did you mean “times”?");
}

#[test]
fn a_faulty_draft_still_has_its_picture_names_and_english() {
    let faulty =
        review(&edited(&open("chess"), [Edit::set(path("rules.castling.partner"), "tower")]), None);
    assert!(!faulty.playable && faulty.identity.is_none() && faulty.picture.is_some());
    assert_eq!(
        (faulty.names.piece.len(), faulty.names.cell.len(), faulty.names.file.len()),
        (6, 64, 8)
    );
    assert!(json!(faulty.english).to_string().contains("the king and a tower at once"));

    let unreadable = review(&draft("[board"), Some("chess"));
    assert!(unreadable.values.is_null() && unreadable.english.is_empty());
    assert_eq!(unreadable.problems[0].line, Some(3));
}
