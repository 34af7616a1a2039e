//! Asks the engine for a position that shows how a piece moves and captures.

use crate::geometry::{Geometry, distance, times};
use boardwright_core::{Cell, Condition, Core, Deed, Kind, Piece, Side, Stage};
use boardwright_engine::{Batches, Change, Game, Position, Rules, Step, with_width};
use itertools::Itertools;
use std::cmp::Reverse;

/// How many of the nearest cells are tried in pairs, as a screen and what lies behind it.
const NEAR_CELLS: usize = 48;

/// About how many steps are made in each search for enemies, which starts with the nearest cells.
const STEPS_IN_A_SEARCH: usize = 60_000;

/// A piece of the first side's among some enemies, and every step that it can take there.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    pub from: Cell,
    pub enemies: Vec<Cell>,
    /// Where it can land without capturing.
    pub moves: Vec<Cell>,
    pub captures: Vec<Capture>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Capture {
    pub victim: Cell,
    pub landing: Cell,
}

/// The game reduced to how its pieces travel: without check, duties to capture, or moves that are
/// offered only at times when a piece's ordinary ones are not.
pub fn bare_game(core: &Core) -> Game {
    let mut bare = core.clone();
    bare.filters.clear();
    bare.endings.clear();
    bare.turn.most = None;
    let travels = |does: &Deed| matches!(does, Deed::Travel { .. });
    bare.actions.retain_mut(|action| {
        let ordinary =
            core.actions.iter().find(|it| travels(&it.does) && it.kind() == action.kind());
        let is_usual =
            [Some(&Condition::Always), ordinary.map(|it| &it.when)].contains(&Some(&action.when));
        action.when = Condition::Always;
        action.priority = 0;
        action.provisos.clear();
        action.then.clear();
        travels(&action.does) && action.stage == Stage(0) && is_usual
    });
    Game::new(bare)
}

/// None for a piece that can do nothing.
pub fn reach(bare: &Game, geometry: &Geometry, kind: Kind, enemy: Kind) -> Option<Reach> {
    let ways = bare.core().actions.iter().flat_map(|action| match &action.does {
        Deed::Travel { kind: mover, ways, .. } if *mover == kind => &ways[..],
        _ => &[],
    });
    let may_hop = ways.map(|way| way.legs.len()).max()? > 1;
    let ask = |from, enemies: &[Cell]| with_width!(bare.rules(), rules => steps(rules, from, kind, enemies, enemy));
    let apart = |one: Cell, other| distance(geometry.centre(one), other) as u32;
    let middle = times(geometry.size, 0.5);
    let alone = geometry.cells().map(|from| ask(from, &[]));
    let alone = alone.min_by_key(|it| (Reverse(it.moves.len()), apart(it.from, middle)))?;
    let (from, centre) = (alone.from, geometry.centre(alone.from));
    let tries = STEPS_IN_A_SEARCH / (alone.moves.len() + 8);
    let others: Vec<Cell> = geometry
        .cells()
        .filter(|&it| it != from)
        .sorted_by_key(|&it| apart(it, centre))
        .take(tries)
        .collect();

    // First, every enemy that lets the piece do something new.
    let singles: Vec<Reach> = others.iter().map(|&cell| ask(from, &[cell])).collect();
    let is_news = |it: &&Reach| it.captures.iter().any(|it| !alone.moves.contains(&it.victim));
    let mut shown = alone.clone();
    for single in singles.iter().filter(is_news) {
        let more = ask(from, &[&shown.enemies[..], &single.enemies].concat());
        // One enemy can spoil the capture of another, as where the pieces on a line set the range.
        if more.captures.len() >= shown.captures.len() {
            shown = more;
        }
    }
    // Then one example of each other thing that enemies allow, where it hides the least.
    let mut add_example = |candidates: &mut dyn Iterator<Item = Vec<Cell>>,
                           count: fn(&Reach) -> usize| {
        let free = candidates.filter(|cells| cells.iter().all(|it| !shown.enemies.contains(it)));
        let tried = free.map(|cells| ask(from, &[&shown.enemies[..], &cells].concat()));
        let best = tried
            .filter(|it| {
                count(it) > count(&shown) && (!it.moves.is_empty() || shown.moves.is_empty())
            })
            .min_by_key(|it| {
                let landings = it.moves.len() + it.captures.len();
                (
                    Reverse(count(it).min(count(&shown) + 1)),
                    Reverse(landings),
                    Reverse(it.enemies.iter().max().copied()),
                )
            });
        shown = best.unwrap_or(shown.clone());
    };
    let captures = |it: &Reach| it.captures.len();
    let blocking = singles.iter().filter(|it| !is_news(it) && !it.captures.is_empty());
    add_example(&mut blocking.map(|it| it.enemies.clone()), captures);
    if may_hop {
        let opening =
            singles.iter().filter(|it| it.moves.iter().any(|to| !alone.moves.contains(to)));
        add_example(&mut opening.map(|it| it.enemies.clone()), |it| it.moves.len());
        let harmless = singles.iter().take(NEAR_CELLS).filter(|it| it.captures.is_empty());
        let pairs = singles.iter().take(NEAR_CELLS).cartesian_product(harmless);
        let pairs = pairs.map(|(screen, behind)| vec![screen.enemies[0], behind.enemies[0]]);
        let needs_screen = |cells: &Vec<Cell>| {
            cells[0] != cells[1] && ask(from, cells).captures.iter().any(|it| it.victim == cells[1])
        };
        add_example(&mut pairs.take(tries).filter(needs_screen), captures);
    }
    (!shown.moves.is_empty() || !shown.captures.is_empty()).then_some(shown)
}

fn steps<const W: usize>(
    rules: &Rules<W>,
    from: Cell,
    kind: Kind,
    enemies: &[Cell],
    enemy: Kind,
) -> Reach {
    let mut reach = Reach { from, enemies: enemies.to_vec(), ..Reach::default() };
    let position = rules.position_with(reach.pieces(kind, enemy));
    for step in legal_steps(rules, &position) {
        let landing = Cell(step.to() as u16);
        let victims = if enemies.is_empty() { Vec::new() } else { victims(rules, &position, step) };
        reach.moves.extend(victims.is_empty().then_some(landing));
        reach.captures.extend(victims.into_iter().map(|victim| Capture { victim, landing }));
    }
    reach.moves = reach.moves.into_iter().sorted().dedup().collect();
    reach.captures = reach.captures.into_iter().sorted().dedup().collect();
    reach
}

pub fn legal_steps<const W: usize>(rules: &Rules<W>, position: &Position<W>) -> Vec<Step> {
    let mut batches = Batches::default();
    rules.generate_legal(position, &mut batches);
    batches.above(0).iter().flat_map(|batch| batch.steps()).collect()
}

/// The cells of the second side's pieces that a step takes or changes.
pub fn victims<const W: usize>(rules: &Rules<W>, position: &Position<W>, step: Step) -> Vec<Cell> {
    let mut events = Vec::new();
    rules.step_with_events(&mut position.clone(), step, &mut events);
    let victims = events.iter().filter_map(|event| match event.change {
        Change::Captured { piece, cell } | Change::Changed { was: piece, cell, .. } => {
            (piece.owner == Some(Side::Second)).then_some(cell)
        }
        _ => None,
    });
    victims.collect()
}

impl Reach {
    pub fn pieces(&self, kind: Kind, enemy: Kind) -> Vec<(Cell, Piece)> {
        let enemy = Piece { kind: enemy, owner: Some(Side::Second) };
        let own = (self.from, Piece { kind, owner: Some(Side::First) });
        self.enemies.iter().map(|&cell| (cell, enemy)).chain([own]).collect()
    }
}
