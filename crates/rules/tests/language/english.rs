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
          { toward = 'diagonal', then = [{ slide = true, optional = true }], first-move = true },
          { toward = 'forward', then = [{ via = 'screen', turn = 'square' }], screen = 'own' },
          { go = 'hop', toward = 'sideways', over = 'rock' },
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

#[test]
fn verbs_agree_with_sides_that_are_named_in_the_plural() {
    let body = "extends = 'xiangqi'\nsides = ['Hounds', 'Geese']\nsetup.hand.first.soldier = 1\n\
                rules.score.second-side-bonus = 1";
    let text = text(&rules(body));
    for words in [
        "Hounds move first",
        "Geese start with",
        "Hounds have one",
        "Geese get a",
        "Hounds' palace",
        "Geese's is",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
}

#[test]
fn rules_in_the_cores_own_terms_are_owned_up_to() {
    let text_with = |core| text(&rules(&format!("extends = 'hex-no-swap'\ncore = {core}")));
    let told = text_with(
        "{ filters = [{ keep = 'always' }], endings = [{ trigger = { move-limit = 9 }, verdict = 'draw' }] }",
    );
    assert!(
        told.contains(
            "not described here: one on which moves are legal and one on how the game ends"
        ),
        "{told}"
    );
    assert_eq!(text_with("{}"), text(&library("hex-no-swap")));
}

#[test]
fn many_cells_are_told_as_they_are_written() {
    let told =
        text(&rules("extends = 'five-in-a-row'\nrules.placement.on = ['dark squares', 'rank 1']"));
    assert!(told.contains("on dark squares and rank 1 (the matching points for Light)."), "{told}");
}
