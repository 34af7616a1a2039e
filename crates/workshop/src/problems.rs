//! A draft's problems, each tied to a control and to a place in the text.

use crate::Control;
use crate::controls::{FILE, plain};
use crate::draft::FILE_NAME;
use crate::values::{at, items};
use boardwright_rules::{Problem, capital, fold};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
pub struct DraftProblem {
    /// The control at fault. It is empty for a problem with the text as a whole.
    pub path: Vec<String>,
    pub message: String,
    pub fix: String,
    /// Counted from 1. Null where `span` is.
    pub line: Option<usize>,
    /// The start and end in the text, in UTF-16 code units. Null if what is at fault is inherited
    /// or is missing.
    pub span: Option<[usize; 2]>,
}

pub(crate) fn locate(problems: &[Problem], text: &str, values: &Value) -> Vec<DraftProblem> {
    // Problems count their bytes from after any byte-order mark.
    let marks = text.len() - text.trim_start_matches('\u{feff}').len();
    let units = |byte: usize| text[..marks + byte].encode_utf16().count();
    let locate = |problem: &Problem| {
        let is_in_text = problem.file == FILE_NAME && problem.span != (0..0);
        DraftProblem {
            path: control_of(problem, values),
            message: sentence(&plain(&problem.message)),
            fix: plain(&problem.fix),
            line: is_in_text.then_some(problem.line),
            span: is_in_text.then(|| [problem.span.start, problem.span.end].map(units)),
        }
    };
    problems.iter().map(locate).unique().collect()
}

fn sentence(message: &str) -> String {
    capital(message.trim_end_matches('.')) + "."
}

/// The path of the innermost control that shows what is at fault.
fn control_of(problem: &Problem, values: &Value) -> Vec<String> {
    let (mut control, mut path) = (&*FILE, Vec::new());
    for key in &problem.setting {
        // A file may leave the brackets off a list of one, and the position with them.
        if let (Control::List { item, .. }, None) = (control, control.child(key)) {
            control = item;
            path.push("0".to_owned());
        }
        if let Some(child) = control.child(key) {
            control = child;
            path.push(key.clone());
        } else if key != "0" {
            break;
        }
    }
    if let Some(word) = &problem.word {
        let table = at(values, &path);
        let holders = control.settings().iter().filter(|it| mentions(&table[&it.key], &fold(word)));
        path.extend(holders.exactly_one().ok().map(|setting| setting.key.clone()));
    }
    path
}

fn mentions(value: &Value, word: &str) -> bool {
    match value {
        Value::String(text) => fold(text) == word,
        Value::Array(_) => items(value).iter().any(|item| mentions(item, word)),
        Value::Object(entries) => entries.iter().any(|(key, it)| key == word || mentions(it, word)),
        _ => false,
    }
}
