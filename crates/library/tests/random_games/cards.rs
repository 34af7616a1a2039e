//! Random cards with random settings.

use crate::inventor::Inventor;
use boardwright_rules::cards::palette;
use serde_json::{Value, json};
use std::ops::RangeInclusive;

impl Inventor {
    pub fn cards(&self, count: RangeInclusive<i32>) -> Value {
        let mut cards = json!({});
        for entry in self.several(count, || self.pick(&palette())) {
            for key in companions(&entry.key).iter().copied().chain([entry.key.as_str()]) {
                cards[key] = self.with_some(self.needed_settings(key), 2, self.settings(key));
            }
        }
        cards
    }

    fn needed_settings(&self, key: &str) -> Value {
        match key {
            "arrows" => json!({ "arrow": "rock" }),
            "claiming" => json!({ "with": self.piece() }),
            "promotion" => {
                json!({ "into": { self.piece(): self.several(1..=2, || self.piece()) } })
            }
            _ => json!({}),
        }
    }

    fn settings(&self, key: &str) -> Value {
        let (pieces, toward, cells) = (self.piece(), self.heading(), self.region());
        let (result, few) = (self.pick(&["win", "loss", "draw", "score"]), self.number(2..=4));
        match key {
            "placement" => {
                json!({ "pieces": pieces, "from": "hand", "on": cells, "before-moving": true })
            }
            "placement-zone" => json!({ "pieces": pieces, "on": cells }),
            "one-per-file" | "arrows" | "capture-chain" | "no-drop-mate" => {
                json!({ "pieces": pieces })
            }
            "double-step" => json!({ "pieces": pieces, "from": self.pick(&["all", &cells]) }),
            "castling" => json!({ "left-file": "b" }),
            "flying" => json!({ "pieces": pieces, "at-most": few }),
            "jump-capture" => {
                json!({ "pieces": pieces, "toward": toward, "long": true, "removed-at-end": true })
            }
            "en-passant" => json!({ "by": [pieces, self.piece()] }),
            "flanking" => {
                json!({ "effect": "remove", "toward": toward, "longest": few - 1, "needed-to-place": true })
            }
            "enclosure" => json!({ "self-capture": true }),
            "mills" => json!({ "length": few, "toward": toward, "protected": false }),
            "claiming" => json!({ "cells": cells, "move-again": false }),
            "explosion" => json!({ "immune": pieces }),
            "promotion" => json!({
                "on": cells, "optional": true, "also-leaving": true, "written": false,
                "mid-capture": self.pick(&["go-on", "wait"]),
            }),
            "must-capture" => json!({ "most": true }),
            "passing" => json!({ "when": "any-time" }),
            "check" => json!({ "checkmate": result }),
            "facing-royals" => json!({ "toward": toward }),
            "score" => json!({ "count": "area", "pieces": pieces, "second-side-bonus": 0.5 }),
            "line" => {
                json!({ "length": few + 1, "exact": true, "pieces": pieces, "toward": toward, "result": result })
            }
            "goal" => json!({ "pieces": pieces, "on": cells, "result": result }),
            "extinction" => {
                json!({ "pieces": pieces, "fewer-than": few, "side": "second", "result": result })
            }
            "connection" | "full-board" | "no-move" => json!({ "result": result }),
            "all-pass" => json!({ "passes": few - 1, "result": result }),
            "dead-position" => json!({ "alone": pieces, "on-one-colour": self.piece() }),
            "perpetual-check" => json!({ "times": 2 }),
            "repetition" => json!({ "times": 2, "result": result }),
            "no-progress" => json!({ "moves": few, "restarted-by": pieces, "result": result }),
            "move-limit" => json!({ "moves": few * 5, "result": result }),
            _ => json!({}),
        }
    }
}

/// Cards without which this one would usually be refused.
fn companions(key: &str) -> &'static [&'static str] {
    match key {
        "gravity" | "placement-zone" | "one-per-file" | "enclosure" => &["placement"],
        "ko" => &["placement", "enclosure"],
        "en-passant" => &["double-step"],
        "capture-chain" => &["jump-capture"],
        "no-stranding" => &["promotion"],
        "no-drop-mate" => &["drops", "check"],
        "perpetual-check" => &["check"],
        "all-pass" => &["passing", "score"],
        _ => &[],
    }
}
