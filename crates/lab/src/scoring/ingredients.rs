//! The value of each ingredient in one run's games.

use super::ratings::Ratings;
use crate::statistics::{evenness, mean, ratio, share};
use crate::{GameRecord, Ingredient, Method, RunRecord, Yardstick};
use boardwright_core::{Side, limits};
use statrs::statistics::Statistics;

/// Why an ingredient has no meaning for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    EmptyBoard,
    NothingMoves,
    OneKind,
    NoMaterial,
    FewLeads,
    NoChoice,
    NothingToRead,
}

/// A run's games, or games drawn again from them.
pub struct Sample<'a> {
    pub run: &'a RunRecord,
    pub entries: Vec<Entry<'a>>,
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    game: &'a GameRecord,
    /// The shares of costly moves, summed over its probes. Resampling would work them out again.
    costly: f64,
}

impl<'a> Sample<'a> {
    pub fn of(run: &'a RunRecord) -> Sample<'a> {
        let entry = |game: &'a GameRecord| {
            let shares =
                game.probes.iter().filter_map(|probe| share(run.yardstick.costly(&probe.values)));
            Entry { game, costly: shares.sum() }
        };
        Sample { run, entries: run.games.iter().map(entry).collect() }
    }

    fn games(&self) -> impl Iterator<Item = &'a GameRecord> {
        self.entries.iter().map(|entry| entry.game)
    }

    fn graded(&self) -> impl Iterator<Item = &'a GameRecord> {
        self.games().filter(|game| game.is_graded())
    }

    pub fn value(&self, ingredient: Ingredient, method: &Method) -> Result<f64, LeftOut> {
        let value = match ingredient {
            Ingredient::Skill => Some(Ratings::fit(self.games(), method).skill()),
            Ingredient::CostlyMoves => ratio(
                self.entries.iter().map(|entry| (entry.costly, entry.game.probes.len() as f64)),
            ),
            Ingredient::PiecesMoved => return self.pieces_moved(),
            Ingredient::KindsUsed => return self.kinds_used(),
            Ingredient::Choices => mean_choices(self.games()),
            Ingredient::LengthSpread => {
                let lengths = || self.graded().map(|game| f64::from(game.moves));
                ratio([(lengths().std_dev(), lengths().mean())])
            }
            Ingredient::Recovery => {
                let trials = self.games().flat_map(|game| game.recoveries.iter().copied());
                return share(trials).ok_or(LeftOut::NoChoice);
            }
            Ingredient::Lead => return self.lead(method),
            Ingredient::Variety => mean(self.graded().filter_map(|game| game.novelty)),
            Ingredient::Stalls => share(self.graded().map(|game| game.stalled)),
            Ingredient::FirstMove => {
                let between_copies = self.games().filter(|game| game.players[0] == game.players[1]);
                mean(between_copies.map(|game| game.points(Side::First)))
            }
        };
        value.ok_or(LeftOut::NothingToRead)
    }

    fn pieces_moved(&self) -> Result<f64, LeftOut> {
        let army = &self.run.army;
        let counts = |game: &GameRecord| (game.pieces_moved.into(), army.starting_pieces.into());
        let moved = ratio(self.graded().map(counts)).ok_or(LeftOut::EmptyBoard)?;
        // An effect may push a piece that cannot travel by itself.
        if army.can_travel || moved > 0.0 { Ok(moved) } else { Err(LeftOut::NothingMoves) }
    }

    fn kinds_used(&self) -> Result<f64, LeftOut> {
        if self.run.army.acting_kinds < 2 {
            return Err(LeftOut::OneKind);
        }
        let mut totals = [0.0; limits::KINDS];
        for game in self.graded() {
            for (total, &moves) in totals.iter_mut().zip(&game.moves_by_kind) {
                *total += f64::from(moves);
            }
        }
        evenness(&totals, self.run.army.acting_kinds).ok_or(LeftOut::NothingToRead)
    }

    fn lead(&self, method: &Method) -> Result<f64, LeftOut> {
        let Yardstick::Material { cheapest } = self.run.yardstick else {
            return Err(LeftOut::NoMaterial);
        };
        let leader_won: Vec<bool> = (self.graded())
            .filter(|game| game.early_edge.abs() >= cheapest)
            .filter_map(|game| Some((game.winner? == Side::First) == (game.early_edge > 0)))
            .collect();
        let enough = leader_won.len() >= method.fewest_leads;
        share(leader_won).filter(|_| enough).ok_or(LeftOut::FewLeads)
    }
}

/// Legal moves, averaged over every turn of the games.
pub fn mean_choices<'a>(games: impl Iterator<Item = &'a GameRecord>) -> Option<f64> {
    ratio(games.map(|game| (game.choices as f64, game.moves.into())))
}
