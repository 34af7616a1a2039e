//! Writes settings as TOML, changing as little of an existing text as it can.

use crate::EditError;
use crate::controls::FILE;
use boardwright_rules::fold;
use itertools::Itertools;
use serde_json::{Map, Value as Json};
use toml_edit::{
    Array, ArrayOfTables, DocumentMut, InlineTable, Item, Key, Table, TableLike, Value,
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
    let written = table.iter().filter_map(|(key, _)| table.key(key).cloned()).collect_vec();
    let mut entries =
        written.into_iter().filter_map(|key| Some((table.remove(&key)?, key))).collect_vec();
    let gone = old.keys().filter(|key| !new.contains_key(*key)).collect_vec();
    let mut added = new.keys().filter(|key| !old.contains_key(*key)).collect_vec();
    let place = |table: &Map<String, Json>, key: &String| table.keys().position(|it| it == key);
    // A renamed key keeps its place and its comments.
    let renamed = match (&gone[..], &added[..]) {
        (&[from], &[to]) if level != Level::File && place(old, from) == place(new, to) => {
            added.pop().map(|_| (from, to))
        }
        _ => None,
    };
    for (mut item, mut key) in entries.drain(..) {
        let name = fold(&key);
        let mut new_name = &name;
        if let Some((_, to)) = renamed.filter(|(from, _)| **from == name) {
            key = Key::new(to).with_leaf_decor(key.leaf_decor().clone());
            new_name = to;
        }
        if let (Some(old), Some(new)) = (old.get(&name), new.get(new_name)) {
            let had_heading = !item.is_value();
            patch_item(&mut item, old, new, level.under(&name));
            if had_heading && item.is_value() {
                key.fmt();
            }
            table.entry_format(&key).or_insert(item);
        }
    }
    for key in added {
        table.insert(key, new_item(&new[key], level, key));
    }
}

fn patch_item(item: &mut Item, old: &Json, new: &Json, level: Level) {
    match (&mut *item, old, new) {
        _ if old == new => {}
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
        _ => *item = Item::Value(new_value(new)),
    }
}

fn patched_tables(tables: &ArrayOfTables, old: &[Json], new: &[Json]) -> ArrayOfTables {
    let patched = origins(old, new).into_iter().zip(new).map(|(origin, new)| {
        let mut table = origin.and_then(|index| tables.get(index)).cloned().unwrap_or_default();
        let old = origin.and_then(|index| old[index].as_object()).cloned().unwrap_or_default();
        patch_entries(
            &mut table,
            &old,
            &new.as_object().cloned().unwrap_or_default(),
            Level::Lines,
        );
        table
    });
    patched.collect()
}

fn patch_value(value: &mut Value, old: &Json, new: &Json) {
    let is_one_line = !value.clone().decorated("", "").to_string().contains('\n');
    let decor = value.decor().clone();
    match (&mut *value, old, new) {
        _ if old == new => {}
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
    let suffix = value.decor().suffix().and_then(|suffix| suffix.as_str()).unwrap_or_default();
    !suffix.contains('\n')
}

fn patch_list(list: &mut Array, old: &[Json], new: &[Json]) {
    let before = list.iter().cloned().collect_vec();
    list.clear();
    for (origin, new) in origins(old, new).into_iter().zip(new) {
        list.push_formatted(match origin {
            Some(index) => {
                let mut value = before[index].clone();
                patch_value(&mut value, &old[index], new);
                value
            }
            None => new_value(new).decorated("\n  ", ""),
        });
    }
}

/// For each new item, the old item that it takes the place of.
fn origins(old: &[Json], new: &[Json]) -> Vec<Option<usize>> {
    let shortest = old.len().min(new.len());
    let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let ends = old.iter().rev().zip(new.iter().rev()).take(shortest - head);
    let tail = ends.take_while(|(old, new)| old == new).count();
    let origin = |index: usize| match index + tail >= new.len() {
        true => Some(index + old.len() - new.len()),
        false => (index + tail < old.len()).then_some(index),
    };
    (0..new.len()).map(origin).collect()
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

fn new_value(value: &Json) -> Value {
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
