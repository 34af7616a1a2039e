//! A rule file as a tree of values that remember where they were written.

mod conform;
mod extend;
mod layers;
mod node;
mod parse;
mod report;

pub use layers::Layers;
pub use node::{Node, Value};

use crate::model::RuleFile;
use crate::problem::{Complaint, Fault, Path, Problem};
use report::Report;

/// The text of a rule file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Tells the file apart from every other, and names it in problems.
    pub name: String,
    pub text: String,
}

impl Source {
    /// It is TOML unless its name ends in `.json` or it starts with a brace or with a comment in
    /// slashes, as TOML never does.
    pub fn is_json(&self) -> bool {
        let text = self.text.trim_start_matches('\u{feff}').trim_start();
        self.name.to_lowercase().ends_with(".json") || text.starts_with(['{', '/'])
    }
}

/// Finds the games that rule files extend.
pub trait Resolver {
    /// The file that `child` means by `extends = reference`, or a sentence on how to name one.
    fn resolve(&self, reference: &str, child: &Source) -> Result<Source, String>;
}

impl<F: Fn(&str, &Source) -> Result<Source, String>> Resolver for F {
    fn resolve(&self, reference: &str, child: &Source) -> Result<Source, String> {
        self(reference, child)
    }
}

/// A file merged with its ancestors, and the problems found in them so far.
#[derive(Clone, Debug)]
pub struct Document {
    report: Report,
    as_written: serde_json::Value,
    merged: Option<Node>,
}

impl Document {
    pub fn read(source: Source, resolver: &dyn Resolver) -> Document {
        let mut report = Report::default();
        let own = read_one(source, &mut report);
        let as_written = own.as_ref().map(Node::to_json).unwrap_or_default();
        let merged = own.and_then(|own| extend::inherit(own, resolver, &mut report));
        Document { report, as_written, merged }
    }

    pub fn model(&mut self) -> Option<RuleFile> {
        let root = self.merged.as_ref()?;
        let refuse = |error: serde_json::Error| {
            let complaint = Complaint::new(error.to_string(), "Compare it with the reference.");
            self.report.add(&root.spot, &Path::default(), complaint);
        };
        serde_json::from_value(root.to_json()).map_err(refuse).ok()
    }

    pub fn node(&self, path: &Path) -> Option<&Node> {
        path.0.iter().try_fold(self.merged.as_ref()?, |node, key| node.child(key))
    }

    /// Whether something directly under `path` was dropped for being faulty.
    pub fn is_damaged(&self, path: &Path) -> bool {
        self.node(path).is_some_and(Node::is_damaged)
    }

    /// Whether `key` was dropped from the table at `path` for being faulty.
    pub fn has_dropped(&self, path: &Path, key: &str) -> bool {
        self.node(path).is_some_and(|node| node.dropped.iter().any(|dropped| dropped == key))
    }

    /// Whether `key` is missing from the table at `path`, and may have been meant to be there.
    pub fn may_have_lost(&self, path: &Path, key: &str) -> bool {
        self.is_damaged(path) && self.node(&path.join(key)).is_none()
    }

    pub fn report_fault(&mut self, fault: Fault) {
        let Some(root) = &self.merged else { return };
        let (node, written) = root.nearest(&fault.path);
        let mut spots = fault.word.as_ref().map(|word| node.spots_of(word)).unwrap_or_default();
        // What is missing from a damaged table has been reported already.
        if spots.is_empty() && !node.is_damaged() {
            spots.push(node.label());
        }
        for spot in spots {
            self.report.add_fault(spot, &written, fault.clone());
        }
    }

    pub fn is_sound(&self) -> bool {
        self.report.is_empty()
    }

    pub fn problems(&self) -> Vec<Problem> {
        self.report.problems()
    }

    pub fn sources(&self) -> &[Source] {
        &self.report.sources
    }

    pub fn as_written(&self) -> &serde_json::Value {
        &self.as_written
    }
}

fn read_one(source: Source, report: &mut Report) -> Option<Node> {
    let root = parse::parse(source, report)?;
    conform::conform(root, report)
}
