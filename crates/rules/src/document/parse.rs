//! Text to a tree, from TOML or JSON.

use super::node::{Node, Spot, Value};
use super::{Source, report::Report};
use crate::limits;
use crate::names::fold;
use crate::problem::{Complaint, Path};
use indexmap::IndexMap;
use itertools::Itertools;
use jsonc_parser::{ast, common::Ranged};
use std::ops::Range;
use toml::de::{DeTable, DeValue};

/// Adds `source` to the report, and parses it.
pub fn parse(mut source: Source, report: &mut Report) -> Option<Node> {
    let is_too_long = source.text.len() > limits::FILE_BYTES;
    let is_json = source.is_json();
    let text = if is_too_long { "" } else { source.text.trim_start_matches('\u{feff}') }.to_owned();
    source.text.clone_from(&text);
    report.sources.push(source);
    let mut parser = Parser { source: report.sources.len() - 1, report, failed: false };
    if is_too_long {
        let message = format!("the file is larger than {} KiB", limits::FILE_BYTES / 1024);
        parser.fail(0..0, message, "Check that it is a rule file, and shorten it.");
        return None;
    }
    let root = if is_json { parser.json_text(&text) } else { parser.toml_text(&text) };
    root.filter(|_| !parser.failed)
}

struct Parser<'a> {
    source: usize,
    report: &'a mut Report,
    failed: bool,
}

/// A key, where it is written, and its value.
type Entry = (String, Range<usize>, Node);

impl Parser<'_> {
    fn spot(&self, bytes: Range<usize>) -> Spot {
        Spot { source: self.source, bytes }
    }

    fn fail(&mut self, bytes: Range<usize>, message: String, fix: &str) {
        self.failed = true;
        self.report.add(&self.spot(bytes), &Path::default(), Complaint::new(message, fix));
    }

    fn allow_depth(&mut self, depth: usize, bytes: &Range<usize>) -> Option<()> {
        if depth > limits::FILE_NESTING {
            let message = format!("this is nested more than {} deep", limits::FILE_NESTING);
            self.fail(bytes.clone(), message, "Write it with fewer levels.");
            return None;
        }
        Some(())
    }

    fn table(&mut self, entries: Vec<Entry>) -> Value {
        let mut table = IndexMap::new();
        for (key, bytes, mut node) in entries {
            let spot = self.spot(bytes);
            node.key_spot = Some(spot.clone());
            if table.insert(fold(&key), node).is_some() {
                let complaint = Complaint::new(format!("`{key}` is given twice"), "Keep one.");
                self.report.add(&spot, &Path::default(), complaint);
            }
        }
        Value::Table(table)
    }

    fn toml_text(&mut self, text: &str) -> Option<Node> {
        let (table, errors) = DeTable::parse_recoverable(text);
        let located = errors.iter().map(|error| (error.span().unwrap_or(0..0), error.message()));
        let line_of = |at: usize| text.as_bytes().iter().take(at).rposition(|&byte| byte == b'\n');
        // Later errors on a line only follow from its first.
        let first_of_each_line =
            located.take(limits::PROBLEMS).unique_by(|(bytes, _)| line_of(bytes.start));
        for (bytes, message) in first_of_each_line {
            let fix = match message {
                "duplicate key" => "Keep one.",
                _ => stray_character(text, bytes.start).unwrap_or(
                    "Write `key = value`, with text in quotes and every bracket closed.",
                ),
            };
            self.fail(bytes, format!("this is not valid TOML: {message}"), fix);
        }
        self.toml(&DeValue::Table(table.into_inner()), 0..0, 0)
    }

    fn toml(&mut self, value: &DeValue, bytes: Range<usize>, depth: usize) -> Option<Node> {
        self.allow_depth(depth, &bytes)?;
        let value = match value {
            DeValue::String(text) => string(text),
            DeValue::Boolean(truth) => Value::Scalar((*truth).into()),
            DeValue::Datetime(date) => string(&date.to_string()),
            DeValue::Float(float) => number(float.as_str()),
            DeValue::Integer(integer) => i64::from_str_radix(integer.as_str(), integer.radix())
                .map_or_else(|_| number(integer.as_str()), |whole| Value::Scalar(whole.into())),
            DeValue::Array(items) => {
                let items = items.iter().map(|it| self.toml(it.get_ref(), it.span(), depth + 1));
                Value::List(items.collect::<Option<_>>()?)
            }
            DeValue::Table(table) => {
                let entries = table.iter().map(|(key, value)| {
                    let node = self.toml(value.get_ref(), value.span(), depth + 1)?;
                    Some((key.get_ref().to_string(), key.span(), node))
                });
                let entries = entries.collect::<Option<_>>()?;
                self.table(entries)
            }
        };
        Some(Node::new(value, self.spot(bytes)))
    }

    fn json_text(&mut self, text: &str) -> Option<Node> {
        match jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default()) {
            Ok(parsed) => match parsed.value {
                Some(value) => self.json(&value, 0),
                None => Some(Node::new(self.table(Vec::new()), self.spot(0..0))),
            },
            Err(error) => {
                let message = format!("this is not valid JSON: {}", error.kind());
                let fix = "Write `\"key\": value`, with text in quotes and every bracket closed.";
                let bytes = error.range().start..error.range().end;
                self.fail(
                    bytes.clone(),
                    message,
                    stray_character(text, bytes.start).unwrap_or(fix),
                );
                None
            }
        }
    }

    fn json(&mut self, value: &ast::Value, depth: usize) -> Option<Node> {
        let bytes = value.start()..value.end();
        self.allow_depth(depth, &bytes)?;
        let value = match value {
            ast::Value::StringLit(text) => string(&text.value),
            ast::Value::BooleanLit(truth) => Value::Scalar(truth.value.into()),
            ast::Value::NumberLit(digits) => number(digits.value),
            ast::Value::NullKeyword(_) => Value::Scalar(serde_json::Value::Null),
            ast::Value::Array(array) => {
                let items = array.elements.iter().map(|item| self.json(item, depth + 1));
                Value::List(items.collect::<Option<_>>()?)
            }
            ast::Value::Object(object) => {
                let given =
                    object.properties.iter().filter(|it| it.value.as_null_keyword().is_none());
                let entries = given.map(|ast::ObjectProp { name, value, .. }| {
                    let node = self.json(value, depth + 1)?;
                    Some((name.as_str().to_owned(), name.start()..name.end(), node))
                });
                let entries = entries.collect::<Option<_>>()?;
                self.table(entries)
            }
        };
        Some(Node::new(value, self.spot(bytes)))
    }
}

/// The fix for a character near a syntax error that word processors and web pages leave behind.
fn stray_character(text: &str, at: usize) -> Option<&'static str> {
    let line_start = text[..text.floor_char_boundary(at)].rfind('\n').map_or(0, |end| end + 1);
    text[line_start..].lines().next()?.chars().find_map(|letter| match letter {
        '“' | '”' | '‘' => Some("Replace the curly quotes with straight ones."),
        '`' => Some("Remove the backticks, which are no part of a rule file."),
        '\u{a0}' => Some("Replace the no-break space on this line with an ordinary one."),
        '\r' => Some("Save the file with LF or CRLF line endings, not a bare CR."),
        '\0' | '\u{fffd}' => Some("Save the file as UTF-8 text."),
        _ => None,
    })
}

fn string(text: &str) -> Value {
    Value::Scalar(text.trim().replace("\r\n", "\n").into())
}

/// A number that JSON cannot hold, such as `inf`, stays text, for the schema to refuse.
fn number(digits: &str) -> Value {
    digits
        .trim_start_matches('+')
        .parse()
        .map_or_else(|_| string(digits), |number| Value::Scalar(serde_json::Value::Number(number)))
}
