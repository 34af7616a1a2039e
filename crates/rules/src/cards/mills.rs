use super::prelude::*;

settings! {
    /// A side that makes a line removes one enemy piece of its choice.
    pub struct Mills {
        /// How many pieces make a mill.
        #[schemars(range(min = 2))]
        length: u8 = 3,
        /// The directions that a mill may lie in.
        toward: List<Heading> = List::of(Heading::All),
        /// Whether a piece in a mill is safe while its side has one that is not.
        protected: bool = true,
    }
}

impl Card for Mills {
    fn about() -> About {
        About { title: "Mills", group: Group::Capturing, pass: Pass::FollowUp }
    }

    fn lower(&self, build: &mut Build) {
        let directions = build.axes(&self.toward);
        let mills = |of| Set::InLine {
            of: Box::new(of),
            length: self.length.into(),
            exact: false,
            directions: directions.clone(),
        };
        let stage = build.new_stage();
        build.follow_with(FollowUp { when: any(Set::To & mills(Set::Own)), stage }, |_| true);
        let preferred = self.protected.then(|| (1, Set::Enemy & !mills(Set::Enemy)));
        for (priority, victims) in preferred.into_iter().chain([(0, Set::Enemy)]) {
            let pick = Action::new(build.rule, Deed::Pick(victims), "x{to}");
            let after = vec![build.effect(Set::To, Verb::Remove)];
            build.offers.push(Offer::new(Role::Extra, Action { stage, priority, after, ..pick }));
        }
    }

    fn english(&self, words: &Words) -> String {
        let all = Pieces::default();
        let (piece, pieces) = (words.piece(&all), words.pieces(&all));
        let safety = if self.protected {
            format!(
                " {} in a mill may be removed only when all of its side's {pieces} on the board are in mills.",
                capital(&words.a_piece(&all))
            )
        } else {
            String::new()
        };
        format!(
            "{} {pieces} of one side in a row, {}, make a mill. Whenever the {piece} just played completes a mill, its side removes one enemy {piece} from the game, and only one even for two mills.{safety}",
            capital(&number(self.length)),
            words.along(&self.toward),
        )
    }
}
