//! The problems of a document, and their lines and columns.

use super::{Source, node::Spot};
use crate::limits;
use crate::problem::{Complaint, Fault, Path, Problem};

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The file that was asked for, and then its ancestors.
    pub sources: Vec<Source>,
    entries: Vec<(Spot, Path, Fault)>,
}

impl Report {
    pub fn add(&mut self, spot: &Spot, path: &Path, complaint: Complaint) {
        self.add_fault(spot, path, Fault { path: path.clone(), word: None, complaint });
    }

    /// `written` is as much of the fault's path as the file spells out.
    pub fn add_fault(&mut self, spot: &Spot, written: &Path, fault: Fault) {
        let is_known = self
            .entries
            .iter()
            .any(|(at, _, said)| at == spot && said.complaint == fault.complaint);
        if !is_known && !self.is_full() {
            self.entries.push((spot.clone(), written.clone(), fault));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() >= limits::PROBLEMS
    }

    pub fn problems(&self) -> Vec<Problem> {
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.sort_by_key(|(spot, ..)| (spot.source, spot.bytes.start));
        let locate = |(spot, path, fault): &(Spot, Path, Fault)| {
            let Source { name, text } = &self.sources[spot.source];
            let start = text.floor_char_boundary(spot.bytes.start);
            let before = &text[..start];
            Problem {
                file: name.clone(),
                line: before.matches('\n').count() + 1,
                column: before.chars().rev().take_while(|&letter| letter != '\n').count() + 1,
                span: start..text.ceil_char_boundary(spot.bytes.end.clamp(start, text.len())),
                path: path.to_string(),
                setting: fault.path.0.clone(),
                word: fault.word.clone(),
                message: fault.complaint.message.clone(),
                fix: fault.complaint.fix.clone(),
            }
        };
        entries.into_iter().map(locate).collect()
    }
}
