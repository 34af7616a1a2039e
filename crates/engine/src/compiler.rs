//! What the parts of a game share while they are compiled.

use crate::Effort;
use crate::geometry::Heading;
use crate::occupants::{Occupants, Outline, Outliner};
use crate::position::Plane;
use boardwright_core::{Cell, Core, Direction, Mark, Set, Side};
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

/// For whom, and when, an expression is read.
#[derive(Clone, Copy)]
pub struct View {
    pub subject: Side,
    pub(crate) moment: Moment,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Moment {
    /// While working out what is attacked, which cannot depend on itself.
    Attack,
    /// Between moves, when there is no latest step to speak of.
    Rest,
    Move,
    /// In the effects of a step that travelled.
    Travel,
}

impl View {
    /// Between moves.
    pub fn of(subject: Side) -> View {
        View { subject, moment: Moment::Rest }
    }

    pub(crate) fn at(self, moment: Moment) -> View {
        View { moment, ..self }
    }

    pub(crate) fn opponent(self) -> View {
        View { subject: self.subject.other(), ..self }
    }
}

type HeadingKey<'a> = (Vec<&'a [Option<Cell>]>, bool);

pub struct Compiler<'a, const W: usize> {
    pub core: &'a Core,
    pub outliner: Outliner<'a, W>,
    /// Whether analysis may switch on anything faster than the general path.
    pub(crate) shortcuts: bool,
    /// Since compiling began.
    pub(crate) effort: Effort,
    headings: RefCell<HashMap<HeadingKey<'a>, Arc<Heading<W>>>>,
}

impl<'a, const W: usize> Compiler<'a, W> {
    pub fn new(core: &'a Core, shortcuts: bool) -> Self {
        let cells = (0..core.board.cells.len()).collect();
        let outliner = Outliner { core, cells, possible: Occupants::possible_in(core) };
        Compiler {
            core,
            outliner,
            shortcuts,
            effort: Effort::start(),
            headings: RefCell::default(),
        }
    }

    pub fn outline(&self, set: &Set, subject: Side) -> Outline<W> {
        self.outliner.outline(set, subject)
    }

    pub(crate) fn mark(&self, mark: Mark) -> Plane {
        Plane::mark(self.core.kinds.len(), mark.index())
    }

    pub(crate) fn links(&self, direction: Direction, subject: Side) -> &'a [Option<Cell>] {
        &self.core.board.directions[direction.index()][subject.index()]
    }

    fn cached_heading(&self, key: HeadingKey<'a>) -> Arc<Heading<W>> {
        let build = |(maps, both_ways): &HeadingKey| {
            Arc::new(Heading::new(maps.iter().copied(), *both_ways))
        };
        self.headings.borrow_mut().entry(key).or_insert_with_key(build).clone()
    }

    /// The directions taken together.
    pub fn heading(&self, directions: &[Direction], subject: Side) -> Arc<Heading<W>> {
        self.cached_heading((directions.iter().map(|&d| self.links(d, subject)).collect(), false))
    }

    /// The directions and their opposites taken together.
    pub fn adjacency(&self, directions: &[Direction], subject: Side) -> Arc<Heading<W>> {
        self.cached_heading((directions.iter().map(|&d| self.links(d, subject)).collect(), true))
    }

    /// The directions one by one, leaving out any that runs along the same lines as another.
    pub fn axes(&self, directions: &[Direction], subject: Side) -> Vec<Arc<Heading<W>>> {
        let mut axes: Vec<Arc<Heading<W>>> = Vec::new();
        for &direction in directions {
            let heading = self.heading(&[direction], subject);
            if !axes.iter().any(|axis| axis.is_parallel_to(&heading)) {
                axes.push(heading);
            }
        }
        axes
    }
}
