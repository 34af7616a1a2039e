//! A sheet of styled characters that grows to fit whatever is put on it.

use anstyle::Style;
use std::collections::BTreeMap;
use std::fmt::Write;

/// Characters from the left, and lines from the top. Either may be negative.
pub type Spot = (i32, i32);

#[derive(Default)]
pub struct Canvas {
    by_line: BTreeMap<(i32, i32), (char, Style)>,
}

impl Canvas {
    pub fn put(&mut self, (x, y): Spot, text: &str, style: Style) {
        self.by_line.extend((x..).zip(text.chars()).map(|(x, letter)| ((y, x), (letter, style))));
    }

    pub fn centre(&mut self, (x, y): Spot, text: &str, style: Style) {
        self.put((x - (text.chars().count() as i32 - 1) / 2, y), text, style);
    }

    /// Draws a straight line, leaving out its two ends.
    pub fn join(&mut self, from: Spot, to: Spot, style: Style) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let (stroke, steps) = match (across, down) {
            (_, 0) => ("─", across.abs()),
            (0, _) => ("│", down.abs()),
            _ if across * down > 0 => ("╲", down.abs()),
            _ => ("╱", down.abs()),
        };
        for step in 1..steps {
            self.put((from.0 + across * step / steps, from.1 + down * step / steps), stroke, style);
        }
    }

    pub fn render(&self, margin: i32) -> String {
        let Some(left) = self.by_line.keys().map(|&(_, x)| x - margin).min() else {
            return String::new();
        };
        let mut text = String::new();
        let (mut at, mut current) = (None, Style::new());
        for (&(y, x), &(letter, style)) in &self.by_line {
            let (line, column) = at.unwrap_or((y, left));
            let gap = if y > line { x - left } else { x - column };
            if style != current || y > line || gap > 0 {
                let (lines, spaces) = ("\n".repeat((y - line) as usize), " ".repeat(gap as usize));
                write!(text, "{current:#}{lines}{spaces}{style}").expect("a string takes any text");
            }
            text.push(letter);
            (at, current) = (Some((y, x + 1)), style);
        }
        format!("{text}{current:#}\n")
    }
}
