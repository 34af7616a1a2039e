use super::prelude::*;

settings! {
    /// A side that fills the last neighbour of an empty cell claims that cell with a new piece.
    pub struct Claiming {
        /// The cells that can be claimed.
        cells: Cells = List::of("all"),
        /// The piece that marks a claim.
        with: PieceName = "box".into(),
        /// Whether a side that claims a cell must move again.
        move_again: bool = true,
    }
}

impl Card for Claiming {
    fn about() -> About {
        About { title: "Claiming", group: Group::Capturing, pass: Pass::Capture }
    }

    fn lower(&self, build: &mut Build) {
        let Some(kind) = build.kind(&self.with) else { return };
        let adjacent = build.adjacency();
        let closed = shifted(Set::To, &adjacent)
            & build.cells(&self.cells)
            & Set::Empty
            & !shifted(Set::Empty, &adjacent);
        let mut claim = build.effect(closed, Verb::Spawn { kind, owner: Owner::Own });
        claim.verbs.extend(self.move_again.then_some(Verb::MoveAgain));
        build.piece_steps().for_each(|offer| offer.action.after.push(claim.clone()));
    }

    fn english(&self, words: &Words) -> String {
        let claim = match words.is_dots() {
            true => {
                "Whoever draws the fourth side of a box owns that box, and one line can close two."
                    .to_owned()
            }
            false => format!(
                "A side that fills the last neighbour of an empty {} {} claims it with {} of its own.",
                words.cell(),
                words.within(&self.cells),
                words.a_piece(&List::of(self.with.clone())),
            ),
        };
        claim + if self.move_again { " A side that has just done so must move again." } else { "" }
    }
}
