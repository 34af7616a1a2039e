use super::prelude::*;
use itertools::Itertools;

settings! {
    /// No piece may be placed so that an earlier position of the game comes back.
    pub struct Superko {
        /// Whether a position is the same only if the same side is to move.
        #[schemars(title = "Only with the same side to move")]
        situational: bool,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Go 9x9 with Superko"
extends = "go-9x9"

[rules]
superko = {}
"#;

impl Card for Superko {
    fn about() -> About {
        About { title: "Superko", group: Group::Capturing, pass: Pass::Restrict, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Superko {
        game.need("ko");
        Superko::default()
    }

    fn lower(&self, build: &mut Build) {
        let sameness = if self.situational { Sameness::Situational } else { Sameness::Positional };
        let barred = build.new_mark(MarkInfo {
            name: "superko".to_owned(),
            lasts: Lasts::OneStep,
            bars_repeats: Some(sameness),
            ..MarkInfo::default()
        });
        let kinds = build.kinds_where(|_| true);
        build.placements(&kinds).for_each(|offer| offer.confine(!Set::Marked(barred)));
        // The bar is on a cell, so the cell must say all there is to a move.
        let steps = build.piece_steps().collect_vec();
        if steps.len() > 1 || steps.iter().any(|offer| !offer.action.then.is_empty()) {
            build.complain(
                "superko needs every move to be placing one kind of piece, and nothing more",
                "Use `repetition`, with the result `loss`, in place of this card.",
            );
        }
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "Superko: {} may not be placed if that would leave the board just as it has been \
             before, {}.",
            words.a_piece(&Pieces::default()),
            if self.situational { "with the same side to move" } else { "whoever was to move" }
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn a_longer_cycle_than_a_ko_is_barred_too() {
        let rules = "
            board.size = [2, 2]
            pieces = { stone = {} }
            rules = { placement = {}, enclosure = {}, ko = {}, superko = {} }
        ";
        let opening = "a1 b2 b1 a2 a1 b1";
        let without = start(&rules.replace(", superko = {}", "")).after(opening);
        assert_eq!(without.after("a1").pieces(), "Sa1");
        assert_eq!(start(rules).after(opening).moves(""), "");
    }
}
