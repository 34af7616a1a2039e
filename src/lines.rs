//! Reading lines of input without trusting their length.

use miette::{Result, miette};
use std::io::{BufRead, Read};

/// Room for the longest game in the longest notation.
pub const LONGEST_LINE: usize = 4 << 20;

pub enum Line {
    /// Without its byte order mark and surrounding space.
    Text(String),
    TooLong,
}

/// The next line, or `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> Result<Option<Line>> {
    let failed = |error| miette!("cannot read standard input: {error}");
    let mut bytes = Vec::new();
    input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes).map_err(failed)?;
    if bytes.is_empty() {
        return Ok(None);
    }
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').map_err(failed)?;
        return Ok(Some(Line::TooLong));
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok(Some(Line::Text(text.trim_start_matches('\u{feff}').trim().to_owned())))
}
