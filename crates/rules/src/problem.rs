//! What is wrong with a rule file, where, and what to do about it.

use serde::Serialize;
use std::{fmt, ops::Range};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// The bytes of the file's text that are at fault.
    pub span: Range<usize>,
    /// The keys that lead to the setting at fault, such as `rules.promotion.on`.
    pub path: String,
    /// The keys of that setting, even where the file leaves it to its default.
    #[serde(skip)]
    pub setting: Vec<String>,
    /// The word under that setting that is at fault, if it is one word.
    #[serde(skip)]
    pub word: Option<String>,
    /// Whether the fault is in how the text is written, and not in what it means.
    #[serde(skip)]
    pub is_of_form: bool,
    pub message: String,
    pub fix: String,
}

/// A problem that has no place yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Complaint {
    pub message: String,
    pub fix: String,
}

impl Complaint {
    pub fn new(message: impl Into<String>, fix: impl Into<String>) -> Complaint {
        Complaint { message: message.into(), fix: fix.into() }
    }
}

/// A place in the model, by the keys and list positions that lead to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Path(pub Vec<String>);

impl Path {
    pub fn of(key: &str) -> Path {
        Path::default().join(key)
    }

    pub fn join(&self, key: impl ToString) -> Path {
        Path(self.0.iter().cloned().chain([key.to_string()]).collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.join("."))
    }
}

/// A complaint about what a part of the model means.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fault {
    pub path: Path,
    /// Narrows the place to wherever this word is written under the path.
    pub word: Option<String>,
    pub complaint: Complaint,
}
