//! Well-known pieces.

use super::{Gait, Heading, List, Move, Purpose, keywords};

keywords! {
    /// A well-known piece. It brings its moves and its letter, and no other rule.
    pub enum ReadyMade {
        /// K: steps in any direction.
        King,
        /// Q: slides in any direction.
        Queen,
        /// R: slides orthogonally.
        Rook,
        /// B: slides diagonally.
        Bishop,
        /// N: leaps two cells one way and one across.
        Knight,
        /// P: steps forward to move, and diagonally forward to capture.
        Pawn,
        /// A: a bishop and a knight.
        Archbishop,
        /// C: a rook and a knight.
        Chancellor,
        /// W: steps orthogonally.
        Wazir,
        /// F: steps diagonally.
        Ferz,
        /// E: leaps two cells diagonally.
        Alfil,
        /// D: leaps two cells orthogonally.
        Dabbaba,
        /// L: leaps three cells one way and one across.
        Camel,
        /// H: repeats a knight's leap in one direction.
        Nightrider,
        /// C: slides orthogonally to move, and hops orthogonally to capture.
        Cannon,
        /// G: hops in any direction to the cell just past its screen.
        Grasshopper,
        /// G: steps orthogonally or diagonally forward.
        Gold,
        /// S: steps diagonally or forward.
        Silver,
        /// L: slides forward.
        Lance,
    }
}

impl ReadyMade {
    pub fn named(name: &str) -> Option<ReadyMade> {
        serde_json::from_value(name.into()).ok()
    }

    pub fn letter(self) -> char {
        match self {
            ReadyMade::Knight => 'N',
            ReadyMade::Alfil => 'E',
            ReadyMade::Camel => 'L',
            ReadyMade::Nightrider => 'H',
            _ => super::spelling(self).to_uppercase().remove(0),
        }
    }

    pub fn moves(self) -> Vec<Move> {
        use Heading::*;
        let going =
            |go, toward: &[Heading]| Move { go, toward: List(toward.into()), ..Move::default() };
        let step = |toward| going(Gait::Step, toward);
        let slide = |toward| going(Gait::Slide, toward);
        let leap = |leap| Move { leap: Some(leap), ..Move::default() };
        let only = |purpose, of| Move { only: Some(purpose), ..of };
        match self {
            ReadyMade::King => vec![step(&[All])],
            ReadyMade::Queen => vec![slide(&[Orthogonal, Diagonal])],
            ReadyMade::Rook => vec![slide(&[Orthogonal])],
            ReadyMade::Bishop => vec![slide(&[Diagonal])],
            ReadyMade::Knight => vec![leap([1, 2])],
            ReadyMade::Pawn => vec![
                only(Purpose::Move, step(&[Forward])),
                only(Purpose::Capture, step(&[ForwardDiagonal])),
            ],
            ReadyMade::Archbishop => vec![slide(&[Diagonal]), leap([1, 2])],
            ReadyMade::Chancellor => vec![slide(&[Orthogonal]), leap([1, 2])],
            ReadyMade::Wazir => vec![step(&[Orthogonal])],
            ReadyMade::Ferz => vec![step(&[Diagonal])],
            ReadyMade::Alfil => vec![leap([2, 2])],
            ReadyMade::Dabbaba => vec![leap([0, 2])],
            ReadyMade::Camel => vec![leap([1, 3])],
            ReadyMade::Nightrider => vec![Move { go: Gait::Slide, ..leap([1, 2]) }],
            ReadyMade::Cannon => vec![
                only(Purpose::Move, slide(&[Orthogonal])),
                only(Purpose::Capture, going(Gait::Hop, &[Orthogonal])),
            ],
            ReadyMade::Grasshopper => vec![Move { max: Some(1), ..going(Gait::Hop, &[All]) }],
            ReadyMade::Gold => vec![step(&[Orthogonal, ForwardDiagonal])],
            ReadyMade::Silver => vec![step(&[Diagonal, Forward])],
            ReadyMade::Lance => vec![slide(&[Forward])],
        }
    }
}
