//! Between a value as a file writes it and the one regular form that its control shows.

use crate::Control;
use boardwright_rules::fold;
use serde_json::{Map, Value, json};
use std::iter::zip;

/// What `path` leads to, or null.
pub(crate) fn at<'a>(value: &'a Value, path: &[impl AsRef<str>]) -> &'a Value {
    path.iter().fold(value, |value, key| match (value, key.as_ref().parse::<usize>()) {
        (Value::Array(_), Ok(index)) => &value[index],
        _ => &value[key.as_ref()],
    })
}

/// A list's items, where a bare value counts as a list of one.
pub(crate) fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        bare => std::slice::from_ref(bare),
    }
}

/// Equality that minds the order of keys too.
pub(crate) fn is_identical(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Object(one), Value::Object(other)) => {
            one.keys().eq(other.keys()) && zip(one.values(), other.values()).all(are_identical)
        }
        (Value::Array(one), Value::Array(other)) => {
            one.len() == other.len() && zip(one, other).all(are_identical)
        }
        _ => one == other,
    }
}

fn are_identical((one, other): (&Value, &Value)) -> bool {
    is_identical(one, other)
}

impl Control {
    /// The regular form with every default filled in. A value of the wrong type has none, but any
    /// other fault is kept, so that it can be seen and mended.
    pub(crate) fn complete(&self, written: &Value) -> Option<Value> {
        self.regular(written, true)
    }

    /// The regular form of only what is written.
    pub(crate) fn sparse(&self, written: &Value) -> Option<Value> {
        self.regular(written, false)
    }

    fn regular(&self, written: &Value, fills: bool) -> Option<Value> {
        // Standing in for a faulty item keeps the positions of the rest.
        let or_blank = |control: &Control, written: &Value| {
            control.regular(written, fills).or_else(|| control.regular(&control.blank(), fills))
        };
        match (self, written) {
            (_, Value::Null) => None,
            (Control::Source, _) | (Control::Toggle, Value::Bool(_)) => Some(written.clone()),
            (Control::Number { .. }, Value::Number(number)) => number.as_f64().map(number_value),
            (Control::Choice { .. }, Value::String(word)) => Some(fold(word).into()),
            (Control::Name { of: crate::Vocabulary::Piece }, Value::String(name)) => {
                Some(fold(name).into())
            }
            (
                Control::Text { .. } | Control::Colour | Control::Name { .. },
                Value::String(text),
            ) => Some(text.trim().into()),
            (Control::List { item, most, .. }, Value::Array(items)) => items
                .iter()
                .take(shown(most.filter(|_| fills)))
                .map(|written| or_blank(item, written))
                .collect(),
            (Control::List { item, may_be_bare: true, .. }, bare) => {
                Some(json!([item.regular(bare, fills)?]))
            }
            (Control::Pair { parts }, Value::Array(items)) if items.len() == 2 => {
                parts.iter().zip(items).map(|(part, item)| or_blank(&part.control, item)).collect()
            }
            (Control::Map { value, .. }, Value::Object(entries)) => {
                let entries = entries.iter().take(shown(fills.then_some(MOST_NAMES)));
                entries.map(|(key, it)| Some((fold(key), or_blank(value, it)?))).collect()
            }
            (Control::Table { settings }, Value::Object(_)) => {
                let entries = settings.iter().filter_map(|setting| {
                    let default =
                        || (fills && !setting.default.is_null()).then(|| setting.default.clone());
                    let value = setting.control.regular(&written[&setting.key], fills);
                    Some((setting.key.clone(), value.or_else(default)?))
                });
                Some(entries.collect())
            }
            _ => None,
        }
    }

    /// The plainest value of the right type.
    pub(crate) fn blank(&self) -> Value {
        match self {
            Control::Toggle => false.into(),
            Control::Number { min, max, .. } => number_value(1f64.clamp(*min, *max)),
            Control::Choice { options } => options[0].value.clone().into(),
            Control::Colour => "#808080".into(),
            Control::Text { .. } | Control::Name { .. } | Control::Source => "".into(),
            Control::List { .. } => json!([]),
            Control::Pair { parts } => parts.iter().map(|part| part.control.blank()).collect(),
            Control::Table { .. } | Control::Map { .. } => json!({}),
        }
    }

    /// How a person would write `value` in place of `old`: as it was where nothing changes, and
    /// otherwise with no needless brackets or defaults.
    pub(crate) fn written(&self, value: &Value, old: &Value) -> Value {
        match (self, value) {
            (Control::List { item, may_be_bare, .. }, _) => {
                let (new, old_items) = (items(value), items(old));
                let write = |(index, value): (usize, &Value)| {
                    let meaning = item.complete(value);
                    let is_same = |old: &&Value| meaning.is_some() && item.complete(old) == meaning;
                    let in_place = old_items.get(index).filter(|_| new.len() == old_items.len());
                    let twin = || old_items.iter().take(SEARCHED_ITEMS).find(is_same);
                    item.written(value, in_place.or_else(twin).unwrap_or(&Value::Null))
                };
                let mut new: Vec<Value> = new.iter().enumerate().map(write).collect();
                let had_brackets = old.is_array() && old_items.len() == 1;
                if *may_be_bare && new.len() == 1 && !had_brackets {
                    new.remove(0)
                } else {
                    new.into()
                }
            }
            (Control::Table { .. } | Control::Map { .. }, Value::Object(entries)) => {
                let mut table = Map::new();
                for (key, value) in entries.iter().filter(|(_, value)| !value.is_null()) {
                    let key = fold(key);
                    let is_needless = old[&key].is_null() && self.is_default(&key, value);
                    let written =
                        self.child(&key).map(|control| control.written(value, &old[&key]));
                    if !is_needless {
                        table.insert(key, written.unwrap_or_else(|| value.clone()));
                    }
                }
                // Settings stay in the order in which they were written.
                let settled = old.as_object().filter(|_| matches!(self, Control::Table { .. }));
                let keys = settled.into_iter().flat_map(Map::keys);
                let mut ordered: Map<_, _> =
                    keys.filter_map(|key| table.shift_remove_entry(key)).collect();
                ordered.extend(table);
                ordered.into()
            }
            _ => match self.complete(value) {
                Some(regular) if self.complete(old).as_ref() == Some(&regular) => old.clone(),
                regular => regular.unwrap_or_else(|| value.clone()),
            },
        }
    }

    /// Whether leaving `key` out of this table would mean the same as giving it `value`.
    pub(crate) fn is_default(&self, key: &str, value: &Value) -> bool {
        let Control::Table { .. } = self else { return false };
        self.setting(key).is_some_and(|setting| {
            setting.control.complete(value).is_some_and(|value| value == setting.default)
        })
    }
}

/// No table by name may hold more.
const MOST_NAMES: u64 = boardwright_rules::limits::ZONES as u64;

/// Filling in defaults makes a value many times larger, so it stops just past any limit.
fn shown(most: Option<u64>) -> usize {
    most.map_or(usize::MAX, |most| most as usize + 1)
}

/// Bounds the work of finding which items of a changed list were there before.
const SEARCHED_ITEMS: usize = 32;

fn number_value(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < 1e15 {
        (number as i64).into()
    } else {
        number.into()
    }
}
