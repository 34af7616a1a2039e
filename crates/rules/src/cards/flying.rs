use super::prelude::*;

settings! {
    /// A side that is down to its last few pieces may move them to any empty cell.
    pub struct Flying {
        /// The pieces that fly and are counted. Without it, all.
        pieces: Pieces,
        /// The most that a side may have on the board and still fly.
        #[schemars(range(min = 1))]
        at_most: u8 = 3,
    }
}

impl Card for Flying {
    fn about() -> About {
        About { title: "Flying", group: Group::Moving, pass: Pass::Derive }
    }

    fn lower(&self, build: &mut Build) {
        let kinds = build.kinds_or_all(&self.pieces);
        let has_more = at_least(cells_in(build.own(&self.pieces)), i32::from(self.at_most) + 1);
        let mut flights = Vec::new();
        for offer in
            build.piece_steps().filter(|it| it.role == Role::Plain && it.moves_one_of(&kinds))
        {
            let mut ways = Landing::Enemy.only(offer.ways());
            ways.push(Way { to: Set::Empty, ..Way::default() });
            let mut flight = offer.with_ways(ways);
            demand(&mut flight.action.when, !has_more.clone());
            demand(&mut offer.action.when, has_more.clone());
            flights.push(flight);
        }
        flights.iter_mut().for_each(|flight| flight.action.rule = build.rule);
        build.offers.extend(flights);
        // A flight can land wherever a special move does, so those are written apart from it.
        let is_special =
            |offer: &&mut Offer| offer.role != Role::Plain && offer.moves_one_of(&kinds);
        for offer in build.piece_steps().filter(is_special) {
            offer.action.written = offer.action.written.replace("{from}{to}", "{from}-{to}");
        }
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "A side with {} or fewer {} on the board may fly: it may move one of them to any empty {}.",
            number(self.at_most),
            words.pieces(&self.pieces),
            words.cell()
        )
    }
}
