//! Files that are too much are refused, and say which limit they met.

use crate::support::*;
use boardwright_rules::limits;
use itertools::Itertools;

#[test]
fn each_limit_is_named() {
    let king = "pieces.king = {}\n";
    let many_pieces = (0..33).map(|index| format!("pieces.p{index} = {{}}\n")).join("");
    let leaps = (1..12).array_combinations().take(32);
    let leaps = leaps.map(|[one, other]| format!("{{ leap = [{one}, {other}] }}")).join(", ");
    let leapers = ('a'..='i').map(|name| format!("pieces.{name}.moves = [{leaps}]\n")).join("");
    let goals = format!("{king}rules.goal = [{}]\n", ["{}"; 32].join(", "));
    for (body, limit) in [
        (format!("# {}", "x".repeat(limits::FILE_BYTES)), "larger than 128 KiB"),
        (format!("notes = {}{}", "[".repeat(70), "]".repeat(70)), "nested more than 64 deep"),
        (format!("notes = {}", "[".repeat(100_000)), "not valid TOML"),
        (format!("{king}board.size = [23, 23]"), "the board has 529 cells"),
        (format!("{king}board.size = [27, 2]"), "the board has 27 files"),
        (format!("pieces.{} = {{}}", "x".repeat(41)), "at most 40 characters"),
        (
            format!("{king}core.filters = [{}]", "{ keep = 'always' },".repeat(4096)),
            "more than 8192 values",
        ),
        (
            format!("{king}core.filters = [{}]", "{ keep.any = 'attacked' },".repeat(33)),
            "more than 32 times",
        ),
        (many_pieces, "33 kinds of piece"),
        (format!("board.size = [20, 20]\n{leapers}"), "more than 2048 ways of travelling"),
        (format!("{goals}rules.repetition = {{}}"), "more than 32 endings"),
        (
            "board.size = [12, 12]\npieces.a.moves = [{ leap = [0, 9], blockable = true }]".into(),
            "more than 8 legs",
        ),
    ] {
        let messages = messages(&body);
        assert!(messages.iter().any(|message| message.contains(limit)), "{limit}: {messages:?}");
    }
}

#[test]
fn moves_that_would_take_too_long_to_check_are_refused() {
    let body = "
        board = { size = [22, 23], joined = ['left-right', 'top-bottom'] }
        pieces.hopper.moves = [{ go = 'hop', leap = [1, 2], max = 64 }]
        rules.no-stranding = {}
    ";
    assert_eq!(messages(body), ["the pieces' moves are too many and too long to check"]);
}

#[test]
fn deep_json_is_refused() {
    for depth in [100, 100_000] {
        let problems = refused("test.json", &("[".repeat(depth) + &"]".repeat(depth.min(100))));
        assert_eq!(problems.len(), 1);
    }
}

#[test]
fn the_list_of_problems_is_bounded() {
    let keys = (0..5000).map(|index| format!("key{index} = 1\n")).join("");
    assert_eq!(messages(&keys).len(), limits::PROBLEMS);
}
