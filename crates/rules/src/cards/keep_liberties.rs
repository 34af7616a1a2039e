use super::enclosure::{enclosed_by_the_step, liberties};
use super::prelude::*;

settings! {
    /// No move may leave a group of either side with no empty neighbour.
    pub struct KeepLiberties {}
}

const EXAMPLE: &str = r#"
format = 1
name = "Five in a Row with Room to Breathe"
extends = "five-in-a-row"

[rules]
keep-liberties = {}
"#;

impl Card for KeepLiberties {
    fn about() -> About {
        About {
            title: "Every group keeps a liberty",
            group: Group::Placing,
            pass: Pass::Restrict,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> KeepLiberties {
        game.need_something_to_play();
        KeepLiberties {}
    }

    fn lower(&self, build: &mut Build) {
        if build.file.rules.enclosure.is_some() {
            let message = "one card captures a group with no liberty, and this one forbids it";
            return build.complain(message, "Remove `enclosure`, or this card.");
        }
        let adjacent = build.adjacency();
        let [theirs, ours] = enclosed_by_the_step(&adjacent);
        let provisos =
            [(shifted(Set::Enemy, &adjacent), theirs), (!shifted(Set::Empty, &adjacent), ours)]
                .map(|(landing, group)| Proviso { rule: build.rule, landing, keep: !any(group) });
        build.piece_steps().for_each(|offer| offer.action.provisos.extend(provisos.clone()));
    }

    fn english(&self, words: &Words) -> String {
        format!("{} No move may fill the last liberty of a group of either side.", liberties(words))
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn neither_side_may_lose_its_last_liberty() {
        let rules = "
            board.size = [7, 1]
            pieces = { stone = {} }
            setup.second = { stone = ['b1', 'g1'] }
            rules.placement = {}
            rules.keep-liberties = {}
        ";
        assert_eq!(start(rules).moves(""), "c1 d1 e1");
    }
}
