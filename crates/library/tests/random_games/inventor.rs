//! Whole rule files from a seed, and the random choices that their parts share.

use crate::boards::Board;
use fastrand::Rng;
use serde_json::{Value, json};
use std::cell::RefCell;
use std::ops::RangeInclusive;

/// Every game has these pieces, and the neutral `rock`. Their moves differ from game to game.
pub const PIECES: [&str; 4] = ["king", "pawn", "rook", "beast"];

pub struct Inventor {
    random: RefCell<Rng>,
    pub board: Board,
}

impl Inventor {
    pub fn new(seed: u64) -> Inventor {
        let mut random = Rng::with_seed(seed);
        Inventor { board: Board::random(&mut random), random: random.into() }
    }

    pub fn card_game(&self) -> Value {
        self.game(self.cards(2..=10))
    }

    /// Check has the most shortcuts, and few other cards leave them switched on.
    pub fn royal_game(&self) -> Value {
        let mut cards = self.cards(0..=3);
        cards["check"] = json!({});
        self.game(cards)
    }

    /// Castling, en passant and promotion need a setup that random ones seldom give.
    pub fn home_rank_game(&self) -> Value {
        let cards = self.with_some(self.cards(0..=2), 4, json!({ "drops": {}, "explosion": {} }));
        let mut file = self.game(cards);
        let usual = json!({
            "check": {}, "castling": { "left-file": "b" }, "double-step": {}, "en-passant": {},
            "promotion": { "into": { "pawn": ["rook", "beast"] }, "optional": self.one_in(3) },
        });
        file["rules"] = self.with_some(file["rules"].take(), 1, usual);
        file["setup"] = self.home_setup();
        file
    }

    pub fn core_game(&self) -> Value {
        let mut file = match self.number(0..=3) {
            0 => self.home_rank_game(),
            1 => self.royal_game(),
            _ => self.game(self.cards(0..=2)),
        };
        file["core"] = self.core_table();
        file
    }

    fn game(&self, cards: Value) -> Value {
        json!({
            "format": 1, "name": "Random", "board": self.board.table,
            "pieces": self.pieces(), "setup": self.setup(), "rules": cards,
        })
    }

    pub fn number(&self, range: RangeInclusive<i32>) -> i32 {
        self.random.borrow_mut().i32(range)
    }

    pub fn one_in(&self, odds: i32) -> bool {
        self.number(1..=odds) == 1
    }

    pub fn pick<T: Clone>(&self, choices: &[T]) -> T {
        choices[self.random.borrow_mut().usize(..choices.len())].clone()
    }

    pub fn several<T>(&self, count: RangeInclusive<i32>, make: impl Fn() -> T) -> Vec<T> {
        (0..self.number(count)).map(|_| make()).collect()
    }

    /// `always`, with each entry of `optional` added at these odds.
    pub fn with_some(&self, mut always: Value, odds: i32, optional: Value) -> Value {
        let Value::Object(entries) = optional else { panic!("{optional} is not a table") };
        for (key, value) in entries.into_iter().filter(|_| self.one_in(odds)) {
            always[key] = value;
        }
        always
    }

    pub fn piece(&self) -> &'static str {
        self.pick(&PIECES)
    }

    pub fn region(&self) -> String {
        let regions =
            ["first rank", "last rank", "last 2 ranks", "rank 2", "ranks 1-2", "files a-b"];
        if self.one_in(5) { self.pick(&self.board.cells) } else { self.pick(&regions).to_owned() }
    }

    pub fn heading(&self) -> &'static str {
        let headings = [
            "all",
            "all",
            "orthogonal",
            "orthogonal",
            "diagonal",
            "forward",
            "backward",
            "sideways",
            "left",
            "right",
            "forward-diagonal",
            "backward-diagonal",
            "ahead",
            "behind",
        ];
        if self.board.is_graph() { "all" } else { self.pick(&headings) }
    }

    pub fn offset(&self) -> [i32; 2] {
        let [right, forward] = [self.number(-2..=2), self.number(-2..=2)];
        [right, if right == 0 && forward == 0 { 1 } else { forward }]
    }
}
