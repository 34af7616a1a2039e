use super::prelude::*;

settings! {
    /// From certain cells a piece may make one of its single steps twice over, without capturing.
    pub struct DoubleStep {
        /// The pieces that may do so.
        pieces: Pieces = List::of("pawn"),
        /// Where they must start.
        from: Cells = List::of("rank 2"),
    }
}

impl Card for DoubleStep {
    fn about() -> About {
        About { title: "Double step", group: Group::Moving, pass: Pass::Offer }
    }

    fn lower(&self, build: &mut Build) {
        let start = build.cells(&self.from);
        for kind in build.kinds_or_all(&self.pieces) {
            let doubled = |way: Way| match way.legs[..] {
                [Leg { direction, max: Some(1), .. }] => Some(Way {
                    from: way.from & start.clone(),
                    legs: vec![Leg { min: 2, max: Some(2), ..ride(direction) }],
                    to: way.to,
                }),
                _ => None,
            };
            let steps = Landing::Empty.only(&build.plain_ways(kind));
            let ways: Vec<Way> = steps.into_iter().filter_map(doubled).collect();
            let name = build.name(kind);
            if !build.is_ever_possible(&ways) {
                if !build.is_incomplete("pieces") {
                    let fix =
                        "Give it a single step that does not capture, with room to take it twice.";
                    build.complain(format!("the {name} can never make a double step"), fix);
                }
            } else if build.overlap(&ways, &Landing::Empty.only(&build.all_ways(kind))) {
                let message =
                    format!("the {name} already has a move to where its double step lands");
                build.complain(message, "Remove one of the two.");
            } else {
                build.offers.push(Offer::travel(build.rule, Role::Rush, kind, ways));
            }
        }
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "{} standing {} may take two steps at once in the same direction, without capturing, if both {} are empty.",
            capital(&words.a_piece(&self.pieces)),
            words.within(&self.from),
            words.cell_plural()
        )
    }
}
