//! A file's settings as they are written, faults and all, for programs that edit it.

use super::{Node, Resolver, Source, extend, parse, report::Report};
use serde_json::{Map, Value};

/// Three tables, with keys in their usual spelling and no defaults added.
#[derive(Clone, Debug)]
pub struct Layers {
    /// What the file itself says.
    pub own: Value,
    /// What it inherits, before it removes any of that.
    pub inherited: Value,
    /// The two together, without `extends` and `remove`. It is `own` if the parent is not found.
    pub merged: Value,
}

impl Layers {
    /// `None` if the text is not a table in TOML or JSON.
    pub fn read(source: Source, resolver: &dyn Resolver) -> Option<Layers> {
        let mut report = Report::default();
        let root = parse::parse(source, &mut report)?;
        let own = Some(root.to_json()).filter(Value::is_object)?;
        let inherited = root
            .child("extends")
            .and_then(|extends| extend::inheritance(extends, resolver, &mut report.clone()));
        let merged = extend::inherit(root, resolver, &mut report);
        Some(Layers {
            inherited: inherited.as_ref().map_or(Map::new().into(), Node::to_json),
            merged: merged.as_ref().map_or_else(|| own.clone(), Node::to_json),
            own,
        })
    }
}
