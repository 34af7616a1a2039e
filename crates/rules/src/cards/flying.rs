use super::prelude::*;

settings! {
    /// A side that is down to its last few pieces may move them to any empty cell.
    pub struct Flying {
        /// The pieces that fly and are counted. Without it, all.
        pieces: Pieces,
        /// The most that a side may have on the board and still fly.
        #[schemars(range(min = 1))]
        #[schemars(title = "With at most")]
        at_most: u8 = 3,
        /// Whether those in its hand are counted too.
        #[schemars(title = "Counting the hand")]
        counting_hand: bool,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Mill with Early Flight"
extends = "mill"

[rules]
flying = { at-most = 4 }
"#;

impl Card for Flying {
    fn about() -> About {
        About { title: "Flying", group: Group::Moving, pass: Pass::Derive, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Flying {
        game.need_movers();
        Flying::default()
    }

    fn lower(&self, build: &mut Build) {
        let kinds = build.kinds_or_all(&self.pieces);
        build.require_moving(&kinds);
        let mut count = cells_in(build.own(&self.pieces));
        if self.counting_hand {
            count = Count::Sum(vec![count, Count::Hand(kinds.clone())]);
        }
        let has_more = at_least(count, i32::from(self.at_most) + 1);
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

        // A flight can land wherever a special move does, so those are written apart from it.
        let is_special =
            |offer: &&mut Offer| offer.role != Role::Plain && offer.moves_one_of(&kinds);
        for offer in build.piece_steps().filter(is_special) {
            offer.action.written = offer.action.written.replace("{from}{to}", "{from}-{to}");
        }
        for flight in flights {
            let action = Action { rule: build.rule, ..flight.action };
            build.offers.push(Offer::new(Role::Special, action));
        }
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "A side with {} or fewer {} on the board{} may fly: it may move one of them to any \
             empty {}.",
            number(self.at_most),
            words.pieces(&self.pieces),
            if self.counting_hand { " and in hand together" } else { "" },
            words.cell()
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn only_a_small_force_flies() {
        let rules = "
            board.size = [5, 1]
            pieces = { wazir = {} }
            setup.first = { wazir = 'a1' }
            setup.second = { wazir = ['d1', 'e1'] }
            rules.flying = { at-most = 1 }
        ";
        let game = start(rules);
        assert_eq!(game.moves(""), "a1b1 a1c1");
        assert_eq!(game.after("a1b1").moves(""), "d1c1");
    }
}
