use super::prelude::*;

settings! {
    /// Some pieces may be placed or dropped only on certain cells.
    pub struct PlacementZone {
        /// The pieces that are limited. Without it, all.
        pieces: Pieces,
        /// Where they may go.
        on: Cells = List::of("first rank"),
    }
}

impl Card for PlacementZone {
    fn about() -> About {
        About { title: "Placement zone", group: Group::Placing, pass: Pass::Restrict }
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
