use super::prelude::*;

settings! {
    /// Some pieces may be dropped to give check, but not to give checkmate.
    pub struct NoDropMate {
        /// The pieces that may not mate when dropped.
        pieces: Pieces = List::of("pawn"),
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Crazyhouse without Mating Drops"
extends = "crazyhouse"

[rules]
no-drop-mate = { pieces = ["pawn", "knight", "bishop", "rook", "queen"] }
"#;

impl Card for NoDropMate {
    fn about() -> About {
        About {
            title: "No mate by a drop",
            group: Group::Royalty,
            pass: Pass::Restrict,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> NoDropMate {
        game.need_movers();
        game.need("check");
        if !game.has("placement") {
            game.need("drops");
        }
        NoDropMate { pieces: List::of(game.stand_in_for("pawn")) }
    }

    fn lower(&self, build: &mut Build) {
        let Some(check) = build.require_check() else { return };
        let keep = !for_opponent(all_of([check, Condition::Stuck]));
        for kind in build.kinds_or_all(&self.pieces) {
            let proviso = Proviso {
                rule: build.rule,
                landing: checking_cells(build, kind),
                keep: keep.clone(),
            };
            build.placements(&[kind]).for_each(|offer| offer.action.provisos.push(proviso.clone()));
        }
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "{} may be dropped to give check, but not to give checkmate.",
            capital(&words.a_piece(&self.pieces))
        )
    }
}

/// Every cell where dropping `kind` might give check.
fn checking_cells(build: &mut Build, kind: Kind) -> Set {
    // Beyond straight moves, a drop can check by screening for another piece or by clearing a line.
    let attacks = build.offers.iter().flat_map(|offer| Landing::Enemy.only(offer.ways()));
    let drops_capture =
        build.offers.iter().any(|it| it.placed().is_some() && it.takes != Takes::Never);
    let is_straight = |way: &Way| matches!(way.legs[..], [Leg { counted: None, .. }]);
    if drops_capture || attacks.into_iter().any(|way| !is_straight(&way)) {
        return Set::All;
    }
    let from = Box::new(Set::Enemy & build.royals());
    let ways = Landing::Enemy.only(&build.all_ways(kind));
    let backward = |way: Way| {
        let leg = Leg { direction: build.reverse(way.legs[0].direction), ..way.legs[0].clone() };
        Way { legs: vec![leg], ..Way::default() }
    };
    Set::Reach { from, ways: ways.into_iter().map(backward).collect() }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn a_drop_may_check_but_not_mate() {
        let rules = "
            board.size = [3, 4]
            pieces = { king = { royal = true }, lance = {}, rook = {} }
            setup.first = { king = 'b2', rook = 'c1' }
            setup.second = { king = 'a4' }
            setup.hand.first = { lance = 1 }
            rules.drops = {}
            rules.check = {}
            rules.no-drop-mate = { pieces = 'lance' }
        ";
        let game = start(rules);
        assert_eq!(game.moves("L@a"), "L@a1 L@a2 L@a3");
        assert_eq!(start(&rules.replace("'c1'", "'b3'")).moves("L@a"), "");
    }
}
