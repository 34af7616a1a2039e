//! What a file must say so that, with what it inherits, it comes to the wanted settings.

use crate::controls::FILE;
use crate::values::{at, items};
use boardwright_rules::{Layers, fold};
use itertools::Itertools;
use serde_json::{Map, Value};
use std::collections::HashMap;

/// Every file gives these itself.
const HEADING: [&str; 2] = ["format", "name"];
/// The tables whose order a designer sees and chooses.
const ORDERED: [&[&str]; 3] = [&["pieces"], &["board", "zones"], &["rules"]];

pub fn own_settings(layers: &Layers, wanted: &Value) -> Value {
    let mut inherited = layers.inherited.as_object().cloned().unwrap_or_default();
    inherited.retain(|key, _| !HEADING.contains(&key.as_str()));
    let Some(wanted) = wanted.as_object().filter(|_| !inherited.is_empty()) else {
        return wanted.clone();
    };
    let written = &layers.own["remove"];
    let removed = items(written).iter().filter_map(Value::as_str);
    let removed = removed.map(|path| path.split('.').map(fold).join(".")).collect_vec();
    let mut variant = Variant { layers, removed, removals: Vec::new() };
    let mut own = variant.overrides(&[], &inherited, wanted);
    own.insert("extends".into(), layers.own["extends"].clone());

    let Variant { removed, mut removals, .. } = variant;
    removals.sort_by_key(|path| removed.iter().position(|it| it == path).unwrap_or(usize::MAX));
    match &removals[..] {
        [] => None,
        _ if removals == removed => own.insert("remove".into(), written.clone()),
        [only] => own.insert("remove".into(), only.clone().into()),
        _ => own.insert("remove".into(), removals.into()),
    };
    own.into()
}

type Table = Map<String, Value>;

struct Variant<'a> {
    /// As they were before the edit.
    layers: &'a Layers,
    /// The paths that it removed before the edit, and those that it must remove now.
    removed: Vec<String>,
    removals: Vec<String>,
}

impl Variant<'_> {
    fn overrides(&mut self, path: &[&str], inherited: &Table, wanted: &Table) -> Table {
        let kept = self.kept(path, inherited, wanted);
        for (key, value) in inherited.iter().filter(|(key, _)| !kept.contains(key)) {
            let removal = [path, &[key]].concat().join(".");
            let is_default = FILE.table_at(path).is_some_and(|table| table.is_default(key, value));
            if !is_default || wanted.contains_key(key) || self.removed.contains(&removal) {
                self.removals.push(removal);
            }
        }

        let own = at(&self.layers.own, path);
        let mut table = Table::new();
        for (key, value) in wanted {
            let said = match (inherited.get(key).filter(|_| kept.contains(&key)), value) {
                (Some(Value::Object(inherited)), Value::Object(wanted)) => {
                    let inner = self.overrides(&[path, &[key]].concat(), inherited, wanted);
                    let was_empty = own[key].as_object().is_some_and(Map::is_empty);
                    (!inner.is_empty() || was_empty).then(|| inner.into())
                }
                (Some(old), _) if items(value) == items(old) && own[key] != *value => None,
                _ => Some(value.clone()),
            };
            table.extend(said.map(|said| (key.clone(), said)));
        }

        // Only the order of keys that are not inherited counts. The rest stay where they were.
        let places: HashMap<_, _> =
            own.as_object().into_iter().flat_map(Map::keys).zip(0..).collect();
        let mut appended = table.keys().filter(|key| !kept.contains(key));
        let slots = table.keys().sorted_by_cached_key(|key| places.get(key).unwrap_or(&usize::MAX));
        let keys =
            slots.filter_map(|key| if kept.contains(&key) { Some(key) } else { appended.next() });
        keys.map(|key| (key.clone(), table[key].clone())).collect()
    }

    /// The inherited keys that are built on, and not removed or removed and written anew.
    fn kept<'t>(&self, path: &[&str], inherited: &'t Table, wanted: &Table) -> Vec<&'t String> {
        let before = at(&self.layers.merged, path);
        let mut ahead = inherited.keys();
        let mut is_in_order = true;
        let mut kept = Vec::new();
        for key in wanted.keys() {
            let is_new = before[key].is_null();
            let was_removed = || self.removed.contains(&[path, &[key]].concat().join("."));
            let known = inherited.keys().find(|&it| it == key).filter(|_| is_new || !was_removed());
            // Inherited keys come first, in their own order. One that comes back takes its old place.
            let comes_back = is_new && known.is_some();
            is_in_order &=
                !ORDERED.contains(&path) || comes_back || ahead.any(|it| Some(it) == known);
            kept.extend(known.filter(|_| is_in_order || comes_back));
        }
        kept
    }
}
