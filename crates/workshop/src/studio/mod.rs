//! Direct manipulation: what is painted, dragged and clicked on a board becomes a change of text.
//!
//! A [`Gesture`] changes a copy of the draft's settings, which is an `Easel`, and the differences
//! become edits. The rest is what a browser needs in order to offer gestures with no rules of its
//! own. All of it works on a draft that has problems.

mod board;
mod canvas;
mod directions;
mod easel;
mod gallery;
mod graph;
mod lesson;
mod pieces;
mod practice;
mod refit;
mod regions;
mod reserves;
mod setup;
mod stretch;
mod zones;

pub use board::{Dimension, Form};
pub use canvas::{Canvas, Studio};
pub use gallery::{IconPage, Model, PictureName, icons, models};
pub use lesson::{Lesson, Spread, Use, Way};
pub use pieces::NewPiece;
pub use practice::Practice;
pub use reserves::Reserve;
pub use setup::Man;
pub use zones::Sharing;

use crate::{Draft, Edit, EditError};
use boardwright_core::Side;
use boardwright_rules::{Place, fold};
use easel::Easel;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Something done to the board or the pieces. A place is a column and a row, counted from 0. With
/// `mirror`, the same is done on the other side's matching cells.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Gesture {
    Reshape {
        form: Form,
    },
    /// Takes a number for each of the board's dimensions.
    Resize {
        size: Vec<u16>,
    },
    /// Cuts cells out, or puts them back.
    PaintHoles {
        places: Vec<Place>,
        on: bool,
        mirror: bool,
    },
    AddZone,
    RenameZone {
        zone: String,
        to: String,
    },
    /// `side` matters only if the sides' cells are separate.
    PaintZone {
        zone: String,
        side: Side,
        places: Vec<Place>,
        on: bool,
    },
    ShareZone {
        zone: String,
        sharing: Sharing,
    },
    /// Draws a graph's line, with a point at each end. With both ends the same it draws one point.
    DrawLine {
        from: Place,
        to: Place,
    },
    MovePoint {
        from: Place,
        to: Place,
    },
    /// Erases the line between two neighbouring points. With both the same it erases that point.
    EraseLine {
        from: Place,
        to: Place,
    },
    /// Sets up a piece on each place. Null takes off what is there.
    Stand {
        places: Vec<Place>,
        man: Option<Man>,
        mirror: bool,
    },
    Shift {
        from: Place,
        to: Place,
        mirror: bool,
    },
    /// Replaces the second side's set-up with the match of the first side's.
    MirrorSetup,
    ClearSetup,
    Stock {
        piece: String,
        reserve: Reserve,
    },
    AddPiece {
        piece: NewPiece,
    },
    RenamePiece {
        piece: String,
        to: String,
    },
    /// Null gives it the picture of its name or its moves.
    Dress {
        piece: String,
        picture: Option<PictureName>,
    },
    Teach {
        piece: String,
        from: Place,
        lesson: Lesson,
    },
    /// Takes away the move at this position in the piece's list.
    Forget {
        piece: String,
        index: usize,
    },
}

/// What came of a gesture.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Gestured {
    pub text: String,
    /// A sentence on each thing that was lost along the way.
    pub losses: Vec<String>,
    /// The name of the piece or zone that was added or renamed.
    pub named: Option<String>,
}

impl Draft {
    pub fn gesture(&self, gesture: &Gesture) -> Result<Gestured, EditError> {
        let mut easel = Easel::new(self)?;
        match gesture {
            Gesture::Reshape { form } => easel.reshape(*form),
            Gesture::Resize { size } => easel.resize(size),
            Gesture::PaintHoles { places, on, mirror } => easel.paint_holes(places, *on, *mirror),
            Gesture::AddZone => easel.add_zone(),
            Gesture::RenameZone { zone, to } => return self.rename(&["board", "zones", zone], to),
            Gesture::PaintZone { zone, side, places, on } => {
                easel.paint_zone(zone, *side, places, *on)
            }
            Gesture::ShareZone { zone, sharing } => easel.share_zone(zone, *sharing),
            Gesture::DrawLine { from, to } => easel.draw_line(*from, *to),
            Gesture::MovePoint { from, to } => easel.move_point(*from, *to),
            Gesture::EraseLine { from, to } => easel.erase_line(*from, *to),
            Gesture::Stand { places, man, mirror } => easel.stand(places, man.as_ref(), *mirror),
            Gesture::Shift { from, to, mirror } => easel.shift(*from, *to, *mirror),
            Gesture::MirrorSetup => easel.mirror_setup(),
            Gesture::ClearSetup => easel.clear_setup(),
            Gesture::Stock { piece, reserve } => easel.stock(piece, *reserve),
            Gesture::AddPiece { piece } => easel.add_piece(piece),
            Gesture::RenamePiece { piece, to } => return self.rename_piece(piece, to),
            Gesture::Dress { piece, picture } => easel.dress(piece, picture.as_ref()),
            Gesture::Teach { piece, from, lesson } => easel.teach(piece, *from, lesson),
            Gesture::Forget { piece, index } => easel.forget(piece, *index),
        }?;
        easel.finish()
    }

    fn rename(&self, path: &[&str], to: &str) -> Result<Gestured, EditError> {
        let text = self.edit(&[Edit::rename(path, to)])?;
        Ok(Gestured { text, losses: Vec::new(), named: Some(fold(to)) })
    }
}
