//! Pieces that start off the board, and the placement cards that bring them on.

use super::easel::{Done, Easel, refusal, words};
use crate::values::items;
use crate::vocabulary::keys;
use boardwright_core::PerSide;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// How many of a piece there are to place during the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reserve {
    /// Whether there is a supply that never runs out.
    pub endless: bool,
    /// How many each side starts with in hand.
    pub hands: PerSide<u8>,
}

impl Easel<'_> {
    pub fn reserve(&self, piece: &str) -> Reserve {
        let hand = &self.values["setup"]["hand"];
        let held = |side: &str| hand[side][piece].as_u64().or(hand["both"][piece].as_u64());
        let mut cards = items(&self.values["rules"]["placement"]).iter();
        Reserve {
            endless: cards.any(|card| {
                card["from"] == "supply" && self.placed_by(card).iter().any(|it| it == piece)
            }),
            hands: ["first", "second"].map(|side| held(side).unwrap_or(0) as u8),
        }
    }

    pub fn stock(&mut self, piece: &str, Reserve { endless, hands }: Reserve) -> Done {
        let [first, second] = if endless { [0; 2] } else { hands };
        let is_held = first > 0 || second > 0;
        if self.piece(piece)?.neutral && is_held {
            return Err(refusal("No side can hold a neutral piece."));
        }
        let counts = if first == second { [first, 0, 0] } else { [0, first, second] };
        for (table, count) in ["both", "first", "second"].into_iter().zip(counts) {
            self.values["setup"]["hand"][table][piece] = json!((count > 0).then_some(count));
        }
        // Drops already let a side place whatever it holds, and gating what it names.
        let rules = &self.values["rules"];
        let is_gated = !rules["gating"].is_null()
            && self.placed_by(&rules["gating"]).iter().any(|it| it == piece);
        let needs_card = is_held && rules["drops"].is_null() && !is_gated;
        self.place_from(piece, if endless { Some("supply") } else { needs_card.then_some("hand") });
        Ok(())
    }

    /// Leaves `piece` on the placement cards that have this source, and on no others.
    fn place_from(&mut self, piece: &str, source: Option<&str>) {
        let mut cards = Vec::new();
        let mut is_placed = false;
        for mut card in items(&self.values["rules"]["placement"]).to_vec() {
            let (own, others): (Vec<_>, Vec<_>) =
                self.placed_by(&card).into_iter().partition(|it| it == piece);
            if own.is_empty() || card["from"].as_str() == source {
                is_placed |= !own.is_empty();
                cards.push(card);
                continue;
            }
            if !others.is_empty() {
                cards.push(card.clone());
                cards.last_mut().expect("it was just added")["pieces"] = json!(others);
                card["pieces"] = json!(own);
            }
            if let Some(source) = source {
                card["from"] = source.into();
                card["before-moving"] = Value::Null;
                cards.push(card);
                is_placed = true;
            }
        }
        if let Some(source) = source.filter(|_| !is_placed) {
            let is_plain =
                |card: &&mut Value| card["from"] == source && words(&card["on"]).is_empty();
            match cards.iter_mut().find(is_plain) {
                Some(card) => {
                    card["pieces"] = json!([self.placed_by(card), vec![piece.to_owned()]].concat())
                }
                None => cards.push(json!({ "pieces": [piece], "from": source })),
            }
        }
        self.values["rules"]["placement"] = json!((!cards.is_empty()).then_some(cards));
    }

    fn placed_by(&self, card: &Value) -> Vec<String> {
        let (named, pieces) = (words(&card["pieces"]), &self.values["pieces"]);
        let owned = keys(pieces).into_iter().filter(|name| pieces[name]["neutral"] != true);
        if named.is_empty() { owned.collect() } else { named }
    }
}
