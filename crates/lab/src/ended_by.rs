//! What ended a game, in a form that says nothing of what its rules are called.

use boardwright_core::Core;
use boardwright_engine::Cause;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Games that play alike share their results, so a rule is known by its number until it is shown.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum EndedBy {
    /// An index into the core's endings.
    Ending(usize),
    Title(String),
}

impl EndedBy {
    pub(crate) fn of(cause: Cause, core: &Core) -> EndedBy {
        match cause {
            Cause::Ending(index) => EndedBy::Ending(index),
            // These titles are the engine's own.
            Cause::Stuck | Cause::MoveLimit => EndedBy::Title(cause.title(core).to_owned()),
        }
    }

    /// Under the title that `core` gives it.
    pub fn titled(self, core: &Core) -> EndedBy {
        match self {
            EndedBy::Ending(index) if index < core.endings.len() => {
                EndedBy::Title(Cause::Ending(index).title(core).to_owned())
            }
            other => other,
        }
    }
}

impl fmt::Display for EndedBy {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            EndedBy::Ending(index) => write!(out, "ending {}", index + 1),
            EndedBy::Title(title) => out.write_str(title),
        }
    }
}
