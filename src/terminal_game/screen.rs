//! Where a game is shown.

use crate::output::{self, Output, plain};
use anstream::{AutoStream, ColorChoice};
use miette::Result;
use std::io::{IsTerminal, stderr, stdin, stdout};
use std::time::Duration;

/// Standard output, unless that is kept for JSON.
pub struct Screen {
    on_stderr: bool,
    pause: Duration,
}

impl Screen {
    pub fn new(output: Output, pause: Duration) -> Screen {
        Screen { on_stderr: output.json, pause }
    }

    pub fn has_colour(&self) -> bool {
        let choice = match self.on_stderr {
            true => AutoStream::choice(&stderr()),
            false => AutoStream::choice(&stdout()),
        };
        choice != ColorChoice::Never
    }

    /// Shows text that is already laid out and safe to print.
    pub fn show(&self, text: &str) -> Result<()> {
        if !self.on_stderr {
            return output::print(text);
        }
        output::tell(text);
        Ok(())
    }

    /// Shows a paragraph that may hold a user's text.
    pub fn say(&self, text: &str) -> Result<()> {
        self.show(&(textwrap::fill(&plain(text), output::WIDTH) + "\n"))
    }

    /// Ends the prompt's line, unless the terminal did so by echoing Enter.
    pub fn end_prompt(&self, input_ended: bool) -> Result<()> {
        if input_ended || !stdin().is_terminal() { self.show("\n") } else { Ok(()) }
    }

    /// Gives a watcher time to see a move. A pipe needs none.
    pub fn pause(&self) {
        if if self.on_stderr { stderr().is_terminal() } else { stdout().is_terminal() } {
            std::thread::sleep(self.pause);
        }
    }
}
