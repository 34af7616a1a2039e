//! Random pieces, and where they start.

use crate::inventor::{Inventor, PIECES};
use serde_json::{Value, json};

const READY_MADE: [&str; 12] = [
    "queen",
    "rook",
    "bishop",
    "knight",
    "pawn",
    "alfil",
    "camel",
    "nightrider",
    "cannon",
    "grasshopper",
    "silver",
    "lance",
];

impl Inventor {
    pub fn pieces(&self) -> Value {
        let mut pieces = json!({ "rock": { "neutral": true } });
        for name in PIECES {
            let is_ordinary = name != "beast" && !self.board.is_graph() && self.one_in(2);
            pieces[name] = if is_ordinary { json!({}) } else { self.unusual_piece() };
        }
        pieces["king"]["royal"] = json!(true);
        if self.one_in(8) {
            pieces[self.piece()]["royal"] = json!(true);
        }
        pieces
    }

    fn unusual_piece(&self) -> Value {
        if self.one_in(4) && !self.board.is_graph() {
            json!({ "like": self.several(1..=2, || self.pick(&READY_MADE)) })
        } else {
            json!({ "moves": self.several(1..=3, || self.movement()) })
        }
    }

    fn movement(&self) -> Value {
        let mut movement = match self.number(0..=if self.board.is_graph() { 0 } else { 5 }) {
            0..=3 => json!({ "toward": self.heading() }),
            4 => {
                json!({ "leap": [self.number(0..=2), self.number(2..=3)], "blockable": self.one_in(2) })
            }
            _ => json!({ "offsets": self.several(1..=3, || self.offset()) }),
        };
        movement = match self.number(0..=20) {
            0..=7 => movement,
            8..=15 => {
                movement["go"] = json!("slide");
                self.with_some(movement, 3, json!({ "min": 2, "max": self.number(2..=4) }))
            }
            16..=19 => {
                movement["go"] = json!("hop");
                let screens = json!({
                    "over": self.piece(), "not-over": "rock", "screen": self.pick(&["own", "enemy"]),
                });
                let hop = self.with_some(movement, 5, screens);
                self.with_some(hop, 2, json!({ "max": self.number(1..=2) }))
            }
            _ => json!({ "go": "anywhere", "to": self.region() }),
        };
        if !self.board.is_graph() && movement["go"] != "anywhere" && self.one_in(8) {
            movement["then"] = json!(self.several(1..=2, || self.bend()));
        }
        movement = self.with_some(movement, 20, json!({ "first-move": true }));
        let purpose = self.pick(&["move", "capture"]);
        self.with_some(
            movement,
            6,
            json!({ "only": purpose, "from": self.region(), "to": self.region() }),
        )
    }

    fn bend(&self) -> Value {
        let settings = json!({
            "turn": self.pick(&["straight", "square", "inward"]), "via": self.pick(&["screen", "any"]),
            "slide": true, "optional": true,
        });
        self.with_some(json!({}), 3, settings)
    }

    /// A king between two rooks, behind a rank of pawns.
    pub fn home_setup(&self) -> Value {
        let files = self.board.table["size"][0].as_u64().unwrap_or(3) as u8;
        let on_file = |file: u8| format!("{}1", char::from(b'a' + file));
        json!({ "both": {
            "king": on_file(files / 2), "rook": [on_file(0), on_file(files - 1)],
            "pawn": "rank 2", "beast": on_file(1),
        } })
    }

    pub fn setup(&self) -> Value {
        let mut free = self.board.cells.clone();
        let crowd = (free.len() as i32 / 10).clamp(1, 3);
        let mut take = |count: i32| -> Vec<String> {
            let count = free.len().min(count as usize);
            (0..count)
                .map(|_| free.remove(self.number(0..=free.len() as i32 - 1) as usize))
                .collect()
        };
        let mut setup = json!({ "neutral": { "rock": take(self.number(-3..=2).max(0)) } });
        for side in ["first", "second"] {
            for name in PIECES {
                let kings = self.pick(&[1, 1, 1, 1, 1, 1, 0, 2]);
                setup[side][name] =
                    json!(take(if name == "king" { kings } else { self.number(1..=crowd) }));
            }
        }
        self.with_some(
            setup,
            3,
            json!({ "hand": { "both": { self.piece(): self.number(1..=4) } } }),
        )
    }
}
