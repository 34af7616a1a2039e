//! Games that extend other games.

use crate::support::*;
use boardwright_rules::{Rules, Source};

#[test]
fn tables_merge_and_everything_else_replaces() {
    let variant =
        rules("extends = 'chess'\nrules.no-progress.moves = 10\nsetup.both.knight = 'b1'");
    let (file, chess) = (variant.model(), library("chess"));
    let limit = file.rules.no_progress.as_ref().unwrap();
    assert_eq!((limit.moves, limit.restarted_by.len()), (10, 1));
    assert_eq!(variant.core().setup.pieces.len(), 30);
    assert_eq!(file.rules.castling, chess.model().rules.castling);
    assert_eq!((file.description.as_str(), file.credit.as_str()), ("", ""));
}

#[test]
fn removal_comes_before_the_variants_own_settings() {
    let variant =
        rules("extends = 'chess'\nremove = ['rules.castling', 'setup']\nsetup.both.king = 'a1'");
    assert_eq!(variant.model().rules.castling, None);
    assert_eq!(variant.core().setup.pieces.len(), 2);
}

#[test]
fn a_slip_in_a_removal_is_caught() {
    let problems =
        refused("test.toml", &format!("{HEADING}extends = 'chess'\nremove = 'rules.castlng'"));
    assert_eq!((problems[0].line, problems[0].fix.as_str()), (4, "Did you mean `castling`?"));
}

#[test]
fn an_inherited_problem_is_shown_in_the_file_that_holds_it() {
    let problems =
        refused("test.toml", &format!("{HEADING}extends = 'chess'\nboard.size = [7, 8]"));
    let problem = problems.first().unwrap();
    assert_eq!(
        (problem.file.as_str(), problem.message.as_str()),
        ("chess", "`h1` is off the board")
    );
    assert_eq!(&game_text("chess")[problem.span.clone()], "\"h1\"");
}

#[test]
fn circles_and_endless_chains_are_refused() {
    let message = |next: fn(&str) -> String| {
        let extending = |name: &str| source(name, &format!("{HEADING}extends = '{}'", next(name)));
        let resolver = |name: &str, _: &Source| Ok(extending(name));
        Rules::read(extending("a"), &resolver).unwrap_err().problems.remove(0).message
    };
    let swap = |name: &str| if name == "a" { "b" } else { "a" }.to_owned();
    assert_eq!(message(swap), "extending `a` goes round in a circle");
    assert_eq!(message(|name| format!("{name}a")), "more than 8 games extend one another");
}
