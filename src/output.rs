//! Writing to the terminal, or to whatever stands in for it.

use miette::{Result, miette};
use serde::Serialize;
use std::io::{ErrorKind, Write};

/// Prose is wrapped to this many columns.
pub const WIDTH: usize = 80;

/// The form in which a command gives its answer.
#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints `data` for a script or `text` for a person.
    pub fn answer(self, data: &impl Serialize, text: impl FnOnce() -> String) -> Result<()> {
        if self.json { print_json(data) } else { print_line(text().trim_end()) }
    }
}

pub fn print_json(data: &impl Serialize) -> Result<()> {
    let line =
        serde_json::to_string(data).map_err(|error| miette!("cannot write JSON: {error}"))?;
    written(writeln!(std::io::stdout(), "{line}"))
}

pub fn print_line(text: &str) -> Result<()> {
    print(&format!("{text}\n"))
}

/// Colours are dropped under `NO_COLOR` and in a pipe.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = anstream::stdout();
    written(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()))
}

fn written(result: std::io::Result<()>) -> Result<()> {
    match result {
        // The reader has all that it wanted, as with `| head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        result => result.map_err(|error| miette!("cannot write to standard output: {error}")),
    }
}

/// Writes to standard error.
pub fn tell(text: &str) {
    // There is nowhere left to report a failure.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Spells out control characters, so that a user's text cannot command the terminal.
pub fn plain(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || reorders {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}
