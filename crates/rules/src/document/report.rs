//! The problems of a document, and their lines and columns.

use super::{Source, node::Spot};
use crate::limits;
use crate::problem::{Complaint, Fault, Path, Problem};

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The file that was asked for, and then its ancestors.
    pub sources: Vec<Source>,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    spot: Spot,
    /// As much of the fault's path as the file spells out.
    written: Path,
    fault: Fault,
    is_of_form: bool,
}

impl Report {
    /// Adds a complaint about how the text is written.
    pub fn add(&mut self, spot: &Spot, path: &Path, complaint: Complaint) {
        let fault = Fault { path: path.clone(), word: None, complaint };
        self.push(Entry { spot: spot.clone(), written: path.clone(), fault, is_of_form: true });
    }

    pub fn add_fault(&mut self, spot: &Spot, written: &Path, fault: Fault) {
        self.push(Entry { spot: spot.clone(), written: written.clone(), fault, is_of_form: false });
    }

    fn push(&mut self, new: Entry) {
        let is_same =
            |old: &Entry| old.spot == new.spot && old.fault.complaint == new.fault.complaint;
        if !self.is_full() && !self.entries.iter().any(is_same) {
            self.entries.push(new);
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
        entries.sort_by_key(|Entry { spot, .. }| (spot.source, spot.bytes.start));
        let locate = |Entry { spot, written, fault, is_of_form }: &Entry| {
            let Source { name, text } = &self.sources[spot.source];
            let start = text.floor_char_boundary(spot.bytes.start);
            let before = &text[..start];
            Problem {
                file: name.clone(),
                line: before.matches('\n').count() + 1,
                column: before.chars().rev().take_while(|&letter| letter != '\n').count() + 1,
                span: start..text.ceil_char_boundary(spot.bytes.end.clamp(start, text.len())),
                path: written.to_string(),
                setting: fault.path.0.clone(),
                word: fault.word.clone(),
                is_of_form: *is_of_form,
                message: fault.complaint.message.clone(),
                fix: fault.complaint.fix.clone(),
            }
        };
        entries.into_iter().map(locate).collect()
    }
}
