use super::prelude::*;
use itertools::Itertools;

settings! {
    /// A piece that arrives captures each straight run of enemies between it and a friend.
    pub struct Flanking {
        /// What happens to the trapped pieces.
        #[schemars(title = "Trapped pieces")]
        effect: Fate = Fate::Convert,
        /// The directions of the runs.
        #[schemars(title = "Directions")]
        toward: List<Heading> = List::of(Heading::All),
        /// The longest run that can be trapped. Without it, any.
        #[schemars(range(min = 1))]
        #[schemars(title = "Longest run")]
        longest: Option<u8>,
        /// Whether a piece may be placed only where it traps something.
        #[schemars(title = "Every placement must trap")]
        needed_to_place: bool,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Five in a Row with Captures"
extends = "five-in-a-row"

[rules]
flanking = { effect = "remove", longest = 2 }
"#;

impl Card for Flanking {
    fn about() -> About {
        About { title: "Flanking", group: Group::Capturing, pass: Pass::Capture, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Flanking {
        game.need_something_to_play();
        Flanking::default()
    }

    fn lower(&self, build: &mut Build) {
        let directions = build.headings(&self.toward);
        let inward =
            directions.iter().map(|&direction| build.reverse(direction)).sorted().collect();
        let longest = self.longest.map(u16::from);
        let [new, own, enemy] = [Set::To, Set::Own, Set::Enemy].map(Box::new);
        let trapping =
            Set::Beyond { from: own.clone(), over: enemy.clone(), directions: inward, longest };
        let trapped = Set::Between { from: new, over: enemy, to: own, directions, longest };
        let effect = build.effect(
            trapped,
            if self.effect == Fate::Convert { Verb::Convert } else { Verb::Remove },
        );
        for offer in build.piece_steps() {
            offer.capture_by(effect.clone(), Takes::Sometimes);
        }
        if self.needed_to_place {
            let kinds = build.kinds_where(|_| true);
            for offer in build.placements(&kinds) {
                offer.confine(trapping.clone());
                offer.takes = Takes::Always;
            }
        }
    }

    fn english(&self, words: &Words) -> String {
        let all = Pieces::default();
        let (piece, pieces) = (words.piece(&all), words.pieces(&all));
        let limit = self
            .longest
            .map_or(String::new(), |longest| format!(", no more than {} long,", number(longest)));
        let fate = if self.effect == Fate::Convert { "changes sides" } else { "is captured" };
        let needed = if self.needed_to_place {
            format!(
                " {} may be placed only where it traps at least one run.",
                capital(&words.a_piece(&all))
            )
        } else {
            String::new()
        };
        format!(
            "The {piece} just played traps any unbroken straight run of enemy {pieces}{limit} \
             that lies between it and another {piece} of its own side, {}. Every trapped {piece} \
             {fate}.{needed}",
            words.toward(&self.toward),
        )
    }
}

keywords! {
    /// What happens to trapped pieces.
    pub enum Fate {
        /// They change sides.
        #[schemars(title = "Change sides")]
        Convert,
        /// They are captured.
        #[schemars(title = "Are captured")]
        Remove,
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn a_trapped_run_changes_sides() {
        let rules = "
            board.size = [5, 1]
            pieces = { stone = {} }
            setup.first = { stone = 'a1' }
            setup.second = { stone = ['b1', 'c1'] }
            rules.placement = {}
            rules.flanking = { needed-to-place = true }
        ";
        let game = start(rules);
        assert_eq!(game.moves(""), "d1");
        assert_eq!(game.after("d1").pieces(), "Sa1 Sb1 Sc1 Sd1");
    }

    #[test]
    fn a_moving_piece_can_remove_a_short_run() {
        let rules = "
            board.size = [4, 1]
            pieces = { wazir = {} }
            setup.first = { wazir = ['a1', 'd1'] }
            setup.second = { wazir = 'b1' }
            rules.flanking = { effect = 'remove', longest = 1 }
        ";
        let game = start(rules);
        assert_eq!(game.after("d1c1").pieces(), "Wa1 Wc1");
    }
}
