//! What `check` says about faulty files.

use crate::support::*;
use boardwright_rules::Problem;
use itertools::Itertools;

const FAULTY: &str = r#"format = 1
name = "Faulty"
colour = "red"

[board]
size = [5, 5]
holes = ["c3", "c9"]

[pieces]
king = { royl = true }
rook = { like = "rok" }
giant = { moves = [{ leap = [5, 6] }] }
statue = {}
runner = { moves = [{ go = "slide", max = "far" }] }

[setup.both]
king = "a1"
rook = ["b1", "h1"]
statue = "c1"
quen = "d1"

[setup.first]
giant = "c3"

[rules]
chek = {}
teleport = {}
promotion = { into = { rook = "kign" }, on = "last rnak" }
repetition = { times = 1 }
"#;

fn listing(problems: &[Problem]) -> String {
    let line = |Problem { line, column, path, message, fix, .. }: &Problem| {
        format!("{line}:{column} [{path}] {message}\n    {fix}")
    };
    problems.iter().map(line).join("\n")
}

#[test]
fn every_problem_is_reported_at_once() {
    insta::assert_snapshot!(listing(&refused("faulty.toml", FAULTY)));
}

#[test]
fn json_has_the_same_problems_at_the_same_words() {
    let json = format!("{:#}", toml::from_str::<serde_json::Value>(FAULTY).unwrap());
    let essence = |name, text: &str| {
        let describe = |problem: Problem| {
            let line = text.lines().nth(problem.line - 1).unwrap();
            // A table is written differently in the two forms, so only its brace is compared.
            let written = text[problem.span].split_inclusive('{').next().unwrap();
            assert!(line[problem.column - 1..].starts_with(written), "{written} is not in {line}");
            (written.trim_matches('"').to_owned(), problem.path, problem.message, problem.fix)
        };
        refused(name, text).into_iter().map(describe).collect_vec()
    };
    assert_eq!(essence("faulty.json", &json), essence("faulty.toml", FAULTY));
}

#[test]
fn each_broken_line_is_reported() {
    let problems = refused("test.toml", "format = 1\nname = Chess\nsides = ['A', 'B']\nnotes = \n");
    assert_eq!(problems.iter().map(|it| (it.line, it.column)).collect_vec(), [(2, 8), (4, 9)]);
    let problems = refused("test.json", "{\n  \"format\": 1,\n  \"name\": }");
    assert_eq!(problems.iter().map(|it| it.line).collect_vec(), [3]);
}

#[test]
fn a_missing_heading_does_not_hide_other_problems() {
    let problems = refused("test.toml", "pieces.king = {}\nsetup.both.king = 'z1'");
    let messages = problems.into_iter().map(|problem| problem.message).collect_vec();
    let expected = ["the file has no `format`", "the file has no `name`", "`z1` is off the board"];
    assert_eq!(messages, expected);
}

#[test]
fn one_fault_is_one_problem() {
    let chess = game_text("chess");
    for (sound, faulty) in [
        ("size = [8, 8]", "size = [8]"),
        ("king = { royal = true }", "king = { royal = 'yes' }"),
        ("rook = {}", "rook = 3"),
        ("pawn = {}", "pawn = { moves = [{ go = 'slide', max = 0 }] , like = 'pawn' }"),
        ("king = \"e1\"", "king = 'e9'"),
        ("[setup.both]", "[setpu.both]"),
        ("check = {}", "check = true"),
        ("double-step = {", "dubble-step = {"),
        ("format = 1", "format = 2"),
    ] {
        let problems = refused("test.toml", &chess.replace(sound, faulty));
        assert_eq!(problems.len(), 1, "{faulty}:\n{}", listing(&problems));
    }
}

#[test]
fn no_piece_is_silently_immobile() {
    let on_small_board = |piece: &str, cell: &str| {
        format!("board.size = [3, 3]\npieces.rider = {piece}\nsetup.first.rider = '{cell}'")
    };
    for (piece, cell, message) in [
        ("{}", "a1", "the rider can never move"),
        ("{ like = 'camel' }", "a1", "the rider can never move on this board"),
        ("{ like = 'knight' }", "b2", "the rider can never move from where it starts"),
        (
            "{ moves = [{ go = 'slide', leap = [1, 3] }] }",
            "a1",
            "the rider can never make this move",
        ),
        ("{ moves = [{ from = 'a1', to = 'c3' }] }", "a1", "the rider can never make this move"),
    ] {
        assert_eq!(messages(&on_small_board(piece, cell)), [message]);
    }
    let camel_rider = "pieces.rider.moves = [{ go = 'slide', leap = [1, 3], toward = 'forward' }]";
    let game = play(&format!("{camel_rider}\nsetup.first.rider = 'a1'"), "");
    assert_eq!(legal_moves(&game), "a1b4 a1c7");
}

#[test]
fn clashes_are_refused() {
    for (body, message) in [
        (
            "pieces = { king.symbol = 'K', kraken = { like = 'rook', symbol = 'k' } }",
            "`kraken` and `king` both have the symbol `K`",
        ),
        ("pieces = { king = {}, King = {} }", "`King` is given twice"),
        (
            "pieces.king = {}\nsetup = { first.king = 'a1', second.king = 'a1' }",
            "two pieces start on a1",
        ),
        (
            "pieces.king = {}\nboard.holes = 'light squares'\nsetup.both.king = 'a1'",
            "the second side has no cells to match these",
        ),
    ] {
        assert_eq!(messages(body), [message]);
    }
}

#[test]
fn symbols_that_are_not_given_do_not_clash() {
    let rules = rules(
        "pieces = { kraken.like = 'queen', king = {}, ogre = { like = 'rook', symbol = 'R' } }",
    );
    let symbols = rules.core().kinds.iter().map(|kind| &kind.symbol).join(" ");
    assert_eq!(symbols, "A K R");
}

#[test]
fn characters_from_word_processors_are_named() {
    for (name, text, cause) in [
        ("test.toml", "format = 1\nname = “Chess”", "curly quotes"),
        ("test.toml", "format\u{a0}= 1", "no-break space"),
        ("test.toml", "format = 1\rname = 'Chess'\r", "bare CR"),
        ("test.json", "{“format”: 1}", "curly quotes"),
    ] {
        let problems = refused(name, text);
        assert!(problems[0].fix.contains(cause), "{}", listing(&problems));
    }
}

#[test]
fn the_fix_for_a_natural_guess_shows_the_right_form() {
    for (body, fix) in [
        ("rules.castling = false", r#"add `remove = "rules.castling"`"#),
        ("remove = 'castling'", "Put `rules.` before `castling`."),
        ("rules.no-move = 'win'", "in the braces: `result`."),
        ("board.size = 7", "such as `[8,8]`"),
        ("board.zones = ['hill']", "`{ name = ... }`"),
        ("core.most = 3", "`{ number = ... }`"),
    ] {
        let problems = refused("test.toml", &format!("{HEADING}extends = 'chess'\n{body}"));
        assert!(problems[0].fix.contains(fix), "{body}:\n{}", listing(&problems));
    }
}
