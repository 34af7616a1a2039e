//! What each edit does to the text.

use crate::support::*;
use boardwright_workshop::{Draft, Edit};
use serde_json::json;

const COMMENTED: &str = r#"# My game
format = 1
name    = 'Hill'   # working title

[board]
size = [ 6,6 ]
zones.hill = { cells = "c3-d4" } # the goal

[pieces]
# The leader
king = { royal = true }
pawn = {}

# A fast one
[pieces.scout]
moves = [
  { go = "slide", toward = "forward" }, # charge
  # retreat
  { toward = "backward", to = ["hill", "rank 1"] },
]

[setup.both]
king = "d1"
pawn = "rank 2"
scout = ["a1", "f1"] # corners

[rules]
check = {}
double-step = {}
goal = { pieces = "scout", on = "hill" } # the point
promotion = { into = { pawn = ["scout"] } }
"#;

/// Asserts that an edit makes just these replacements.
#[track_caller]
fn assert_changes(text: &str, edit: Edit, replacements: &[(&str, &str)]) {
    let replace = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    };
    let expected = replacements.iter().fold(text.to_owned(), replace);
    let actual = Draft::read(text).edit(&[edit]).unwrap();
    assert!(actual == expected, "expected:\n{expected}\nfound:\n{actual}");
}

#[test]
fn setting_a_value_touches_nothing_else() {
    let set = |dotted, value, replacement| {
        assert_changes(COMMENTED, Edit::set(path(dotted), value), &[replacement]);
    };
    set("name", json!("Top"), ("'Hill'", "\"Top\""));
    set("board.size.1", json!(7), ("6,6", "6,7"));
    set("pieces.scout.moves.0.max", json!(2), ("\"forward\" }", "\"forward\", max = 2 }"));
    set("setup.both.scout", json!(["b1"]), ("[\"a1\", \"f1\"]", "\"b1\""));
    set("rules.ko", json!({}), ("[\"scout\"] } }\n", "[\"scout\"] } }\nko = {}\n"));
    set("rules.goal.0.result", json!("win"), ("", ""));
}

#[test]
fn items_of_a_list_keep_their_own_comments() {
    let charge = "  { go = \"slide\", toward = \"forward\" }, # charge\n";
    let retreat = "  # retreat\n  { toward = \"backward\", to = [\"hill\", \"rank 1\"] },\n";
    let both = format!("{charge}{retreat}");
    let moves = |index| ["pieces", "scout", "moves", index];
    assert_changes(COMMENTED, Edit::remove(moves("0")), &[(charge, "")]);
    assert_changes(COMMENTED, Edit::remove(moves("1")), &[(retreat, "")]);
    assert_changes(
        COMMENTED,
        Edit::reorder(moves("1"), 0),
        &[(&both, &format!("{retreat}{charge}"))],
    );
    assert_changes(COMMENTED, Edit::add(&moves("")[..3]), &[(&both, &format!("{both}  {{}},\n"))]);
}

#[test]
fn cards_and_pieces_move_with_their_comments() {
    let goal = "goal = { pieces = \"scout\", on = \"hill\" } # the point\n";
    let to_top =
        [(goal, ""), ("[rules]\n", &*format!("[rules]\n{goal}"))].map(|(a, b)| (a, b.to_owned()));
    let to_top = to_top.each_ref().map(|(old, new)| (*old, new.as_str()));
    assert_changes(COMMENTED, Edit::reorder(path("rules.goal"), 0), &to_top);

    let moved = edited(&Draft::read(COMMENTED), [Edit::reorder(path("pieces.scout"), 1)]);
    assert_eq!(moved.names().piece, ["king", "scout", "pawn"]);
    for comment in ["# The leader\nking", "# A fast one\n", "# charge", "# retreat"] {
        assert!(moved.text().contains(comment), "{}", moved.text());
    }
}

#[test]
fn a_new_name_is_followed_everywhere_even_into_defaults() {
    assert_changes(
        COMMENTED,
        Edit::rename(path("pieces.scout"), "Outrider"),
        &[("scout", "outrider")],
    );
    assert_changes(COMMENTED, Edit::rename(path("board.zones.hill"), "peak"), &[("hill", "peak")]);
    let pawn = [
        ("pawn", "serf"),
        ("serf = {}", "serf = { like = \"pawn\" }"),
        ("double-step = {}", "double-step = { pieces = \"serf\" }"),
    ];
    assert_changes(COMMENTED, Edit::rename(path("pieces.pawn"), "serf"), &pawn);

    let direct = "board.zones.top.cells = 'rank 8'\npieces.stone = {}\nrules.placement = {}\n\
                  core.endings = [{ when = { any = { and = [{ kinds = ['stone'] }, { zone = 'top' }] } }, verdict = 'win' }]";
    let renames =
        [Edit::rename(path("pieces.stone"), "rook"), Edit::rename(path("board.zones.top"), "end")];
    assert_eq!(identity(&edited(&draft(direct), renames)), identity(&draft(direct)));
}

#[test]
fn a_removed_piece_or_zone_takes_with_it_the_rules_that_were_only_about_it() {
    let cards = |draft: &Draft| {
        Vec::from_iter(draft.values()["rules"].as_object().unwrap().keys().cloned())
    };
    let no_scout = edited(&Draft::read(COMMENTED), [Edit::remove(path("pieces.scout"))]);
    assert_eq!(cards(&no_scout), ["double-step", "check"]);
    let no_hill = edited(&Draft::read(COMMENTED), [Edit::remove(path("board.zones.hill"))]);
    assert_eq!(cards(&no_hill), ["double-step", "promotion", "check"]);
    assert_eq!(no_hill.values()["pieces"]["scout"]["moves"][1]["to"], json!(["rank 1"]));
    let no_pawn = edited(&open("atomic"), [Edit::remove(path("pieces.pawn"))]);
    let left = "castling explosion check extinction no-move dead-position repetition no-progress";
    assert_eq!(cards(&no_pawn).join(" "), left);
    for draft in [no_scout, no_hill, no_pawn] {
        assert_eq!(draft.problems(), []);
    }
}

#[test]
fn a_variant_says_only_what_differs() {
    let text = &format!("{HEADING}extends = \"chess\"\n");
    let adds = |edit, lines: &str| {
        assert_changes(text, edit, &[("\"chess\"\n", &format!("\"chess\"\n{lines}"))])
    };
    adds(Edit::remove(path("rules.castling")), "remove = \"rules.castling\"\n");
    adds(
        Edit::set(path("rules.no-progress.moves"), 30),
        "\n[rules]\nno-progress = { moves = 30 }\n",
    );
    adds(Edit::set(path("rules.repetition.times"), 3), "");

    let changed = edited(
        &Draft::read(text),
        [Edit::remove(path("rules.castling")), Edit::set(path("board.size.1"), 9)],
    );
    let resets = ["rules.castling", "board.size"]
        .map(|it| Edit::Reset { path: path(it).into_iter().map(String::from).collect() });
    assert_eq!(changed.edit(&resets).unwrap(), *text);
}

#[test]
fn a_table_that_a_variant_writes_anew_stays_as_it_is_written() {
    let text = format!(
        "{HEADING}extends = 'chess'\nremove = ['rules.promotion']\n[rules]\nrepetition.times = 4\n\
         promotion.into.pawn = 'rook'\nno-move.result = 'loss'\n"
    );
    assert_changes(&text, Edit::set(path("rules.repetition.times"), 5), &[("= 4", "= 5")]);
}

#[test]
fn json_and_faulty_drafts_can_be_edited() {
    let json = Draft::read(&game("mill").rules.to_json().to_string());
    let changed = edited(&json, [Edit::set(["name"], "Mine")]);
    assert!(changed.text().starts_with("format = 1\nname = \"Mine\"\n"));
    assert_eq!(identity(&changed), identity(&json));

    let faulty = format!("{HEADING}colour = 'red'\n[rules]\nline = {{ length = 'five' }}\n");
    assert_changes(&faulty, Edit::set(path("rules.line.0.length"), 5), &[("'five'", "5")]);
}

#[test]
fn an_edit_that_makes_no_sense_is_refused_with_the_reason() {
    let commented = Draft::read(COMMENTED);
    for (edit, reason) in [
        (Edit::set(path("rules.nothing"), 1), "nothing at “rules.nothing”"),
        (Edit::set(path("pieces.scout.moves.7.max"), 1), "nothing at"),
        (Edit::set(path("board.size"), "big"), "cannot take that kind of value"),
        (Edit::set(["extends"], "chess"), "edited as text"),
        (Edit::remove([""; 0]), "nothing at"),
        (Edit::rename(path("pieces.pawn"), "King"), "is taken"),
        (Edit::rename(path("pieces.pawn"), "7"), "with a letter"),
        (Edit::rename(path("pieces.pawn"), &"x".repeat(41)), "at most 40"),
        (Edit::rename(path("board.zones.hill"), "last rank"), "for other cells"),
        (Edit::rename(path("rules.check"), "ko"), "cannot be renamed"),
        (Edit::reorder(path("rules.ko"), 0), "nothing at"),
        (Edit::add(path("rules.check")), "already has"),
        (Edit::set(["description"], "x".repeat(1 << 17)), "larger than 128 KiB"),
    ] {
        let refusal = commented.edit(&[edit]).unwrap_err().0;
        assert!(refusal.contains(reason), "{refusal}");
    }
    let refusal = draft("[rules").edit(&[Edit::set(["name"], "x")]).unwrap_err().0;
    assert!(refusal.starts_with("The text cannot be read on line 3."), "{refusal}");
}
