//! Edits to a draft.
//!
//! An edit changes the draft's settings as one tree, with what it inherits merged in. `variant`
//! works out what the file itself must then say, and `text` changes only those parts of it.

mod adding;
mod list;
mod references;
mod text;
mod tree;
mod variant;

pub(crate) use text::fresh_text;
pub(crate) use tree::Tree;

use crate::Draft;
use crate::draft::FILE_NAME;
use crate::values::{at, is_identical};
use boardwright_rules::{Layers, Source, fold, limits};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const MOST_EDITS: usize = 256;
/// Each of these reads the draft again.
const MOST_ADDITIONS: usize = 8;

/// A path is the keys and list positions that lead to a control.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "op", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Edit {
    /// Replaces the whole value.
    Set { path: Vec<String>, value: Value },
    /// Removes it, even if it is inherited. A piece or a zone takes its mentions with it.
    Remove { path: Vec<String> },
    /// Goes back to what is inherited, or else to the default.
    Reset { path: Vec<String> },
    /// Changes a key of a table by name. A piece's or a zone's mentions follow.
    Rename { path: Vec<String>, to: String },
    /// Gives it a value that suits the draft, or one more item if it is a list.
    Add { path: Vec<String> },
    /// Puts an item of a list, or an entry of a table, at another position, counted from 0.
    Move { path: Vec<String>, to: usize },
}

/// Why a draft cannot be changed in some way, in a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct EditError(pub String);

impl Edit {
    pub fn set(path: impl IntoIterator<Item = impl ToString>, value: impl Into<Value>) -> Edit {
        Edit::Set { path: keys(path), value: value.into() }
    }

    pub fn remove(path: impl IntoIterator<Item = impl ToString>) -> Edit {
        Edit::Remove { path: keys(path) }
    }

    pub fn rename(path: impl IntoIterator<Item = impl ToString>, to: &str) -> Edit {
        Edit::Rename { path: keys(path), to: to.to_owned() }
    }

    pub fn reorder(path: impl IntoIterator<Item = impl ToString>, to: usize) -> Edit {
        Edit::Move { path: keys(path), to }
    }

    pub fn add(path: impl IntoIterator<Item = impl ToString>) -> Edit {
        Edit::Add { path: keys(path) }
    }
}

fn keys(path: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    path.into_iter().map(|key| fold(&key.to_string())).collect()
}

impl Draft {
    /// The text after the edits, with its comments and layout kept. A JSON draft becomes TOML.
    pub fn edit(&self, edits: &[Edit]) -> Result<String, EditError> {
        let additions = edits.iter().filter(|edit| matches!(edit, Edit::Add { .. })).count();
        if edits.len() > MOST_EDITS || additions > MOST_ADDITIONS {
            let most = format!("{MOST_EDITS} edits, of which {MOST_ADDITIONS} may add");
            return Err(EditError(format!("A draft takes at most {most}, at a time.")));
        }
        let layers = self.readable()?;
        let mut tree = Tree(layers.merged.clone());
        for edit in edits {
            match edit {
                Edit::Set { path, value } => tree.set(&keys(path), value)?,
                Edit::Remove { path } => tree.remove_with_mentions(&keys(path))?,
                Edit::Reset { path } => {
                    let inherited = crate::controls::FILE.sparse(&layers.inherited);
                    tree.set(&keys(path), at(&inherited.unwrap_or_default(), &keys(path)))?;
                }
                Edit::Rename { path, to } => tree.rename(&keys(path), &fold(to))?,
                Edit::Add { path } => tree.add(&keys(path))?,
                Edit::Move { path, to } => tree.reorder(&keys(path), *to)?,
            }
        }
        if is_identical(&tree.0, &layers.merged) {
            return Ok(self.text().to_owned());
        }
        let own = variant::own_settings(layers, &tree.0);
        let text = match self.is_json() {
            true => fresh_text(&own),
            false => text::patch(self.text(), &layers.own, &own)?,
        };
        if text.len() > limits::FILE_BYTES {
            let most = limits::FILE_BYTES / 1024;
            return Err(EditError(format!("That would make the rules larger than {most} KiB.")));
        }
        Ok(text)
    }

    pub(crate) fn readable(&self) -> Result<&Layers, EditError> {
        self.layers.as_ref().ok_or_else(|| {
            let problem = &self.problems()[0];
            let place = problem.line.map_or(String::new(), |line| format!(" on line {line}"));
            EditError(format!(
                "The text cannot be read{place}. {} {}",
                problem.message, problem.fix
            ))
        })
    }

    pub(crate) fn is_json(&self) -> bool {
        Source { name: FILE_NAME.to_owned(), text: self.text().to_owned() }.is_json()
    }
}
