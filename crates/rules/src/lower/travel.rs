//! A piece's ordinary moves.

use super::terms::{ride, step};
use super::{Build, Landing, Offer, Role};
use crate::layout::Stride;
use crate::model::{Gait, Heading, Move, Purpose, Shape};
use crate::problem::{Complaint, Path};
use boardwright_core::{Kind, Leg, Set, Way, limits};
use itertools::Itertools;

pub fn offer_plain_moves(build: &mut Build) {
    for (index, (name, piece)) in build.file.pieces.iter().enumerate() {
        let (kind, path) = (Kind(index as u8), Path::of("pieces").join(name));
        build.begin(path.clone(), &format!("the {}'s move", build.name(kind)));
        let borrowed = piece.borrowed_moves(name);
        if piece.neutral && borrowed.len() + piece.own_moves().len() > 0 {
            build.complain("a neutral piece cannot move", "Remove `neutral`, or its moves.");
            continue;
        }
        let mut all_ways: Vec<Way> = borrowed.iter().flat_map(|it| ways(build, it)).collect();
        for (index, own) in piece.own_moves().iter().enumerate() {
            build.here = path.join("moves").join(index);
            refuse_idle_settings(build, own);
            let ways = ways(build, own);
            if !ways.is_empty() && !build.is_ever_possible(&ways) {
                let message = format!("the {} can never make this move", build.name(kind));
                let fix = "Shorten it to fit the board, or widen its `from` and `to`.";
                build.complain(message, fix);
            }
            all_ways.extend(ways);
            if all_ways.len() > limits::WAYS {
                break;
            }
        }
        if !all_ways.is_empty() {
            let ways = all_ways.into_iter().unique().collect();
            build.offers.push(Offer::travel(build.rule, Role::Plain, kind, ways));
        }
    }
}

fn ways(build: &mut Build, given: &Move) -> Vec<Way> {
    let landing = match given.only {
        None => Landing::Either,
        Some(Purpose::Move) => Landing::Empty,
        Some(Purpose::Capture) => Landing::Enemy,
    };
    let from = build.cells(&given.from);
    let to = landing.set() & build.cells(&given.to);
    let routes = match given.go {
        Gait::Anywhere => vec![Vec::new()],
        _ => strides(build, given).into_iter().map(|stride| legs(build, given, stride)).collect(),
    };
    routes.into_iter().map(|legs| Way { from: from.clone(), legs, to: to.clone() }).collect()
}

fn strides(build: &mut Build, given: &Move) -> Vec<Stride> {
    if given.offsets.is_empty() {
        return build.strides(&given.toward, given.leap);
    }
    let offsets = given.offsets.iter().map(|offset| offset.map(i32::from));
    let strides: Result<_, _> = offsets.map(|offset| build.layout.exact_stride(offset)).collect();
    strides.unwrap_or_else(|Complaint { message, fix }| {
        build.complain_of("offsets", message, fix);
        Vec::new()
    })
}

fn legs(build: &mut Build, given: &Move, stride: Stride) -> Vec<Leg> {
    if let (Gait::Step, true, Stride::Offset(offset)) = (given.go, given.blockable, stride) {
        return clear_path(build, offset);
    }
    let direction = build.direction(stride);
    let slide = |min, max: Option<u16>| match max.map(|max| max.max(min)) {
        Some(1) => step(direction),
        max => Leg { min, max, ..ride(direction) },
    };
    match given.go {
        Gait::Slide => vec![slide(given.min, given.max)],
        Gait::Hop => {
            vec![Leg { stop: !Set::Empty, ..ride(direction) }, slide(given.min, given.max)]
        }
        Gait::Step | Gait::Anywhere => vec![step(direction)],
    }
}

/// Single steps over empty cells: straight ones first, and then diagonal ones.
fn clear_path(build: &mut Build, mut rest: [i32; 2]) -> Vec<Leg> {
    let mut legs = Vec::new();
    while rest != [0, 0] {
        let longest = rest[0].abs().max(rest[1].abs());
        let unit = rest.map(|cells| cells / longest);
        rest = [rest[0] - unit[0], rest[1] - unit[1]];
        let stop = if rest == [0, 0] { Set::All } else { Set::Empty };
        legs.push(Leg { stop, ..step(build.direction(Stride::Offset(unit))) });
    }
    legs
}

/// Complains of settings that this move would ignore, or that contradict each other.
fn refuse_idle_settings(build: &mut Build, given: &Move) {
    let repeats = matches!(given.go, Gait::Slide | Gait::Hop);
    let is_aimed = given.toward[..] != [Heading::All] || given.leap.is_some();
    let is_exact = !given.offsets.is_empty();
    let is_square_step = given.go == Gait::Step && build.layout.shape == Shape::Squares;
    let faults = [
        ("min", given.min > 1 && !repeats, "only a slide or a hop has a `min`"),
        ("max", given.max.is_some() && !repeats, "only a slide or a hop has a `max`"),
        ("max", given.max.is_some_and(|max| max < given.min), "`max` is less than `min`"),
        ("blockable", given.blockable && !is_square_step, "only a leap on squares is `blockable`"),
        ("offsets", is_exact && is_aimed, "`offsets` cannot go with `toward` or `leap`"),
        ("offsets", given.offsets.contains(&[0, 0]), "the offset `[0, 0]` goes nowhere"),
        (
            "go",
            given.go == Gait::Anywhere && (is_aimed || is_exact),
            "a move to anywhere has no direction",
        ),
    ];
    for (key, _, message) in faults.into_iter().filter(|&(_, is_faulty, _)| is_faulty) {
        build.complain_of(key, message, format!("Change `{key}`, or remove it."));
    }
}
