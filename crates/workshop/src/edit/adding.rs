//! New values that suit a draft.

use super::tree::{Tree, control_at};
use crate::values::items;
use crate::{Control, Draft, EditError, Names, Vocabulary};
use serde_json::{Value, json};

impl Tree {
    pub fn add(&mut self, path: &[String]) -> Result<(), EditError> {
        let (control, old) = (control_at(path)?, self.get(path));
        let draft = Draft::read(&self.0.to_string());
        let names = draft.names();
        match control {
            Control::List { item, .. } if !old.is_null() || path[0] == "rules" => {
                let end = [path, &[items(&old).len().to_string()]].concat();
                self.set(&end, &fresh(item, &names, items(&old)))
            }
            _ if old.is_null() => self.set(path, &fresh(control, &names, &[])),
            _ => Err(EditError(format!("The draft already has “{}”.", path[path.len() - 1]))),
        }
    }
}

/// A value that is likely to be valid, and is none of those `taken` if that can be helped.
fn fresh(control: &Control, names: &Names, taken: &[Value]) -> Value {
    let candidates = match control {
        Control::Name { of: Vocabulary::Piece } => names.piece.clone(),
        Control::Name { of: Vocabulary::Region } => names.region.clone(),
        Control::Name { of: Vocabulary::Cell } => names.cell.clone(),
        Control::Choice { options } => options.iter().map(|it| it.value.clone()).collect(),
        Control::List { item, .. } => return json!([fresh(item, names, &[])]),
        _ => Vec::new(),
    };
    let unused = candidates.iter().find(|&name| !taken.contains(&name.as_str().into()));
    unused.or(candidates.first()).map_or_else(|| control.blank(), |name| name.as_str().into())
}
