//! Checks on the words that people type.

use crate::failure::{Failure, FailureCode};
use boardwright_rules::limits::FILE_BYTES;

const LONGEST_NAME: usize = 80;

/// On one line, with no character that a database or a header would refuse.
fn one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// On one line, and refused if it is longer than `most` characters.
pub fn at_most(most: usize, what: &str, text: &str) -> Result<String, Failure> {
    let line = one_line(text);
    match line.chars().count() {
        length if length > most => Err(Failure::bad_request(format!(
            "{what} may be {most} characters at most, and this one is {length}."
        ))),
        _ => Ok(line),
    }
}

/// On one line, and cut short if it is longer than `most` characters.
pub fn start_of(most: usize, text: &str) -> String {
    let line = one_line(text);
    if line.chars().count() <= most {
        return line;
    }
    line.chars().take(most - 1).chain(['…']).collect()
}

/// What to list something as.
pub fn name(text: &str) -> String {
    let name = Some(start_of(LONGEST_NAME, text)).filter(|name| !name.is_empty());
    name.unwrap_or_else(|| "Untitled".to_owned())
}

/// With plain line ends and no byte-order mark.
pub fn clean(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Refuses rule text that cannot be stored.
pub fn check_rule_text(text: &str) -> Result<(), Failure> {
    if text.len() > FILE_BYTES {
        let message = format!("A rule file may be {} KiB at most.", FILE_BYTES / 1024);
        return Err(Failure::new(FailureCode::TooLarge, message));
    }
    match text.lines().position(|line| line.contains('\0')) {
        Some(index) => Err(Failure::bad_request(format!(
            "Line {} holds a null character. Delete it and try again.",
            index + 1
        ))),
        None => Ok(()),
    }
}
