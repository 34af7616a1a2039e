//! A draft's settings as they are written, with what it inherits, while they are being changed.

use crate::controls::FILE;
use crate::values::{at, items};
use crate::{Control, EditError};
use boardwright_rules::model::RuleFile;
use boardwright_rules::{Refusal, Rules, Source};
use serde_json::{Value, json};

pub struct Tree(pub Value);

impl Tree {
    pub fn of(model: &RuleFile) -> Tree {
        Tree(json!(model))
    }

    /// Checks and lowers it, without compiling it.
    pub fn read(&self) -> Result<Rules, Refusal> {
        let source = Source { name: "draft.json".to_owned(), text: self.0.to_string() };
        Rules::read(source, &|_: &str, _: &Source| Err(String::new()))
    }

    /// Its rules, or as much of them as is sound.
    pub fn rules(&self) -> Option<Rules> {
        self.read().map_or_else(|refusal| refusal.remainder.map(|rules| *rules), Some)
    }

    /// The regular form of all of it.
    pub fn values(&self) -> Value {
        FILE.complete(&self.0).unwrap_or_default()
    }

    /// The regular form of what is at `path`, or null.
    pub fn get(&self, path: &[impl AsRef<str>]) -> Value {
        let top = path.first().map_or("", AsRef::as_ref);
        at(&Tree(json!({ top: self.0[top] })).values(), path).clone()
    }

    /// Null removes what is there.
    pub fn set(&mut self, path: &[String], value: &Value) -> Result<(), EditError> {
        let control = control_at(path)?;
        if !value.is_null() && !fits(control, value) {
            return Err(EditError(format!("“{}” cannot take that kind of value.", path.join("."))));
        }
        self.0 = replace(&FILE, &self.0, path, value).ok_or_else(|| unknown(path))?;
        Ok(())
    }

    pub fn reorder(&mut self, path: &[String], to: usize) -> Result<(), EditError> {
        control_at(path)?;
        let (key, holder) = path.split_last().expect("a control has a path");
        let has_moved = match written_at(&mut self.0, holder) {
            Some(Value::Array(list)) => {
                let from = key.parse().ok().filter(|&from: &usize| from < list.len());
                let item = from.map(|from| list.remove(from));
                item.map(|item| list.insert(to.min(list.len()), item))
            }
            Some(Value::Object(table)) if table.contains_key(key) => {
                let value = table.shift_remove(key);
                value.map(|value| _ = table.shift_insert(to.min(table.len()), key.clone(), value))
            }
            // The only item of a list stays where it is.
            _ => (!self.get(path).is_null()).then_some(()),
        };
        has_moved.ok_or_else(|| unknown(path))
    }
}

/// What is written at `path`, where a bare value stands for the first item of a list.
fn written_at<'a>(root: &'a mut Value, path: &[String]) -> Option<&'a mut Value> {
    path.iter().try_fold(root, |value, key| match value {
        Value::Array(list) => list.get_mut(key.parse::<usize>().ok()?),
        _ if key == "0" => Some(value),
        _ => value.get_mut(key),
    })
}

pub fn child(path: &[String], key: impl ToString) -> Vec<String> {
    [path, &[key.to_string()]].concat()
}

pub fn control_at(path: &[String]) -> Result<&'static Control, EditError> {
    match FILE.at(path).filter(|_| !path.is_empty() && !path.contains(&String::new())) {
        Some(Control::Source) => Err(EditError(format!("“{}” is edited as text.", path.join(".")))),
        control => control.ok_or_else(|| unknown(path)),
    }
}

pub fn unknown(path: &[String]) -> EditError {
    EditError(format!("The draft has nothing at “{}”.", path.join(".")))
}

/// Whether a value has the right types throughout, and no unknown key.
fn fits(control: &Control, value: &Value) -> bool {
    match (control, value) {
        (Control::List { item, .. }, _) => items(value).iter().all(|it| fits(item, it)),
        (Control::Pair { parts }, Value::Array(halves)) => {
            halves.len() == 2 && parts.iter().zip(halves).all(|(part, it)| fits(&part.control, it))
        }
        (Control::Table { .. } | Control::Map { .. }, Value::Object(entries)) => {
            entries.iter().all(|(key, it)| {
                control.child(key).is_some_and(|child| it.is_null() || fits(child, it))
            })
        }
        _ => control.complete(value).is_some(),
    }
}

/// `old` with `value` at `path`, or `None` if a list has no such position.
fn replace(control: &Control, old: &Value, path: &[String], value: &Value) -> Option<Value> {
    let [key, deeper @ ..] = path else {
        return Some(if value.is_null() { Value::Null } else { control.written(value, old) });
    };
    let child = control.child(key)?;
    if let Control::List { .. } | Control::Pair { .. } = control {
        let (mut list, index) = (items(old).to_vec(), key.parse::<usize>().ok()?);
        let is_pair = matches!(control, Control::Pair { .. });
        if is_pair && list.len() != 2 {
            list = items(&control.blank()).to_vec();
        } else if index == list.len() && deeper.is_empty() {
            list.push(Value::Null);
        }
        list[index] = replace(child, list.get(index)?, deeper, value)?;
        list.retain(|item| !item.is_null());
        return match control {
            Control::Pair { .. } => (list.len() == 2).then(|| list.into()),
            Control::List { may_be_bare: true, .. } if list.len() == 1 && items(old).len() != 1 => {
                list.pop()
            }
            Control::List { .. } if list.len() == 1 && !old.is_array() && !old.is_null() => {
                list.pop()
            }
            _ => Some(list.into()),
        };
    }
    let mut table = old.as_object().cloned().unwrap_or_default();
    let setting = control.setting(key);
    let is_list = matches!(child, Control::List { .. } | Control::Pair { .. });
    let stand_in = setting.map(|it| &it.default).filter(|_| is_list && !deeper.is_empty());
    let start = old.get(key).filter(|it| child.complete(it).is_some()).or(stand_in);
    if start.is_none() && value.is_null() && !deeper.is_empty() {
        return Some(old.clone());
    }
    let new = replace(child, start.unwrap_or(&Value::Null), deeper, value)?;
    let is_empty = items(&new).is_empty() || new.as_object().is_some_and(|it| it.is_empty());
    let is_unused_card = setting.is_some_and(|it| it.optional)
        && matches!(child, Control::List { may_be_bare: true, .. })
        && items(&new).is_empty();
    let is_needless =
        control.is_default(key, &new) && (old[key].is_null() || is_empty && new != old[key]);
    if new.is_null() || is_unused_card || is_needless {
        table.shift_remove(key);
    } else {
        table.insert(key.clone(), new);
    }
    Some(if table.is_empty() && value.is_null() && old.is_null() {
        Value::Null
    } else {
        table.into()
    })
}
