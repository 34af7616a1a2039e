use super::prelude::*;

settings! {
    /// Royal pieces may not face each other along an open line.
    pub struct FacingRoyals {
        /// The directions in which they may not face.
        #[schemars(title = "Directions")]
        toward: List<Heading> = List(vec![Heading::Forward, Heading::Backward]),
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Chess with Shy Kings"
extends = "chess"

[rules]
facing-royals = {}
"#;

impl Card for FacingRoyals {
    fn about() -> About {
        About { title: "Facing royals", group: Group::Royalty, pass: Pass::Offer, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> FacingRoyals {
        game.need_movers();
        game.need("check");
        FacingRoyals::default()
    }

    fn lower(&self, build: &mut Build) {
        if build.require_check().is_none() {
            return;
        }
        let glares = glares(build, &self.toward);
        for kind in build.royal_kinds() {
            let plain = build
                .offers
                .iter_mut()
                .find(|it| it.role == Role::Plain && it.moves_one_of(&[kind]));
            match plain {
                Some(plain) => *plain = plain.with_ways([plain.ways(), &glares].concat()),
                None => {
                    build.offers.push(Offer::travel(build.rule, Role::Plain, kind, glares.clone()))
                }
            }
        }
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "No move may leave one side's {} facing the other's {} with no piece between them.",
            words.royal(),
            words.along(&self.toward)
        )
    }
}

/// The open lines that end on an enemy royal piece.
pub(super) fn glares(build: &mut Build, toward: &[Heading]) -> Vec<Way> {
    let to = Set::Enemy & build.royals();
    let glare = |direction| Way { legs: vec![ride(direction)], to: to.clone(), ..Way::default() };
    build.headings(toward).into_iter().map(glare).collect()
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn a_screen_is_pinned_between_them() {
        let rules = "
            board.size = [2, 5]
            pieces = { king = { royal = true }, wazir = {} }
            setup.first = { king = 'a1', wazir = 'a2' }
            setup.second = { king = 'a5' }
            rules.check = {}
            rules.facing-royals = {}
        ";
        let game = start(rules);
        assert_eq!(game.moves("a2"), "a2a3");
    }

    #[test]
    fn needs_check() {
        let rules = "
            board.size = [3, 3]
            pieces = { king = { royal = true } }
            setup.both = { king = 'a1' }
            rules.facing-royals = {}
        ";
        assert_eq!(problems(rules), "facing royals needs the `check` card");
    }
}
