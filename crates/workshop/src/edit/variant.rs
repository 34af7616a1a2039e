//! What a file must say so that, with what it inherits, it comes to the wanted settings.

use crate::values::items;
use boardwright_rules::{Layers, fold};
use itertools::Itertools;
use serde_json::{Map, Value};

/// Every file gives these itself.
const HEADING: [&str; 2] = ["format", "name"];

pub fn own_settings(layers: &Layers, wanted: &Value) -> Value {
    let mut inherited = layers.inherited.as_object().cloned().unwrap_or_default();
    inherited.retain(|key, _| !HEADING.contains(&key.as_str()));
    if inherited.is_empty() {
        return wanted.clone();
    }
    let mut removals = Vec::new();
    let mut own = overrides(&layers.own, &inherited.into(), wanted, "", &mut removals);
    own.insert("extends".into(), layers.own["extends"].clone());

    let written = &layers.own["remove"];
    let before = items(written).iter().filter_map(Value::as_str);
    let before = before.map(|path| path.split('.').map(fold).join(".")).sorted();
    if !removals.is_empty() {
        let list = match &removals[..] {
            _ if before.eq(removals.iter().cloned().sorted()) => written.clone(),
            [only] => only.clone().into(),
            _ => removals.into(),
        };
        own.insert("remove".into(), list);
    }
    own.into()
}

fn overrides(
    own: &Value,
    inherited: &Value,
    wanted: &Value,
    prefix: &str,
    removals: &mut Vec<String>,
) -> Map<String, Value> {
    let entries = |table: &'_ Value| table.as_object().cloned().unwrap_or_default();
    let dropped = entries(inherited).into_iter().filter(|(key, _)| wanted[key].is_null());
    removals.extend(dropped.map(|(key, _)| format!("{prefix}{key}")));
    let mut table = Map::new();
    for (key, value) in entries(wanted) {
        let (own, inherited) = (&own[&key], &inherited[&key]);
        if value.is_object() && inherited.is_object() {
            let inner = overrides(own, inherited, &value, &format!("{prefix}{key}."), removals);
            if !inner.is_empty() || own.as_object().is_some_and(Map::is_empty) {
                table.insert(key, inner.into());
            }
        } else if inherited.is_null() || items(&value) != items(inherited) || *own == value {
            table.insert(key, value);
        }
    }
    table
}
