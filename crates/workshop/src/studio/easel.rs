//! A draft's settings while a gesture changes them.

use super::Gestured;
use crate::values::items;
use crate::{Draft, Edit, EditError};
use boardwright_rules::model::{Board, Piece};
use boardwright_rules::{Layout, capital};
use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub type Done = Result<(), EditError>;

pub struct Easel<'a> {
    pub draft: &'a Draft,
    /// In the form of [`Draft::values`]. Null takes a setting away.
    pub values: Value,
    /// The board before the gesture.
    pub board: Board,
    pub losses: Vec<String>,
    pub named: Option<String>,
}

impl<'a> Easel<'a> {
    pub fn new(draft: &'a Draft) -> Result<Easel<'a>, EditError> {
        draft.readable()?;
        let values = draft.values().clone();
        let laid_out = draft.rules().map(|rules| rules.model().board.clone());
        let board = laid_out.or_else(|| typed(&values["board"])).unwrap_or_default();
        Ok(Easel { draft, values, board, losses: Vec::new(), named: None })
    }

    /// The board's geometry before the gesture.
    pub fn layout(&self) -> Result<&'a Layout, EditError> {
        let rules = self.draft.rules();
        rules.map(|rules| rules.layout()).ok_or_else(|| refusal("Mend the board's problems first."))
    }

    pub fn piece(&self, name: &str) -> Result<Piece, EditError> {
        match &self.values["pieces"][name] {
            Value::Null => Err(refusal(format!("The draft has no piece called “{name}”."))),
            piece => typed(piece).ok_or_else(|| refusal("Mend this piece's problems first.")),
        }
    }

    pub fn finish(self) -> Result<Gestured, EditError> {
        let mut edits = Vec::new();
        differences(self.draft.values(), &self.values, &[], &mut edits);
        Ok(Gestured { text: self.draft.edit(&edits)?, losses: self.losses, named: self.named })
    }
}

/// The smallest edits that make `new` of `old`, so that the rest of the text stays as it is written.
fn differences(old: &Value, new: &Value, path: &[String], edits: &mut Vec<Edit>) {
    let under = |key: &dyn ToString| [path, &[key.to_string()]].concat();
    match (old, new) {
        _ if old == new => {}
        (Value::Object(before), Value::Object(after)) => {
            for key in after.keys().chain(before.keys()).unique() {
                differences(&old[key], &new[key], &under(key), edits);
            }
        }
        (Value::Array(before), Value::Array(after))
            if before.len() == after.len() && after.iter().all(Value::is_object) =>
        {
            for (index, (old, new)) in before.iter().zip(after).enumerate() {
                differences(old, new, &under(&index), edits);
            }
        }
        _ => edits.push(Edit::set(path, new.clone())),
    }
}

pub fn refusal(sentence: impl AsRef<str>) -> EditError {
    EditError(capital(&crate::wording::plain(sentence.as_ref(), &[], |_| false)))
}

pub fn typed<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

pub fn words(list: &Value) -> Vec<String> {
    items(list).iter().filter_map(Value::as_str).map(String::from).collect()
}

/// `stem`, or else `stem-2` and so on: the first that is not a key of `table`.
pub fn unused_name(table: &Value, stem: &str) -> String {
    let mut names = std::iter::once(stem.to_owned()).chain((2..).map(|n| format!("{stem}-{n}")));
    names.find(|name| table[name].is_null()).expect("the names never run out")
}
