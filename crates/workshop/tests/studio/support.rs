use boardwright_core::{Cell, Side};
use boardwright_rules::{Place, read_place};
use boardwright_workshop::studio::Gestured;
use boardwright_workshop::{Draft, EditError, TEMPLATES};
use itertools::Itertools;
use serde_json::Value;

/// A draft, and what its last gesture lost.
pub struct Sketch {
    pub draft: Draft,
    pub losses: String,
}

pub fn sketch(text: &str) -> Sketch {
    Sketch { draft: Draft::read(text), losses: String::new() }
}

/// A template or a library game.
pub fn open(id: &str) -> Sketch {
    let template = TEMPLATES.iter().find(|template| template.id == id).map(|it| it.text);
    sketch(template.or(boardwright_library::text(id)).unwrap())
}

pub fn written(body: &str) -> Sketch {
    sketch(&format!("format = 1\nname = 'Sketch'\n{body}"))
}

pub fn at(cell: &str) -> Place {
    read_place(cell).unwrap()
}

pub fn all(cells: &str) -> Vec<Place> {
    cells.split_whitespace().map(at).collect()
}

impl Sketch {
    pub fn attempt(&self, gesture: Value) -> Result<Gestured, EditError> {
        self.draft.gesture(&serde_json::from_value(gesture).unwrap())
    }

    #[track_caller]
    pub fn after(&self, gesture: Value) -> Sketch {
        let Gestured { text, losses, .. } = self.attempt(gesture).unwrap();
        Sketch { draft: Draft::read(&text), losses: losses.join(" ") }
    }

    #[track_caller]
    pub fn refusal(&self, gesture: Value) -> String {
        self.attempt(gesture).unwrap_err().0
    }

    pub fn text(&self) -> &str {
        self.draft.text()
    }

    #[track_caller]
    pub fn start(&self) -> boardwright_engine::Match {
        self.draft
            .playable()
            .unwrap_or_else(|error| panic!("{error}\n{}", self.text()))
            .game
            .start()
    }

    /// The legal moves that start with `prefix`, after the moves `played`.
    #[track_caller]
    pub fn moves(&self, played: &str, prefix: &str) -> String {
        let mut game = self.start();
        for text in played.split_whitespace() {
            game.play(&game.read_move(text).unwrap());
        }
        let moves = game.moves().unwrap().into_iter().map(|(text, _)| text);
        moves.filter(|text| text.starts_with(prefix)).sorted().join(" ")
    }

    /// The board of the starting position's text.
    #[track_caller]
    pub fn ranks(&self) -> String {
        self.start().position_text().split(' ').next().unwrap().to_owned()
    }

    /// Every piece that is set up, such as `Ke1 ke8`, even if the draft has problems.
    pub fn pieces(&self) -> String {
        let core = self.draft.rules().unwrap().core();
        let pieces = core.setup.pieces.iter().map(|(cell, piece)| {
            let symbol = &core.kinds[piece.kind.index()].symbol;
            let is_second = piece.owner == Some(Side::Second);
            format!(
                "{}{}",
                if is_second { symbol.to_lowercase() } else { symbol.clone() },
                self.name(*cell)
            )
        });
        pieces.collect_vec().join(" ")
    }

    pub fn cells(&self) -> String {
        self.draft.rules().unwrap().core().board.cells.iter().map(|cell| &cell.name).join(" ")
    }

    pub fn zone(&self, name: &str) -> [String; 2] {
        let area = &self.draft.rules().unwrap().layout().zones[name];
        area.each_ref().map(|cells| cells.iter().map(|&cell| self.name(cell)).join(" "))
    }

    fn name(&self, cell: Cell) -> &str {
        &self.draft.rules().unwrap().core().board.cells[cell.index()].name
    }
}
