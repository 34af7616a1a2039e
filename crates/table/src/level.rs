//! How strongly the computer plays.

use boardwright_players::Style;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The computer's strength, from 1, which a child can beat, to 8.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(try_from = "u8", into = "u8")]
#[schemars(extend("minimum" = 1, "maximum" = RUNGS.len()))]
pub struct Level(u8);

struct Rung {
    name: &'static str,
    /// Positions searched for a move.
    budget: u64,
    /// Moves in a hundred that are played at random. Even the smallest search never misses a win or
    /// a free piece, so without these there would be no step between it and random play.
    slips: u8,
}

const RUNGS: [Rung; 8] = [
    Rung { name: "First game", budget: 60, slips: 75 },
    Rung { name: "Beginner", budget: 100, slips: 45 },
    Rung { name: "Learner", budget: 200, slips: 22 },
    Rung { name: "Casual", budget: 500, slips: 8 },
    Rung { name: "Steady", budget: 2_000, slips: 2 },
    Rung { name: "Strong", budget: 12_000, slips: 0 },
    Rung { name: "Expert", budget: 150_000, slips: 0 },
    Rung { name: "Full strength", budget: 2_000_000, slips: 0 },
];

impl Level {
    pub const MIDDLE: Level = Level(4);
    pub const STRONGEST: Level = Level(RUNGS.len() as u8);

    /// From the weakest.
    pub fn all() -> impl Iterator<Item = Level> {
        (1..=Level::STRONGEST.0).map(Level)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub fn name(self) -> &'static str {
        self.rung().name
    }

    /// The most positions that it searches for a move.
    pub fn budget(self) -> u64 {
        self.rung().budget
    }

    /// How it will go about one move.
    pub(crate) fn style(self, random: &mut fastrand::Rng) -> Style {
        let Rung { budget, slips, .. } = *self.rung();
        if random.u8(..100) < slips { Style::Random } else { Style::Searcher { budget } }
    }

    fn rung(self) -> &'static Rung {
        &RUNGS[usize::from(self.0) - 1]
    }
}

impl TryFrom<u8> for Level {
    type Error = String;

    fn try_from(number: u8) -> Result<Level, String> {
        let level = Level::all().find(|level| level.0 == number);
        level.ok_or_else(|| format!("the levels run from 1 to {}", RUNGS.len()))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}
