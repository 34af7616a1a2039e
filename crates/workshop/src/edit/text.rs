//! Writes settings as TOML, changing as little of an existing text as it can.

use super::list::{origins, patch_list, text_of};
use crate::EditError;
use crate::controls::FILE;
use crate::values::is_identical;
use boardwright_rules::fold;
use itertools::Itertools;
use serde_json::{Map, Value as Json};
use std::collections::HashMap;
use toml_edit::{
    Array, ArrayOfTables, Decor, DocumentMut, InlineTable, Item, Key, Table, TableLike, Value,
};

/// A new list that is wider than this is spread over several lines.
const LIST_WIDTH: usize = 72;
/// The tables that give each entry one line. Under any other, a table gets its own heading.
const TABLES_OF_LINES: [&str; 2] = ["pieces", "rules"];

/// A new file, with its settings in the language's order.
pub fn fresh_text(settings: &Json) -> String {
    let rank = |key: &String| FILE.settings().iter().position(|setting| setting.key == *key);
    let entries = settings.as_object().into_iter().flatten().filter(|(key, _)| *key != "$schema");
    let entries = entries.sorted_by_key(|(key, _)| rank(key).unwrap_or(usize::MAX));
    let entries = entries.map(|(key, value)| (key.clone(), value.clone())).collect();
    let mut document = DocumentMut::new();
    patch_entries(document.as_table_mut(), &Map::new(), &entries, Level::File);
    document.to_string()
}

/// `text`, which says `old`, changed to say `new`.
pub fn patch(text: &str, old: &Json, new: &Json) -> Result<String, EditError> {
    let parsed = text.trim_start_matches('\u{feff}').parse::<DocumentMut>();
    let mut document = parsed.map_err(|error| EditError(format!("{}.", error.message())))?;
    let [old, new] = [old, new].map(|table| table.as_object().cloned().unwrap_or_default());
    patch_entries(document.as_table_mut(), &old, &new, Level::File);
    Ok(document.to_string())
}

/// Decides how a table's new entries are written.
#[derive(Clone, Copy, PartialEq)]
enum Level {
    File,
    Headings,
    Lines,
}

impl Level {
    fn under(self, key: &str) -> Level {
        let has_headings = self == Level::File && !TABLES_OF_LINES.contains(&key);
        if has_headings { Level::Headings } else { Level::Lines }
    }
}

fn patch_entries(
    table: &mut dyn TableLike,
    old: &Map<String, Json>,
    new: &Map<String, Json>,
    level: Level,
) {
    let keys = table.iter().filter_map(|(key, _)| table.key(key).cloned()).collect_vec();
    let items = table.iter_mut().map(|(_, item)| std::mem::take(item)).collect_vec();
    table.clear();
    let renamed = renaming(old, new).filter(|_| level != Level::File);
    let mut entries = Vec::new();
    for (mut key, mut item) in keys.into_iter().zip(items) {
        let before = old.get(&fold(&key));
        if let Some((_, to)) = renamed.filter(|(from, _)| **from == fold(&key)) {
            key = Key::new(to).with_leaf_decor(key.leaf_decor().clone());
        }
        let name = fold(&key);
        if let (Some(before), Some(after)) = (before, new.get(&name)) {
            if !patch_item(&mut item, before, after, level.under(&name)) {
                put_on_one_line(&mut key, &mut item, after);
            }
            entries.push((key, item));
        }
    }
    let is_added = |key: &String| !old.contains_key(key) && renamed.is_none_or(|it| it.1 != key);
    let added = new.iter().filter(|(key, _)| is_added(key));
    entries.extend(added.map(|(key, value)| (Key::new(key), new_item(value, level, key))));
    if level != Level::File {
        arrange(&mut entries, old, new);
    }
    for (key, item) in entries {
        table.entry_format(&key).or_insert(item);
    }
}

/// A key that has made way for another in the same place. It keeps its comments.
fn renaming<'a>(
    old: &'a Map<String, Json>,
    new: &'a Map<String, Json>,
) -> Option<(&'a String, &'a String)> {
    let changes = old.keys().zip(new.keys()).filter(|(from, to)| from != to);
    changes.exactly_one().ok().filter(|_| old.len() == new.len())
}

/// Puts entries in the order of `new`.
fn arrange(entries: &mut [(Key, Item)], old: &Map<String, Json>, new: &Map<String, Json>) {
    let places: HashMap<&str, usize> = new.keys().map(String::as_str).zip(0..).collect();
    entries.sort_by_cached_key(|(key, _)| places.get(fold(key).as_str()));
    // An entry with a heading is written after those without, and in its old place among the rest.
    let is_moved = !old.keys().filter_map(|key| places.get(key.as_str())).is_sorted();
    for (key, item) in entries.iter_mut().filter(|(_, item)| is_moved && has_heading(item)) {
        put_on_one_line(key, item, &new[&fold(key)]);
    }
}

fn has_heading(item: &Item) -> bool {
    match item {
        Item::Table(table) => !table.is_dotted() || table.iter().any(|(_, it)| has_heading(it)),
        _ => item.is_array_of_tables(),
    }
}

/// Writes `value` in place of a table, with the table's comments above it.
fn put_on_one_line(key: &mut Key, item: &mut Item, value: &Json) {
    let mut spaces = Vec::new();
    collect_spaces(item, &mut spaces);
    let comments = spaces.iter().flat_map(|space| space.lines()).map(str::trim);
    let comments = comments.filter(|line| line.starts_with('#')).map(|line| format!("{line}\n"));
    *key = Key::new(key.get()).with_leaf_decor(Decor::new(comments.collect::<String>(), " "));
    *item = Item::Value(new_value(value));
}

/// What is written before and after each of a table's lines.
fn collect_spaces<'a>(item: &'a Item, spaces: &mut Vec<&'a str>) {
    let around = |decor: &'a Decor| [decor.prefix(), decor.suffix()].map(text_of);
    let tables = item.as_array_of_tables().into_iter().flat_map(ArrayOfTables::iter);
    for table in tables.chain(item.as_table()) {
        spaces.extend(around(table.decor()));
        for (name, child) in table {
            spaces.extend(table.key(name).into_iter().flat_map(|key| around(key.leaf_decor())));
            collect_spaces(child, spaces);
        }
    }
    if let Some(list) = item.as_array() {
        spaces.extend(list.iter().flat_map(|value| around(value.decor())));
        spaces.push(text_of(Some(list.trailing())));
    }
    spaces.extend(item.as_value().into_iter().flat_map(|value| around(value.decor())));
}

/// False if the item's form cannot hold the new value.
fn patch_item(item: &mut Item, old: &Json, new: &Json, level: Level) -> bool {
    match (&mut *item, old, new) {
        _ if is_identical(old, new) => {}
        (Item::Value(value), ..) => patch_value(value, old, new),
        // A dotted table is written only through its entries.
        (Item::Table(table), Json::Object(old), Json::Object(new))
            if !(new.is_empty() && table.is_dotted()) =>
        {
            let level = if table.is_dotted() { Level::Lines } else { level };
            patch_entries(table, old, new, level);
            if new.is_empty() {
                table.set_implicit(false);
            }
        }
        (Item::ArrayOfTables(tables), Json::Array(old), Json::Array(new))
            if !new.is_empty() && new.iter().all(Json::is_object) =>
        {
            *tables = patched_tables(tables, old, new);
        }
        _ => return false,
    }
    true
}

fn patched_tables(tables: &ArrayOfTables, old: &[Json], new: &[Json]) -> ArrayOfTables {
    // Tables are written in the order of their positions, so those go by the new order.
    let mut positions = tables.iter().map(Table::position);
    let patched = origins(old, new).into_iter().zip(new).map(|(origin, new)| {
        let mut table = origin.and_then(|index| tables.get(index)).cloned().unwrap_or_default();
        let old = origin.and_then(|index| old[index].as_object()).cloned().unwrap_or_default();
        patch_entries(
            &mut table,
            &old,
            &new.as_object().cloned().unwrap_or_default(),
            Level::Lines,
        );
        table.set_position(positions.next().flatten());
        table
    });
    patched.collect()
}

pub fn patch_value(value: &mut Value, old: &Json, new: &Json) {
    let is_one_line = !value.clone().decorated("", "").to_string().contains('\n');
    let decor = value.decor().clone();
    match (&mut *value, old, new) {
        _ if is_identical(old, new) => {}
        (Value::InlineTable(table), Json::Object(old), Json::Object(new)) if !new.is_empty() => {
            patch_entries(table, old, new, Level::Lines);
            if is_one_line || table.iter().all(|(_, value)| is_bare(value)) {
                table.fmt();
                table.set_trailing("");
            }
        }
        (Value::Array(list), Json::Array(old), Json::Array(new))
            if !new.is_empty() && (!is_one_line || old.len() == new.len()) =>
        {
            patch_list(list, old, new);
        }
        _ => *value = new_value(new),
    }
    *value.decor_mut() = decor;
}

/// Whether nothing but spaces is written after a value.
fn is_bare(value: &Value) -> bool {
    !text_of(value.decor().suffix()).contains('\n')
}

fn new_item(value: &Json, level: Level, key: &str) -> Item {
    match value {
        Json::Object(entries) if level != Level::Lines => {
            let mut table = Table::new();
            table.set_implicit(!entries.is_empty());
            patch_entries(&mut table, &Map::new(), entries, level.under(key));
            Item::Table(table)
        }
        _ => Item::Value(new_value(value)),
    }
}

pub fn new_value(value: &Json) -> Value {
    match value {
        // TOML has no null. Empty text is refused wherever a null was.
        Json::Null => "".into(),
        Json::Bool(truth) => (*truth).into(),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => whole.into(),
            None => number.as_f64().unwrap_or_default().into(),
        },
        Json::String(text) => text.into(),
        Json::Array(items) => new_list(items).into(),
        Json::Object(entries) => entries
            .iter()
            .map(|(key, value)| (key, new_value(value)))
            .collect::<InlineTable>()
            .into(),
    }
}

fn new_list(items: &[Json]) -> Array {
    let mut list: Array = items.iter().map(new_value).collect();
    if list.to_string().len() > LIST_WIDTH {
        let mut used = LIST_WIDTH;
        for item in list.iter_mut() {
            item.decor_mut().clear();
            let width = item.to_string().len() + 2;
            let starts_line = used + width > LIST_WIDTH || item.is_inline_table();
            used = width + if starts_line { 0 } else { used };
            item.decor_mut().set_prefix(if starts_line { "\n  " } else { " " });
        }
        list.set_trailing_comma(true);
        list.set_trailing("\n");
    }
    list
}
