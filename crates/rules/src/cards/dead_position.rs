use super::prelude::*;
use crate::model::Shape;

settings! {
    /// The game is drawn when too little is left, apart from royal pieces, for either side to win.
    pub struct DeadPosition {
        /// Pieces that cannot win when one of them is all that is left.
        alone: Pieces,
        /// Pieces that cannot win, however many are left, when all stand on squares of one colour.
        on_one_colour: Pieces,
    }
}

impl Card for DeadPosition {
    fn about() -> About {
        About { title: "Insufficient material", group: Group::Limits, pass: Pass::End }
    }

    fn lower(&self, build: &mut Build) {
        let forces = (Set::Own | Set::Enemy) & !build.royals();
        let nothing_but = |kinds| !any(forces.clone() & !Set::Kinds(kinds));
        let mut cases = vec![all_of([
            nothing_but(build.kinds(&self.alone)),
            !at_least(cells_in(forces.clone()), 2),
        ])];
        if !self.on_one_colour.is_empty() && build.layout.shape != Shape::Squares {
            build.complain_of(
                "on-one-colour",
                "only squares have two colours",
                "Remove `on-one-colour`.",
            );
        } else if !self.on_one_colour.is_empty() {
            let dark = build.cells(&List::of("dark squares"));
            let one_colour =
                one_of([!any(forces.clone() & dark.clone()), !any(forces.clone() & !dark)]);
            cases.push(all_of([nothing_but(build.kinds(&self.on_one_colour)), one_colour]));
        }
        let mut dead = one_of(cases);
        let mut held = build.kinds_where(|piece| !piece.neutral);
        held.retain(|&kind| build.can_be_in_hand(kind));
        if !held.is_empty() {
            let holds = at_least(Count::Hand(held), 1);
            demand(&mut dead, all_of([!holds.clone(), !for_opponent(holds)]));
        }
        build.end(Trigger::DeadPosition, dead, Verdict::Draw);
    }

    fn english(&self, words: &Words) -> String {
        let mut cases = vec!["nothing".to_owned()];
        if !self.alone.is_empty() {
            cases.push(format!("a single {}", words.piece(&self.alone)));
        }
        if !self.on_one_colour.is_empty() {
            cases.push(format!(
                "only {} that all stand on squares of one colour",
                words.pieces(&self.on_one_colour)
            ));
        }
        let royals = if words.has_royal() {
            format!(", apart from each side's {},", words.royal())
        } else {
            String::new()
        };
        format!("The game is drawn at once if what is left{royals} is {}.", cases.join(", or "))
    }
}
