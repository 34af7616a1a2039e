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
            "protection" => json!({ "pieces": self.piece() }),
            "prey" => json!({ "takes": { self.piece(): self.several(0..=2, || self.piece()) } }),
            "blocker" => json!({ "piece": "rock" }),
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
            "one-per-file" | "no-drop-mate" => json!({ "pieces": pieces }),
            "rifle" | "rebirth" | "turncoats" => json!({ "pieces": pieces }),
            "pushing" | "pulling" | "trading-places" => {
                json!({ "pieces": pieces, "whose": self.pick(&["own", "enemy", "any"]) })
            }
            "protection" => json!({ "toward": toward }),
            "arrows" => json!({ "pieces": pieces, "anywhere": true, "never-on": cells }),
            "capture-chain" => json!({
                "pieces": pieces, "optional": true, "revisits": false,
                "turning": self.pick(&["not-back", "always", "never"]),
            }),
            "approach" => json!({
                "pieces": pieces, "only": self.pick(&["approach", "withdrawal"]), "whole-line": false,
            }),
            "cloning" | "freezing" => json!({ "pieces": pieces, "toward": toward }),
            "infection" => json!({ "pieces": pieces, "toward": toward, "effect": "remove" }),
            "counted-range" => {
                json!({ "pieces": pieces, "over-friends": false, "over-enemies": true })
            }
            "off-limits" => json!({ "pieces": pieces, "on": cells, "impassable": true }),
            "opening-removal" => json!({ "on": cells, "adjoining": true }),
            "prey" => json!({ "spares": { self.piece(): pieces }, "traps": cells }),
            "surrounding" => {
                json!({ "pieces": pieces, "on": cells, "hostile": self.region(), "only-way": true })
            }
            "unification" => {
                json!({ "pieces": pieces, "corners": false, "at-least": few, "result": result })
            }
            "double-step" => json!({ "pieces": pieces, "from": self.pick(&["all", &cells]) }),
            "castling" => json!({ "left-file": "b" }),
            "flying" => json!({ "pieces": pieces, "at-most": few, "counting-hand": true }),
            "jump-capture" => {
                json!({ "pieces": pieces, "toward": toward, "long": true, "removed-at-end": true, "land-to-go-on": self.one_in(3) })
            }
            "en-passant" => json!({ "by": [pieces, self.piece()], "on": cells }),
            "gating" => json!({ "pieces": pieces, "on": self.pick(&["all", &cells]) }),
            "promotion-limit" => json!({ "most": { pieces: few } }),
            "face-off" => json!({ "toward": toward, "result": result }),
            "check-count" => json!({ "checks": few - 1, "result": result }),
            "bare-king" => json!({ "last-reply": true, "result": result }),
            "flanking" => {
                json!({ "effect": "remove", "toward": toward, "shortest": self.number(1..=2), "longest": few - 1, "hostile": cells, "needed-to-place": true })
            }
            "enclosure" => json!({ "self-capture": true }),
            "mills" => json!({ "length": few, "toward": toward, "protected": false }),
            "claiming" => json!({ "cells": cells, "move-again": false }),
            "explosion" => json!({ "immune": pieces, "radius": 2 }),
            "promotion" => json!({
                "on": cells, "optional": true, "also-leaving": true, "written": false,
                "mid-capture": self.pick(&["go-on", "wait"]),
            }),
            "must-capture" => json!({ "most": true, "prefer": pieces }),
            "passing" => json!({ "when": "any-time" }),
            "check" => json!({ "checkmate": result }),
            "facing-royals" => json!({ "toward": toward }),
            "score" => {
                json!({ "count": "area", "pieces": pieces, "values": { self.piece(): few }, "second-side-bonus": 0.5 })
            }
            "line" => {
                json!({ "length": few + 1, "exact": true, "pieces": pieces, "toward": toward, "side": "first", "result": result })
            }
            "goal" => {
                json!({ "pieces": pieces, "on": cells, "safe": true, "last-reply": true, "result": result })
            }
            "extinction" => {
                json!({ "pieces": pieces, "fewer-than": few, "side": "second", "result": result })
            }
            "connection" => {
                let goals = self.pick(&["edges", "corners", "edges without corners"]);
                json!({ "first": goals, "second": goals, "needed": few, "result": result })
            }
            "shape" => {
                json!({ "cells": ["a1", "b1", "b2"], "any-way-round": false, "pieces": pieces, "result": result })
            }
            "capture-count" => json!({ "captures": few - 1, "pieces": pieces, "result": result }),
            "several-moves" => json!({ "moves": few, "first-turn": self.number(1..=3) }),
            "superko" => json!({ "situational": true }),
            "small-boards" => json!({ "sends": false, "result": result }),
            "full-board" => json!({ "side": "second", "result": result }),
            "ring" | "no-move" => json!({ "result": result }),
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
        "swap" | "small-boards" => &["placement"],
        "ko" | "superko" => &["placement", "enclosure"],
        "en-passant" => &["double-step"],
        "capture-chain" => &["jump-capture"],
        "no-stranding" | "promotion-limit" => &["promotion"],
        "no-drop-mate" => &["drops", "check"],
        "perpetual-check" | "check-count" | "no-checks" => &["check"],
        "all-pass" => &["passing", "score"],
        _ => &[],
    }
}
