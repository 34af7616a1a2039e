use crate::support::{SITE, assert_says, between, tiles, visit, words};

#[test]
fn only_current_viable_scores_are_ranked() {
    let page = visit("/games?sort=score").unwrap();
    let [ranked, provisional, ruled_out, unmeasured] = between(&page, "<section", "</section>")[..]
    else {
        panic!("four lists were expected")
    };
    assert_eq!(tiles(ranked), ["chess", "shogi", "reversi"]);
    let places = between(ranked, "<p class=\"place\">", "</p>").into_iter().map(words);
    let tied = "Place 1 to 2 of 3 too close to order";
    assert_eq!(Vec::from_iter(places), [tied, tied, "Place 3 of 3"]);
    assert_says(ranked, "0.600 ± 0.020 · 1 run from a sample");

    assert_eq!(tiles(provisional), ["mill"]);
    assert_says(provisional, "0.990 ± 0.020 · 1 run provisional");
    assert_eq!(tiles(ruled_out), ["atomic"]);
    assert_says(ruled_out, "0.950 ± 0.020 · 1 run ruled out players cannot read it");
    assert_says(unmeasured, "not yet measured");
    assert!(!unmeasured.contains('±'));
}

#[test]
fn a_game_says_what_its_score_rests_on() {
    let page = |id| SITE.game(id).unwrap();
    assert_says(&page("shogi"), "too close to order with Chess.");
    assert_says(&page("shogi"), "Chess, for scale: Score 0.900");
    assert!(!page("chess").contains("for scale"));
    assert_says(&page("reversi"), "A sample of its games was replayed");
    assert_says(&page("reversi"), "left out No piece starts on the board.");
    assert_says(&page("mill"), "the players have changed");
    assert_says(&page("atomic"), "No opening trap failed");
    assert_says(&page("atomic"), "the test “No opening trap”, so this number is void");
    for unranked in ["mill", "atomic", "xiangqi"] {
        assert!(!page(unranked).contains("ranked games"), "{unranked}");
    }
    assert_says(&page("xiangqi"), "not yet measured");
    assert!(!page("xiangqi").contains('±'));
}
