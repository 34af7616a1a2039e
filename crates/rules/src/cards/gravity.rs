use super::prelude::*;

settings! {
    /// A placed piece falls to the lowest empty cell of its file.
    pub struct Gravity {}
}

const EXAMPLE: &str = r#"
format = 1
name = "Five Falling"

[board]
size = [9, 7]

[pieces]
disc = {}

[rules]
placement = {}
gravity = {}
line = { length = 5 }
"#;

impl Card for Gravity {
    fn about() -> About {
        About { title: "Gravity", group: Group::Placing, pass: Pass::Restrict, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Gravity {
        game.need_placing();
        Gravity {}
    }

    fn lower(&self, build: &mut Build) {
        let up = match build.layout.exact_stride([0, 1]) {
            Ok(up) => build.fixed_direction(up),
            Err(_) => {
                return build
                    .complain("a graph has no up and down", "Use a grid, or remove this card.");
            }
        };
        let kinds = build.kinds_where(|_| true);
        for offer in build.placements(&kinds) {
            offer.confine(!shifted(Set::Empty, &[up]));
        }
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "{} that is placed falls to the lowest empty {} of its file, toward rank 1.",
            capital(&words.a_piece(&Pieces::default())),
            words.cell()
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn pieces_stack_from_the_first_rank_for_both_sides() {
        let rules = "
            board.size = [2, 2]
            pieces = { stone = {} }
            rules.placement = {}
            rules.gravity = {}
        ";
        let game = start(rules);
        assert_eq!(game.moves(""), "a1 b1");
        assert_eq!(game.after("a1").moves(""), "a2 b1");
    }

    #[test]
    fn needs_a_placement() {
        let rules = "
            board.size = [3, 3]
            pieces = { king = {} }
            setup.both = { king = 'a1' }
            rules.gravity = {}
        ";
        assert_eq!(problems(rules), "gravity is about placing pieces, but these are never placed");
    }
}
