//! Changes a list in the text, with each item keeping its comments.

use super::text::{new_value, patch_value};
use itertools::Itertools;
use serde_json::Value as Json;
use std::collections::{HashMap, VecDeque};
use toml_edit::{Array, RawString};

const NEW_LINE: &str = "\n  ";

/// For each new item, the old item that it stands for: an equal one, or else the next that is spare.
pub fn origins(old: &[Json], new: &[Json]) -> Vec<Option<usize>> {
    let mut equals: HashMap<String, VecDeque<usize>> = HashMap::new();
    for (index, item) in old.iter().enumerate() {
        equals.entry(item.to_string()).or_default().push_back(index);
    }
    let found = new.iter().map(|item| equals.get_mut(&item.to_string())?.pop_front()).collect_vec();
    let mut spare = equals.into_values().flatten().sorted();
    found.into_iter().map(|origin| origin.or_else(|| spare.next())).collect()
}

pub fn patch_list(list: &mut Array, old: &[Json], new: &[Json]) {
    let mut values = list.iter().cloned().collect_vec();
    let mut gaps = values.iter().map(|it| text_of(it.decor().prefix()).to_owned()).collect_vec();
    let last_suffix = values.last().map_or("", |it| text_of(it.decor().suffix()));
    gaps.push(format!("{last_suffix}{}", text_of(Some(list.trailing()))));
    if let Some(last) = values.last_mut() {
        last.decor_mut().set_suffix("");
    }
    // What ends an item's line is about that item, though it is kept with the next.
    let gaps = gaps.iter().map(|gap| gap.split_at(gap.find('\n').unwrap_or(0))).collect_vec();

    list.clear();
    let mut remark = gaps[0].0;
    for (position, (origin, new)) in origins(old, new).into_iter().zip(new).enumerate() {
        let mut value = origin.map_or_else(|| new_value(new), |index| values[index].clone());
        if let Some(index) = origin {
            patch_value(&mut value, &old[index], new);
        }
        let own = origin.map(|index| gaps[index].1).filter(|gap| gap.contains('#'));
        let usual =
            gaps[..old.len()].get(position).map(|gap| gap.1).filter(|gap| !gap.contains('#'));
        value.decor_mut().set_prefix(after(remark, own.or(usual).unwrap_or(NEW_LINE)));
        list.push_formatted(value);
        remark = origin.map_or("", |index| gaps[index + 1].0);
    }
    list.set_trailing(after(remark, gaps[old.len()].1));
}

/// A comment runs to the end of its line.
fn after(remark: &str, gap: &str) -> String {
    let is_open = remark.contains('#') && !gap.starts_with('\n');
    format!("{remark}{}", if is_open { NEW_LINE } else { gap })
}

pub fn text_of(space: Option<&RawString>) -> &str {
    space.and_then(RawString::as_str).unwrap_or_default()
}
