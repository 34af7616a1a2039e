//! Pieces and their moves.

use super::{Cells, List, ReadyMade, keywords, settings};
use crate::limits;

settings! {
    /// A kind of piece. One that has the name of a ready-made piece, and neither `like` nor
    /// `moves`, is that piece.
    pub struct Piece {
        /// Ready-made pieces whose moves it has.
        #[schemars(title = "Moves like")]
        like: List<ReadyMade>,
        /// Its own moves, on top of those. An empty list says that it is meant to stand still.
        #[schemars(length(max = limits::MOVES_OF_A_PIECE))]
        moves: Option<Vec<Move>>,
        /// How positions and moves show it: a letter, or `+` and a letter for a promoted form. A
        /// neutral piece takes one of `*#=!$%&^`. Without it, it has the ready-made piece's letter
        /// or the first free letter of its name.
        symbol: Option<String>,
        /// Its name in the plural, when adding `s` or `es` is wrong.
        #[schemars(length(max = limits::NAME))]
        plural: Option<String>,
        /// Whether it is the piece that `check` protects.
        royal: bool,
        /// Whether it belongs to neither side. Such a piece blocks, and does not move.
        neutral: bool,
    }
}

settings! {
    /// One way in which a piece moves. Unless `only` says otherwise, it may end on an empty cell
    /// or capture an enemy piece by landing on it.
    pub struct Move {
        /// How it travels.
        #[schemars(title = "Way of moving")]
        go: Gait = Gait::Step,
        /// The directions that it may take.
        #[schemars(title = "Directions")]
        toward: List<Heading> = List::of(Heading::All),
        /// Makes each step a leap of this many cells one way and that many across, in every
        /// orientation that `toward` allows. A knight's is `[1, 2]`.
        #[schemars(inner(range(max = limits::RANKS)))]
        #[schemars(extend("x-parts" = ["One way", "Across"]))]
        leap: Option<[u8; 2]>,
        /// Exact steps, as cells to the right and cells forward, in place of `toward` and `leap`.
        #[schemars(length(max = 64))]
        #[schemars(extend("x-parts" = ["Right", "Forward"]))]
        #[schemars(title = "Exact steps")]
        offsets: Vec<[i8; 2]>,
        /// Whether a leap needs a clear path, which runs straight and then diagonally.
        #[schemars(title = "Needs a clear path")]
        blockable: bool,
        /// The fewest steps of a slide.
        #[schemars(range(min = 1, max = limits::RANKS))]
        #[schemars(title = "Fewest steps")]
        min: u16 = 1,
        /// The most steps of a slide, or of a hop after its screen.
        #[schemars(range(min = 1, max = limits::RANKS))]
        #[schemars(title = "Most steps")]
        max: Option<u16>,
        /// Limits it to moving or to capturing.
        #[schemars(title = "Only to")]
        only: Option<Purpose>,
        /// Where it must start. Without it, anywhere.
        #[schemars(title = "Starting from")]
        from: Cells,
        /// Where it must end. Without it, anywhere.
        #[schemars(title = "Ending on")]
        to: Cells,
    }
}

keywords! {
    /// How a piece travels.
    pub enum Gait {
        /// One step or leap.
        Step,
        /// Steps or leaps repeated in one direction, over empty cells.
        Slide,
        /// A slide that passes over exactly one piece of either side, its screen.
        Hop,
        /// Straight to any cell.
        Anywhere,
    }
}

keywords! {
    /// A set of directions, as the moving side sees them. A graph has only `all`.
    pub enum Heading {
        /// Toward every neighbour: eight on squares, six on hexes.
        All,
        /// Across a cell's edges.
        Orthogonal,
        /// Across a cell's corners.
        Diagonal,
        /// More forward than to the side.
        Forward,
        /// More backward than to the side.
        Backward,
        /// More to the side than forward or backward.
        Sideways,
        /// Sideways to the left.
        Left,
        /// Sideways to the right.
        Right,
        /// Diagonal and forward.
        ForwardDiagonal,
        /// Diagonal and backward.
        BackwardDiagonal,
        /// Any direction that gains a rank.
        Ahead,
        /// Any direction that loses a rank.
        Behind,
    }
}

keywords! {
    /// What a move may be used for.
    pub enum Purpose {
        /// It must end on an empty cell.
        Move,
        /// It must end on an enemy piece.
        Capture,
    }
}

impl Piece {
    /// The ready-made pieces that a piece called `name` takes after.
    pub fn models(&self, name: &str) -> Vec<ReadyMade> {
        match self.like.is_empty() && self.moves.is_none() && !self.neutral {
            true => Vec::from_iter(ReadyMade::named(name)),
            false => self.like.to_vec(),
        }
    }

    /// The moves that it has from ready-made pieces.
    pub fn borrowed_moves(&self, name: &str) -> Vec<Move> {
        use itertools::Itertools;
        self.models(name).into_iter().unique().flat_map(ReadyMade::moves).collect()
    }

    /// Its borrowed moves, and then its own.
    pub fn all_moves(&self, name: &str) -> Vec<Move> {
        [&self.borrowed_moves(name), self.own_moves()].concat()
    }

    pub fn own_moves(&self) -> &[Move] {
        self.moves.as_deref().unwrap_or_default()
    }
}
