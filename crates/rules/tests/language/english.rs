//! The rules in English.

use crate::support::*;
use boardwright_rules::{Description, Rules};
use itertools::Itertools;

fn text(rules: &Rules) -> String {
    let Description { sections, .. } = rules.english();
    sections.iter().map(|it| format!("# {}\n{}", it.heading, it.paragraphs.join("\n"))).join("\n\n")
}

#[test]
fn library_games() {
    for id in game_ids() {
        insta::assert_snapshot!(id.clone(), text(&library(&id)), "");
    }
}

#[test]
fn unusual_pieces_and_cards() {
    let rules = rules(
        "
        board = { size = [7, 7], holes = 'd4', joined = 'left-right', zones.hill.cells = 'c3-e5' }
        setup = { both = { nightrider = 'a1', grasshopper = 'b1', oddity = 'c1' }, neutral.rock = 'a4' }

        [pieces]
        nightrider = {}
        grasshopper = {}
        rock = { neutral = true }
        oddity.moves = [
          { offsets = [[1, 2], [-1, 0]] },
          { go = 'slide', toward = 'diagonal', min = 2, max = 3 },
          { go = 'anywhere', from = 'first rank', to = 'hill', only = 'move' },
        ]

        [rules]
        flanking = { effect = 'remove', longest = 1, toward = 'orthogonal' }
        goal = { pieces = 'oddity', on = 'last rank' }
        line = { length = 3, result = 'loss' }
        score = { second-side-bonus = 1 }
        move-limit = { moves = 40, result = 'score' }
        ",
    );
    insta::assert_snapshot!(text(&rules));
}

#[test]
fn a_repetition_that_loses_says_who_loses() {
    let rules = rules("extends = 'chess'\nrules.repetition.result = 'loss'");
    assert!(text(&rules).contains("the side whose move repeated it loses."));
}
