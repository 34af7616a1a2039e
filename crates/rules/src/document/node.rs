//! The tree that both TOML and JSON are parsed to.

use crate::names::fold;
use crate::problem::Path;
use indexmap::IndexMap;
use std::ops::Range;

/// Some bytes of one of a document's sources.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub source: usize,
    pub bytes: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub spot: Spot,
    /// Where its key is, if it is in a table.
    pub key_spot: Option<Spot>,
    /// The keys or positions of the children that were dropped for being faulty.
    pub dropped: Vec<String>,
    /// The schema's name for the type of a string.
    pub type_name: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub enum Value {
    Scalar(serde_json::Value),
    List(Vec<Node>),
    Table(IndexMap<String, Node>),
}

impl Node {
    pub fn new(value: Value, spot: Spot) -> Node {
        Node { value, spot, key_spot: None, dropped: Vec::new(), type_name: None }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Scalar(scalar) => scalar.as_str(),
            _ => None,
        }
    }

    /// The spot that best stands for the whole node.
    pub fn label(&self) -> &Spot {
        match self.value {
            Value::Scalar(_) => &self.spot,
            _ => self.key_spot.as_ref().unwrap_or(&self.spot),
        }
    }

    /// Its items, where a lone value counts as a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn child(&self, key: &str) -> Option<&Node> {
        match &self.value {
            Value::Table(entries) if entries.contains_key(key) => entries.get(key),
            _ => self.items().get(key.parse::<usize>().ok()?),
        }
    }

    /// How many values it holds, itself among them.
    pub fn size(&self) -> usize {
        1 + match &self.value {
            Value::Scalar(_) => 0,
            Value::List(items) => items.iter().map(Node::size).sum(),
            Value::Table(entries) => entries.values().map(Node::size).sum(),
        }
    }

    pub fn is_damaged(&self) -> bool {
        !self.dropped.is_empty()
    }

    pub fn holds_damage(&self) -> bool {
        self.is_damaged()
            || match &self.value {
                Value::Scalar(_) => false,
                Value::List(items) => items.iter().any(Node::holds_damage),
                Value::Table(entries) => entries.values().any(Node::holds_damage),
            }
    }

    /// The node at `path`, or the last one on the way that exists, with its path as it is written.
    pub fn nearest(&self, path: &Path) -> (&Node, Path) {
        let (mut node, mut followed) = (self, Path::default());
        for key in &path.0 {
            let Some(child) = node.child(key) else { break };
            if !std::ptr::eq(child, node) {
                followed = followed.join(key);
            }
            node = child;
        }
        (node, followed)
    }

    /// Everywhere in this node that `word` is written, as a value or as a key.
    pub fn spots_of(&self, word: &str) -> Vec<&Spot> {
        match &self.value {
            Value::Scalar(scalar) => Vec::from_iter((scalar == word).then_some(&self.spot)),
            Value::List(items) => items.iter().flat_map(|item| item.spots_of(word)).collect(),
            Value::Table(entries) => {
                let as_key = entries.get(&fold(word)).and_then(|node| node.key_spot.as_ref());
                let inside = entries.values().flat_map(|node| node.spots_of(word));
                as_key.into_iter().chain(inside).collect()
            }
        }
    }

    pub fn to_json(&self) -> serde_json::Value {
        match &self.value {
            Value::Scalar(scalar) => scalar.clone(),
            Value::List(items) => items.iter().map(Node::to_json).collect(),
            Value::Table(entries) => {
                entries.iter().map(|(key, node)| (key.clone(), node.to_json())).collect()
            }
        }
    }
}
