//! What the cards that move another piece share.

use super::prelude::*;
use itertools::Itertools;

keywords! {
    /// Whose pieces may be moved. Royal pieces never may.
    pub enum Whose {
        /// The other side's.
        #[schemars(title = "Enemy pieces")]
        Enemy,
        /// The side's own.
        #[schemars(title = "Own pieces")]
        Own,
        /// Either side's, and neutral ones.
        #[schemars(title = "Any piece")]
        Any,
    }
}

impl Whose {
    pub(super) fn cells(self, build: &Build) -> Set {
        // Not `Set::Enemy`, since a way that lands on that is taken to capture.
        let others = match self {
            Whose::Enemy => !Set::Own & !Set::Neutral,
            Whose::Own => Set::Own,
            Whose::Any => Set::All,
        };
        others & !Set::Empty & !build.royals()
    }

    /// "an enemy piece other than the king".
    pub(super) fn a_piece(self, words: &Words) -> String {
        let piece = match self {
            Whose::Enemy => "an enemy piece",
            Whose::Own => "a piece of its own side",
            Whose::Any => "any piece",
        };
        match words.has_royal() {
            true => format!("{piece} (but not {})", with_article(&words.royal())),
            false => piece.to_owned(),
        }
    }
}

/// Offers each of the pieces a move that `adapt` makes from its straight ways to empty cells.
pub(super) fn offer_displacing(
    build: &mut Build,
    pieces: &Pieces,
    written: &str,
    adapt: impl Fn(&mut Build, &mut Offer),
) {
    let kinds = build.kinds_or_all(pieces);
    for (kind, ways) in build.straight_moves(&kinds) {
        let mut offer = Offer::travel(build.rule, Role::Special, kind, ways);
        offer.action.written = written.to_owned();
        adapt(build, &mut offer);
        build.offers.push(offer);
    }
}

/// The cell just past one end of a straight step, which runs in one of the directions from its
/// `other_end`.
pub(super) fn just_past(end: Set, other_end: Set, directions: Vec<Direction>) -> Set {
    let trail = other_end | Set::Path;
    let past = |it| shifted(end.clone() & shifted(trail.clone(), &[it]), &[it]);
    Set::Or(directions.into_iter().unique().map(past).collect())
}
