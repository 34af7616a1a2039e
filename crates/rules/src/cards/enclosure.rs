use super::prelude::*;

settings! {
    /// A group of pieces that is left with no empty neighbour is captured.
    pub struct Enclosure {
        /// Whether a side may enclose its own group, and so lose it.
        #[schemars(title = "Allow self-capture")]
        self_capture: bool,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Five in a Row with Surrounding"
extends = "five-in-a-row"

[rules]
enclosure = {}
repetition = {}
"#;

impl Card for Enclosure {
    fn about() -> About {
        About {
            title: "Capture by enclosure",
            group: Group::Capturing,
            pass: Pass::Capture,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> Enclosure {
        game.need_something_to_play();
        Enclosure::default()
    }

    fn lower(&self, build: &mut Build) {
        let adjacent = build.adjacency();
        let [enemy_groups, own_group] = enclosed_by_the_step(&adjacent);
        let capture = build.effect(enemy_groups, Verb::Remove);
        let sacrifice = build.effect(own_group.clone(), Verb::Remove);
        let no_suicide = Proviso {
            rule: build.titled("no self-capture"),
            landing: !shifted(Set::Empty, &adjacent),
            keep: !any(own_group),
        };
        for offer in build.piece_steps() {
            offer.capture_by(capture.clone(), Takes::Sometimes);
            match self.self_capture {
                true => offer.action.after.push(sacrifice.clone()),
                false => offer.action.provisos.push(no_suicide.clone()),
            }
        }
    }

    fn english(&self, words: &Words) -> String {
        let own = match self.self_capture {
            true => "If the mover's own group then has none, it is captured too.",
            false => {
                "A move may not leave the mover's own group without a liberty once those captures \
                 are made."
            }
        };
        format!(
            "{} A move that fills an enemy group's last liberty captures the whole group. {own}",
            liberties(words)
        )
    }
}

/// The enemy groups, and the subject's group, that the latest step has left with no liberty.
pub(super) fn enclosed_by_the_step(adjacent: &[Direction]) -> [Set; 2] {
    [(Set::Enemy, shifted(Set::To, adjacent)), (Set::Own, Set::To)].map(|(of, holding)| {
        group(of, vec![holding], Some(shifted(Set::Empty, adjacent)), adjacent)
    })
}

/// The sentence that says what groups and liberties are.
pub(super) fn liberties(words: &Words) -> String {
    format!(
        "{} of one side that are joined {} form a group, and the empty {} next to it are its \
         liberties.",
        capital(&words.pieces(&Pieces::default())),
        words.adjacently(),
        words.cell_plural(),
    )
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn a_group_without_a_liberty_is_captured() {
        let rules = "
            board.size = [4, 1]
            pieces = { stone = {} }
            setup.second = { stone = ['a1', 'b1'] }
            rules.placement = {}
            rules.enclosure = {}
        ";
        let game = start(rules);
        assert_eq!(game.after("c1").pieces(), "Sc1");
    }

    #[test]
    fn self_capture_is_illegal() {
        let rules = "
            board.size = [4, 1]
            pieces = { stone = {} }
            setup.second = { stone = 'b1' }
            rules.placement = {}
            rules.enclosure = {}
        ";
        let game = start(rules);
        assert_eq!(game.moves(""), "c1 d1");
    }

    #[test]
    fn self_capture_can_be_allowed() {
        let rules = "
            board.size = [4, 1]
            pieces = { stone = {} }
            setup.second = { stone = 'b1' }
            rules.placement = {}
            rules.enclosure = { self-capture = true }
        ";
        let game = start(rules);
        assert_eq!(game.after("a1").pieces(), "sb1");
    }
}
