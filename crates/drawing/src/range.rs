//! Asks the engine everywhere that a piece could go from one cell.

use crate::reach::{bare_game, steps};
use boardwright_core::{Cell, Core, Kind};
use boardwright_engine::with_width;
use std::collections::BTreeSet;

/// What a piece of the first side's can do on an otherwise empty board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Range {
    /// Where it can land without capturing.
    pub moves: BTreeSet<Cell>,
    /// Where it could capture an enemy that stood there.
    pub captures: BTreeSet<Cell>,
}

impl Range {
    /// With `screens`, it also has what the piece can do when there are pieces on those cells.
    pub fn of(core: &Core, kind: Kind, enemy: Kind, from: Cell, screens: &[Cell]) -> Range {
        // Other kinds' moves would only be compiled for nothing.
        let mut core = core.clone();
        core.actions.retain(|action| action.kind() == Some(kind));
        let bare = bare_game(&core);
        let ask = |enemies: &[Cell]| with_width!(bare.rules(), rules => steps(rules, from, kind, enemies, enemy));
        let mut range = Range::default();
        for others in [&[], screens].into_iter().take(1 + screens.len().min(1)) {
            range.moves.extend(ask(others).moves);
            let cells = (0..core.board.cells.len() as u16).map(Cell);
            range.captures.extend(cells.filter(|&cell| {
                let is_free = cell != from && !others.contains(&cell);
                is_free
                    && ask(&[others, &[cell]].concat()).captures.iter().any(|it| it.victim == cell)
            }));
        }
        range
    }
}
