//! A draft's problems, each tied to a control and to a place in the text.

use crate::controls::FILE;
use crate::draft::FILE_NAME;
use crate::values::{at, items};
use crate::wording::plain;
use crate::{Control, Setting};
use boardwright_rules::{Problem, capital, fold};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

/// In bytes.
const LONGEST_SENTENCE: usize = 1000;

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
    let units = |byte: usize| utf16_length(&text[..marks + byte]);
    let locate = |problem: &Problem| {
        let is_in_text = problem.file == FILE_NAME && problem.span != (0..0);
        let path = control_of(problem, values);
        // Whoever has misspelt a key needs the right key, and not its label.
        let settings = match problem.is_of_form {
            true => {
                Vec::from_iter((1..=path.len()).rev().find_map(|it| FILE.setting_at(&path[..it])))
            }
            false => settings_near(&path),
        };
        let is_name = |word: &str| {
            problem.word.as_deref() == Some(word) || values["pieces"][word].is_object()
        };
        let reword = |text: &str, settings| shortened(plain(text, settings, is_name));
        DraftProblem {
            message: capital(reword(&problem.message, &settings).trim_end_matches('.')) + ".",
            fix: reword(&problem.fix, if problem.is_of_form { &[] } else { &settings }),
            line: is_in_text.then_some(problem.line),
            span: is_in_text.then(|| [problem.span.start, problem.span.end].map(units)),
            path,
        }
    };
    problems.iter().map(locate).unique().collect()
}

/// A character of four bytes takes two units. Counting those is quicker than decoding them all.
fn utf16_length(text: &str) -> usize {
    text.chars().count() + text.bytes().filter(|&byte| byte >= 0xf0).count()
}

/// A sentence can quote any amount of the text.
fn shortened(mut sentence: String) -> String {
    if sentence.len() > LONGEST_SENTENCE {
        sentence.truncate(sentence.floor_char_boundary(LONGEST_SENTENCE));
        sentence.push('…');
    }
    sentence
}

/// The settings that a problem at `path` may name: those of the tables around it, and a piece's.
fn settings_near(path: &[String]) -> Vec<&'static Setting> {
    let depths = (1..=path.len()).rev().filter(|&depth| path[..depth] != ["rules"]);
    let tables = depths.map(|depth| FILE.at(&path[..depth])).chain([FILE.at(&["pieces", ""])]);
    tables.flatten().flat_map(Control::settings).collect()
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
