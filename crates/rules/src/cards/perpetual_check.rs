use super::prelude::*;

settings! {
    /// A side that repeats a position by checking with every move loses.
    pub struct PerpetualCheck {
        /// The occurrence of the position that ends the game.
        #[schemars(range(min = 2))]
        times: u8 = 3,
    }
}

impl Card for PerpetualCheck {
    fn about() -> About {
        About { title: "Perpetual check", group: Group::Limits, pass: Pass::End }
    }

    fn lower(&self, build: &mut Build) {
        if let Some(check) = build.require_check() {
            let trigger =
                Trigger::Repetition { times: self.times, throughout: Some(for_opponent(check)) };
            build.end(trigger, Condition::Always, Verdict::Loss);
        }
    }

    fn english(&self, _: &Words) -> String {
        format!(
            "If a position occurs for the {} time and one side alone has given check with every move since it first occurred, the checking side loses.",
            ordinal(self.times)
        )
    }
}
