//! From cells to the words that a person would write for them.

use boardwright_core::{Cell, Side};
use boardwright_rules::model::Shape;
use boardwright_rules::{Layout, Place, place_name};
use itertools::Itertools;
use std::collections::BTreeSet;

pub type Places = BTreeSet<Place>;

const PATTERNS: [&str; 5] = ["all", "dark squares", "light squares", "lines", "boxes"];
/// Fewer cells than this read better as a list than as a rectangle or a whole rank.
const FEWEST_IN_A_BLOCK: usize = 3;

pub fn places_of(layout: &Layout, cells: impl IntoIterator<Item = Cell>) -> Places {
    cells.into_iter().map(|cell| layout.place(cell)).collect()
}

/// What the sound regions of a list name, for each side.
pub fn named_by(layout: &Layout, regions: &[String]) -> [Places; 2] {
    let regions = regions.iter().map(|text| text.as_str().into()).collect();
    let area = layout.area(&boardwright_rules::model::List(regions), |_, _| {});
    area.map(|cells| places_of(layout, cells))
}

/// The other side's matching cell.
pub fn twin(layout: &Layout, place: Place) -> Option<Place> {
    layout.cell_at(place)?;
    Some(layout.seen_by(Side::Second, place)).filter(|&twin| layout.cell_at(twin).is_some())
}

/// `cells` with the places of a stroke added or taken away.
pub fn painted(
    layout: &Layout,
    mut cells: Places,
    stroke: impl Iterator<Item = Place>,
    on: bool,
) -> Places {
    for place in stroke.filter(|&place| layout.cell_at(place).is_some()) {
        _ = if on { cells.insert(place) } else { cells.remove(&place) };
    }
    cells
}

/// Regions that name exactly the `wanted` cells, with as many of the `old` phrases as still hold.
/// If `is_mirrored`, they name exactly the matching cells for the second side too.
pub fn describe(
    layout: &Layout,
    wanted: &Places,
    is_mirrored: bool,
    old: &[String],
) -> Vec<String> {
    let (mut regions, mut left) = (Vec::new(), wanted.clone());
    let mut offer = |text: String, fewest: usize| {
        let [own, other] = named_by(layout, std::slice::from_ref(&text));
        let matches = || own.iter().filter_map(|&it| twin(layout, it)).collect::<Places>() == other;
        let is_useful = own.intersection(&left).count() >= fewest;
        if is_useful && own.is_subset(wanted) && (!is_mirrored || matches()) {
            left.retain(|place| !own.contains(place));
            regions.push(text);
        }
    };
    let is_phrase = |text: &&String| !text.chars().nth(1).is_some_and(|it| it.is_ascii_digit());
    old.iter().filter(is_phrase).unique().for_each(|text| offer(text.clone(), 1));
    let is_grid = matches!(layout.shape, Shape::Squares | Shape::Hexes);
    let blocks = if is_grid { bands(layout, wanted) } else { Vec::new() };
    for text in PATTERNS.map(String::from).into_iter().chain(blocks) {
        offer(text, FEWEST_IN_A_BLOCK);
    }
    for cell in layout.all() {
        let corner = layout.place(cell);
        if !left.contains(&corner) {
            continue;
        }
        let block = block_from(corner, &left);
        if is_grid && within(block).count() >= FEWEST_IN_A_BLOCK {
            within(block).for_each(|place| _ = left.remove(&place));
            regions.push(block.map(place_name).join("-"));
        } else {
            left.remove(&corner);
            regions.push(layout.name(cell).to_owned());
        }
    }
    regions
}

/// The runs of ranks, and then of files, that are wanted from end to end.
fn bands(layout: &Layout, wanted: &Places) -> Vec<String> {
    let unwanted = places_of(layout, layout.all()).difference(wanted).copied().collect_vec();
    let along = |axis: usize| {
        let is_whole = |line: &i32| unwanted.iter().all(|place| place[axis] != *line);
        let runs = (0..layout.size[axis]).chunk_by(is_whole);
        let runs = runs.into_iter().filter(|(is_whole, _)| *is_whole);
        let ends = runs.filter_map(|(_, lines)| lines.minmax().into_option());
        ends.map(|(low, high)| band_name(axis, low, high)).collect_vec()
    };
    [along(1), along(0)].concat()
}

pub fn band_name(axis: usize, low: i32, high: i32) -> String {
    let line = |index: i32| match axis {
        0 => place_name([index, 0]).replace('1', ""),
        _ => (index + 1).to_string(),
    };
    let unit = ["file", "rank"][axis];
    if low == high {
        format!("{unit} {}", line(low))
    } else {
        format!("{unit}s {}-{}", line(low), line(high))
    }
}

/// The corners of a rectangle of `places` that is as wide, and then as tall, as it can be.
fn block_from([left, bottom]: Place, places: &Places) -> [Place; 2] {
    let right = (left..).take_while(|&column| places.contains(&[column, bottom])).last();
    let right = right.unwrap_or(left);
    let is_full = |row: &i32| (left..=right).all(|column| places.contains(&[column, *row]));
    [[left, bottom], [right, (bottom..).take_while(is_full).last().unwrap_or(bottom)]]
}

pub fn within([low, high]: [Place; 2]) -> impl Iterator<Item = Place> {
    (low[1]..=high[1]).flat_map(move |row| (low[0]..=high[0]).map(move |column| [column, row]))
}
