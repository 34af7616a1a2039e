//! Asks the engine everywhere that a piece could go from one cell.

use crate::reach::{Reach, bare_game, legal_steps, victims};
use boardwright_core::{Cell, Core, Kind, Piece, Side};
use boardwright_engine::{Rules, Step, with_width};
use itertools::Itertools;
use std::collections::{BTreeSet, HashSet};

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
        let mut range = Range::default();
        for enemies in [&[], screens].into_iter().dedup() {
            let scene = Reach { from, enemies: enemies.to_vec(), ..Reach::default() };
            with_width!(bare.rules(), rules => range.add(rules, &scene.pieces(kind, enemy), enemy));
        }
        range
    }

    fn add<const W: usize>(&mut self, rules: &Rules<W>, pieces: &[(Cell, Piece)], enemy: Kind) {
        let position = rules.position_with(pieces.to_vec());
        let usual: HashSet<Step> = legal_steps(rules, &position).into_iter().collect();
        let quiet = usual.iter().filter(|&&step| victims(rules, &position, step).is_empty());
        self.moves.extend(quiet.map(|step| Cell(step.to() as u16)));

        let enemy = Piece { kind: enemy, owner: Some(Side::Second) };
        let cells = (0..rules.core.board.cells.len() as u16).map(Cell);
        let free = cells.filter(|cell| pieces.iter().all(|(taken, _)| taken != cell));
        self.captures.extend(free.filter(|&cell| {
            let position = rules.position_with([pieces, &[(cell, enemy)]].concat());
            // Making every step for every cell would take time in the square of the board's size.
            let is_aimed = |step: &Step| step.to() == cell.index() || !usual.contains(step);
            let mut aimed = legal_steps(rules, &position).into_iter().filter(is_aimed);
            aimed.any(|step| victims(rules, &position, step).contains(&cell))
        }));
    }
}
