use super::prelude::*;

settings! {
    /// A side may let its turn go by.
    pub struct Passing {
        /// When it may do so.
        when: Occasion = Occasion::Stuck,
    }
}

impl Card for Passing {
    fn about() -> About {
        About { title: "Passing", group: Group::Turns, pass: Pass::Offer }
    }

    fn lower(&self, build: &mut Build) {
        let mut pass = Action::new(build.rule, Deed::Pass, "pass");
        if self.when == Occasion::Stuck {
            pass.priority = -1;
            pass.when = !for_opponent(Condition::Stuck);
        }
        build.offers.push(Offer::new(Role::Extra, pass));
    }

    fn english(&self, _: &Words) -> String {
        match self.when {
    Occasion::Stuck => "A side that has no move must pass, as long as the other side has one. It may not pass otherwise.",
    Occasion::AnyTime => "A side may pass instead of moving.",
}.to_owned()
    }
}

keywords! {
    /// When a side may pass.
    pub enum Occasion {
        /// Only when it has no other move, and the other side has one.
        Stuck,
        /// Whenever it likes.
        AnyTime,
    }
}
