//! Changes the board, and carries along everything that names its cells.

use super::easel::{Done, Easel, refusal, typed, words};
use super::regions::band_name;
use super::setup::{Arrangement, claims};
use crate::controls::FILE;
use crate::{Control, Vocabulary};
use boardwright_rules::model::{Board, List, Shape};
use boardwright_rules::{Layout, Place, and_list, count_of, fold, number, place_name};
use itertools::Itertools;
use serde_json::{Value, json};

/// Where a rectangle of the old board is on the new one, by its lowest and highest corners.
pub type Carry<'a> = &'a dyn Fn([Place; 2]) -> Option<[Place; 2]>;

/// What becomes of the pieces that are set up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setup {
    /// Each goes with its own cell.
    Pinned,
    /// They go where their regions do, so that a full rank stays full and the sides still match.
    Flowing,
}

impl Easel<'_> {
    /// The holes of `board` are carried too, unless they are not the ones that it had.
    pub fn refit(&mut self, mut board: Board, carry: Carry, setup: Setup) -> Done {
        let uncut = Layout::uncut(&board).map_err(refusal)?;
        if let (Ok(old), true) = (Layout::uncut(&self.board), board.holes == self.board.holes) {
            let holes = board.holes.iter().filter_map(|it| carried(&it.0, &old, &uncut, carry));
            board.holes = List(holes.map(|text| text.as_str().into()).collect());
        }
        let new = Layout::of(&board).map_err(refusal)?;
        let (before, after) = (json!(self.board), json!(board));
        for key in ["shape", "size", "outline", "lines", "holes", "joined", "second-side"] {
            if before[key] != after[key] {
                self.values["board"][key] = after[key].clone();
            }
        }
        let Ok(old) = self.layout() else { return Ok(()) };
        let standing = self.arrangement(old);
        self.carry_regions(old, &new, carry);
        self.carry_river(old, &new, carry);

        board.zones = typed(&self.values["board"]["zones"]).unwrap_or(board.zones);
        let new = Layout::of(&board).map_err(refusal)?;
        let kept: Arrangement = match setup {
            Setup::Pinned => (standing.iter())
                .filter_map(|(&place, man)| Some((carry([place; 2])?[0], man.clone())))
                .filter(|&(place, _)| new.cell_at(place).is_some())
                .collect(),
            Setup::Flowing => {
                let rivals = claims(&new, &self.values["setup"]).into_iter().into_group_map();
                let sole = |(place, men): (Place, Vec<_>)| {
                    Some((place, men.into_iter().all_equal_value().ok()?))
                };
                rivals.into_iter().filter_map(sole).collect()
            }
        };
        self.set_up(&new, &kept);
        self.tell_losses(&standing, &kept);
        for (name, area) in &old.zones {
            let is_emptied =
                |side: usize| !area[side].is_empty() && new.zones[name][side].is_empty();
            if is_emptied(0) || is_emptied(1) {
                self.losses.push(format!("The zone “{name}” has no cells left."));
            }
        }
        Ok(())
    }

    fn carry_regions(&mut self, old: &Layout, new: &Layout, carry: Carry) {
        each_region_list(&FILE, &mut self.values, &mut Vec::new(), &mut |path, list| {
            if path == ["board", "holes"] {
                return;
            }
            let before = words(list);
            let after = before.iter().filter_map(|text| carried(text, old, new, carry));
            let after = after.unique().collect_vec();
            // In a rule, no cells would mean anywhere. Left as it is, it shows as a problem.
            let may_be_empty = ["board", "setup", "appearance"].contains(&path[0].as_str());
            if may_be_empty || !after.is_empty() {
                *list =
                    if after.is_empty() && path[0] == "setup" { Value::Null } else { json!(after) };
            }
        });
    }

    fn carry_river(&mut self, old: &Layout, new: &Layout, carry: Carry) {
        let river = self.values.pointer_mut("/appearance/river");
        if let Some(river) = river
            && let Some(rank) = typed::<u16>(river)
        {
            let bank = carried(&band_name(1, 0, i32::from(rank) - 1), old, new, carry);
            let bank = bank.and_then(|text| corners(new, &text));
            *river = json!(bank.map(|[_, high]| high[1] + 1).filter(|&rank| rank < new.size[1]));
        }
    }

    fn tell_losses(&mut self, before: &Arrangement, after: &Arrangement) {
        let [had, has] = [before, after].map(|men| men.values().map(|it| &it.piece).counts());
        let lost = had.into_iter().sorted().filter_map(|(piece, had)| {
            let lost = had.saturating_sub(has.get(piece).copied().unwrap_or(0));
            match self.values["pieces"][piece]["plural"].as_str() {
                _ if lost == 0 => None,
                Some(plural) if lost > 1 => Some(format!("{} {plural}", number(lost))),
                _ => Some(count_of(lost, &piece.replace('-', " "))),
            }
        });
        let lost = lost.collect_vec();
        if !lost.is_empty() {
            let lost = and_list(lost);
            self.losses.push(format!("The set-up lost {lost}, for want of room."));
        }
    }
}

/// The region that means on the new board what `text` meant on the old, if any of it is left.
fn carried(text: &str, old: &Layout, new: &Layout, carry: Carry) -> Option<String> {
    let name = fold(text);
    // A faulty region is left for its writer to mend.
    if old.zones.contains_key(&name) || old.region(text).is_none() {
        return Some(text.to_owned());
    }
    let sound = |text: &str| new.region(text).map(|_| text.to_owned());
    let has_dots = [old, new].iter().any(|layout| layout.shape == Shape::Dots);
    let Some(corners) = corners(old, text).filter(|_| !has_dots) else {
        return sound(text);
    };
    if (name.starts_with("first") || name.starts_with("last")) && sound(text).is_some() {
        return sound(text);
    }
    let [mut low, mut high] = carry(corners)?;
    let is_band = name.starts_with("rank") || name.starts_with("file");
    let spans = [0, 1].map(|axis| {
        let reaches = corners[0][axis] == 0 && corners[1][axis] == old.size[axis] - 1;
        reaches && (is_band || old.size[axis] > 1)
    });
    for axis in (0..2).filter(|&axis| spans[axis]) {
        (low[axis], high[axis]) = (0, new.size[axis] - 1);
    }
    // Half the board stays half the board.
    let halves = |count: i32| [[0, count / 2 - 1], [count - count / 2, count - 1]];
    let half = halves(old.size[1]).iter().position(|&it| it == corners.map(|corner| corner[1]));
    if let Some(half) = half.filter(|_| is_band && old.size[1] % 2 == 0 && old.size[1] > 4) {
        [low[1], high[1]] = halves(new.size[1])[half];
    }
    sound(&match spans {
        _ if self::corners(new, text) == Some([low, high]) => text.to_owned(),
        [true, _] => band_name(1, low[1], high[1]),
        [_, true] => band_name(0, low[0], high[0]),
        _ => [low, high].into_iter().dedup().map(place_name).join("-"),
    })
}

/// The lowest and highest corners of a region that is a rectangle.
pub fn corners(layout: &Layout, text: &str) -> Option<[Place; 2]> {
    let [one, other] = layout.corners(text)?;
    Some([i32::min, i32::max].map(|pick| [0, 1].map(|axis| pick(one[axis], other[axis]))))
}

/// Visits every setting that holds cells, whatever card it belongs to.
pub fn each_region_list(
    control: &Control,
    value: &mut Value,
    path: &mut Vec<String>,
    visit: &mut dyn FnMut(&[String], &mut Value),
) {
    if matches!(control.child("0"), Some(Control::Name { of: Vocabulary::Region }))
        && value.is_array()
    {
        return visit(path, value);
    }
    let children: Vec<(String, &mut Value)> = match value {
        Value::Array(items) => {
            items.iter_mut().enumerate().map(|(at, it)| (at.to_string(), it)).collect()
        }
        Value::Object(entries) => entries.iter_mut().map(|(key, it)| (key.clone(), it)).collect(),
        _ => Vec::new(),
    };
    for (key, child) in children {
        if let Some(control) = control.child(&key) {
            path.push(key);
            each_region_list(control, child, path, visit);
            path.pop();
        }
    }
}
