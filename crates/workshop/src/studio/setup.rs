//! Where the pieces start on the board.

use super::easel::{Done, Easel, refusal, words};
use super::regions::{Places, describe, named_by, twin};
use crate::vocabulary::keys;
use boardwright_core::Side;
use boardwright_rules::{Layout, Place};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// A piece, by its name in the rule file, and whose it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Man {
    pub piece: String,
    /// Null for a piece of neither side.
    pub owner: Option<Side>,
}

pub type Arrangement = BTreeMap<Place, Man>;

/// The tables of `setup`, and who has the cells that the first side and the second read in each.
const TABLES: [(&str, &[Option<Side>]); 4] = [
    ("both", &[Some(Side::First), Some(Side::Second)]),
    ("first", &[Some(Side::First)]),
    ("second", &[Some(Side::Second)]),
    ("neutral", &[None]),
];

impl Man {
    fn opposite(&self) -> Man {
        Man { piece: self.piece.clone(), owner: self.owner.map(Side::other) }
    }
}

/// Every piece that the tables set up. A cell comes twice if two claim it.
pub fn claims(layout: &Layout, setup: &Value) -> Vec<(Place, Man)> {
    let mut claims = Vec::new();
    for (table, owners) in TABLES {
        for piece in keys(&setup[table]) {
            let areas = named_by(layout, &words(&setup[table][&piece]));
            for (&owner, places) in owners.iter().zip(areas) {
                claims
                    .extend(places.into_iter().map(|it| (it, Man { piece: piece.clone(), owner })));
            }
        }
    }
    claims
}

/// The cell where the match of the piece on `place` stands, if it does.
pub fn counterpart(layout: &Layout, men: &Arrangement, place: Place) -> Option<Place> {
    let other = men.get(&place)?.opposite();
    twin(layout, place).filter(|twin| men.get(twin) == Some(&other))
}

impl Easel<'_> {
    /// The first claim to a cell stands, as it does in the picture.
    pub fn arrangement(&self, layout: &Layout) -> Arrangement {
        claims(layout, &self.values["setup"]).into_iter().rev().collect()
    }

    /// Rewrites the tables for each piece that they do not already set up like this.
    pub fn set_up(&mut self, layout: &Layout, men: &Arrangement) {
        let setup = &mut self.values["setup"];
        let claimed = claims(layout, setup).into_iter().unique();
        let claimed = claimed.into_group_map_by(|(_, man)| man.piece.clone());
        let placed = men.iter().into_group_map_by(|(_, man)| &man.piece);
        for piece in claimed.keys().chain(placed.keys().copied()).sorted().dedup() {
            let claimed = claimed.get(piece).map_or(&[][..], Vec::as_slice);
            let placed = placed.get(piece).map_or(&[][..], Vec::as_slice);
            let [first, second] = named_by(layout, &words(&setup["both"][piece]));
            let is_right = claimed.len() == placed.len()
                && claimed.iter().all(|(place, man)| men.get(place) == Some(man));
            if is_right && first.len() == second.len() {
                continue;
            }
            // A piece that each side has had written out is not turned into `both`.
            let is_apart = ["first", "second"].iter().all(|&it| !setup[it][piece].is_null())
                && setup["both"][piece].is_null();
            let table_of = |place: Place, man: &Man| {
                let is_matched = !is_apart && counterpart(layout, men, place).is_some();
                match (man.owner, is_matched) {
                    (None, _) => Some("neutral"),
                    (Some(Side::First), true) => Some("both"),
                    (Some(Side::Second), true) => None,
                    (Some(Side::First), false) => Some("first"),
                    (Some(Side::Second), false) => Some("second"),
                }
            };
            for (table, _) in TABLES {
                let own =
                    placed.iter().filter(|(place, man)| table_of(**place, man) == Some(table));
                let wanted: Places = own.map(|(place, _)| **place).collect();
                let regions =
                    describe(layout, &wanted, table == "both", &words(&setup[table][piece]));
                setup[table][piece] = json!((!regions.is_empty()).then_some(regions));
            }
        }
    }

    pub fn stand(&mut self, places: &[Place], man: Option<&Man>, mirror: bool) -> Done {
        if let Some(Man { piece, owner }) = man
            && self.piece(piece)?.neutral != owner.is_none()
        {
            return Err(refusal("A neutral piece has no owner, and any other has one."));
        }
        self.rearrange(|layout, men| {
            for &place in places.iter().filter(|&&place| layout.cell_at(place).is_some()) {
                match man {
                    Some(man) => put(layout, men, place, man, mirror),
                    None => _ = take(layout, men, place, mirror),
                }
            }
        })
    }

    pub fn shift(&mut self, from: Place, to: Place, mirror: bool) -> Done {
        self.rearrange(|layout, men| {
            let mirror = mirror && counterpart(layout, men, from).is_some();
            if let Some(man) = layout.cell_at(to).and_then(|_| take(layout, men, from, mirror)) {
                put(layout, men, to, &man, mirror);
            }
        })
    }

    pub fn mirror_setup(&mut self) -> Done {
        let mut unmatched = 0;
        self.rearrange(|layout, men| {
            men.retain(|_, man| man.owner != Some(Side::Second));
            for (place, man) in men.clone().into_iter().filter(|(_, man)| man.owner.is_some()) {
                match twin(layout, place).filter(|twin| !men.contains_key(twin)) {
                    Some(twin) => _ = men.insert(twin, man.opposite()),
                    None => unmatched += 1,
                }
            }
        })?;
        let pieces = boardwright_rules::count_of(unmatched as usize, "piece");
        self.losses
            .extend((unmatched > 0).then(|| format!("There is no free cell to match {pieces}.")));
        Ok(())
    }

    pub fn clear_setup(&mut self) -> Done {
        TABLES.iter().for_each(|(table, _)| self.values["setup"][table] = json!({}));
        Ok(())
    }

    fn rearrange(&mut self, change: impl FnOnce(&Layout, &mut Arrangement)) -> Done {
        let layout = self.layout()?;
        let mut men = self.arrangement(layout);
        change(layout, &mut men);
        self.set_up(layout, &men);
        Ok(())
    }
}

fn put(layout: &Layout, men: &mut Arrangement, place: Place, man: &Man, mirror: bool) {
    men.extend(twin(layout, place).filter(|_| mirror).map(|twin| (twin, man.opposite())));
    men.insert(place, man.clone());
}

fn take(layout: &Layout, men: &mut Arrangement, place: Place, mirror: bool) -> Option<Man> {
    let other = counterpart(layout, men, place).filter(|_| mirror);
    let man = men.remove(&place);
    other.and_then(|other| men.remove(&other));
    man
}
