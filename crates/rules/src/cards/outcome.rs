//! The `result` setting that endings share.

use crate::lower::Build;
use crate::model::keywords;
use boardwright_core::Verdict;

keywords! {
    /// What an ending means for the side that it is about.
    pub enum Outcome {
        /// That side wins.
        Win,
        /// That side loses.
        Loss,
        /// Nobody wins.
        Draw,
        /// The higher `score` wins, and equal scores draw.
        #[schemars(title = "Higher score wins")]
        Score,
    }
}

impl Outcome {
    pub(crate) fn verdict(self, build: &mut Build) -> Verdict {
        match self {
            Outcome::Win => Verdict::Win,
            Outcome::Loss => Verdict::Loss,
            Outcome::Draw => Verdict::Draw,
            Outcome::Score => build.require_score().map_or(Verdict::Draw, Verdict::Most),
        }
    }

    /// A clause that gives the result, where `side` names the side that the ending is about.
    pub(crate) fn clause(self, side: &str) -> String {
        match self {
            Outcome::Win => format!("{side} wins"),
            Outcome::Loss => format!("{side} loses"),
            Outcome::Draw => "the game is drawn".to_owned(),
            Outcome::Score => "the game ends and the higher score wins".to_owned(),
        }
    }

    /// A sentence that gives the result for a side that meets `condition`, such as "has no move".
    pub(crate) fn for_side_that(self, condition: &str) -> String {
        match self {
            Outcome::Win | Outcome::Loss => self.clause(&format!("A side that {condition}")) + ".",
            _ => format!("If a side {}, {}.", condition.trim_end_matches(','), self.clause("")),
        }
    }
}
