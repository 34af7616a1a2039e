use super::prelude::*;

settings! {
    /// Some pieces may be placed or dropped only on certain cells.
    pub struct PlacementZone {
        /// The pieces that are limited. Without it, all.
        pieces: Pieces,
        /// Where they may go.
        #[schemars(title = "Where")]
        on: Cells = List::of("first rank"),
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Chess with a Spare Knight"
extends = "chess"

[setup.hand]
both = { knight = 1 }

[rules]
placement = { pieces = "knight", from = "hand" }
placement-zone = { pieces = "knight", on = "first 4 ranks" }
"#;

impl Card for PlacementZone {
    fn about() -> About {
        About {
            title: "Placement zone",
            group: Group::Placing,
            pass: Pass::Restrict,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> PlacementZone {
        game.need_placing();
        let half = format!("first {} ranks", (game.layout.size[1] + 1) / 2);
        PlacementZone { on: List::of(half.as_str()), ..PlacementZone::default() }
    }

    fn lower(&self, build: &mut Build) {
        let (kinds, zone) = (build.kinds_or_all(&self.pieces), build.cells(&self.on));
        build.placements(&kinds).for_each(|offer| offer.confine(zone.clone()));
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "{} may be put down only {}.",
            capital(&words.a_piece(&self.pieces)),
            words.within(&self.on)
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn each_side_has_its_own_zone() {
        let rules = "
            board.size = [1, 3]
            pieces = { stone = {} }
            rules.placement = {}
            rules.placement-zone = { on = 'first rank' }
        ";
        let game = start(rules);
        assert_eq!(game.moves(""), "a1");
        assert_eq!(game.after("a1").moves(""), "a3");
    }
}
