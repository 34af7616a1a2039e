//! The board and the starting position.

use super::{Words, and_list, capital, count_of, number, with_article};
use crate::layout::{file_letter, place_name};
use crate::model::{Outline, Seam, Shape};
use crate::names::fold;
use boardwright_core::{Kind, Piece, Side};
use itertools::Itertools;

pub fn board(words: &Words) -> Vec<String> {
    let board = &words.file.board;
    let mut paragraphs = vec![shape(words)];
    paragraphs.extend(holes(words));
    for seam in board.joined.iter().unique() {
        let edges = if *seam == Seam::LeftRight { "left and right" } else { "top and bottom" };
        paragraphs
            .push(format!("The {edges} edges are joined: what leaves by one enters by the other."));
    }
    for (name, [first, second]) in &words.layout.zones {
        let name = name.replace('-', " ");
        paragraphs.push(match first == second {
            true => format!("The {name} is {}.", words.set(first)),
            false => {
                let [one, other] = Side::BOTH.map(|side| words.side(side));
                format!(
                    "{one}'s {name} is {}, and {other}'s is {}.",
                    words.set(first),
                    words.set(second)
                )
            }
        });
    }
    paragraphs
}

fn shape(words: &Words) -> String {
    let (board, cells) = (&words.file.board, words.cell_plural());
    let [files, ranks] = board.size;
    let naming = format!(
        "Files (columns) are lettered a to {} and ranks (rows) are numbered 1 to {}, from {}'s \
         bottom left.",
        file_letter(words.layout.size[0].min(26) - 1),
        words.layout.size[1],
        words.side(Side::First),
    );
    let count = words.layout.cells.len();
    match (board.shape, board.outline) {
        (Shape::Squares, _) => {
            format!("The board is {files} {cells} wide and {ranks} high. {naming}")
        }
        (Shape::Hexes, outline) => {
            let outline = match outline {
                Outline::Rhombus => format!("a rhombus of {files} by {ranks}"),
                Outline::Hexagon => format!("a hexagon of {count}"),
                Outline::Triangle => format!("a triangle of {count}"),
            };
            format!(
                "The board is {outline} six-sided {cells}. {naming} Each rank lies half a {} to \
                 the right of the one below, so b2 touches a2, c2, b1, c1, a3 and b3.",
                words.cell(),
            )
        }
        (Shape::Graph, _) => {
            let lines =
                board.lines.iter().map(|line| line.iter().map(|point| fold(point)).join("-"));
            format!(
                "The board has {count} {cells}, named by their places on a grid. {naming} These \
                 lines join them: {}.",
                and_list(lines)
            )
        }
        (Shape::Dots, _) => format!(
            "The board is a grid of dots, from a1 at the bottom left to {}, with room for {files} \
             by {ranks} boxes. A line is named by its two dots, as in a1b1.",
            place_name([files.into(), ranks.into()]),
        ),
    }
}

fn holes(words: &Words) -> Option<String> {
    let holes: Vec<String> = words.file.board.holes.iter().map(|hole| fold(&hole.0)).collect();
    Some(match &holes.iter().map(String::as_str).collect_vec()[..] {
        [] => return None,
        ["light-squares"] => "Only the dark squares are used, and a1 is dark.".to_owned(),
        ["dark-squares"] => "Only the light squares are used, and a1 is dark.".to_owned(),
        _ => {
            let holes = words.file.board.holes.iter().map(|hole| hole.0.to_lowercase());
            format!("The board leaves out {}. Nothing can stand or slide there.", and_list(holes))
        }
    })
}

pub fn setup(words: &Words) -> Vec<String> {
    let mut paragraphs = Vec::new();
    for owner in [Some(Side::First), Some(Side::Second), None] {
        let kinds = (0..words.file.pieces.len() as u8).map(Kind);
        let groups: Vec<String> =
            kinds.filter_map(|kind| starting(words, Piece { kind, owner })).collect();
        let groups = match &groups[..] {
            [rest @ .., last] if rest.len() > 1 => format!("{}; and {last}", rest.join("; ")),
            _ => groups.join(", and "),
        };
        paragraphs.extend((!groups.is_empty()).then(|| match owner {
            Some(side) => format!("{} starts with {groups}.", words.side(side)),
            None => format!("These belong to neither side: {groups}."),
        }));
    }
    if paragraphs.is_empty() {
        paragraphs.push("The board starts empty.".to_owned());
    }
    let [first, second] = words.core.setup.hands.each_ref().map(|hand| {
        and_list(hand.iter().map(|&(kind, count)| match count {
            1 => count_of(count, &words.core.kinds[kind.index()].name),
            _ => format!("{} {}", number(count), words.plural_of(kind)),
        }))
    });
    let holders = match first == second {
        true => vec![("each side", first)],
        false => vec![(words.side(Side::First), first), (words.side(Side::Second), second)],
    };
    for (holder, hand) in holders.into_iter().filter(|(_, hand)| !hand.is_empty()) {
        paragraphs.push(format!("{} has {hand} in hand, off the board.", capital(holder)));
    }
    paragraphs
}

/// "rooks on a1 and h1".
fn starting(words: &Words, wanted: Piece) -> Option<String> {
    let pieces = words.core.setup.pieces.iter().filter(|(_, piece)| *piece == wanted);
    let cells: Vec<_> = pieces.map(|&(cell, _)| cell).collect();
    let place = words.set(&cells);
    Some(match cells.len() {
        0 => return None,
        1 => format!("{} on {place}", with_article(&words.core.kinds[wanted.kind.index()].name)),
        2 => format!("{} on {place}", words.plural_of(wanted.kind)),
        count => format!("{} {} on {place}", number(count), words.plural_of(wanted.kind)),
    })
}
