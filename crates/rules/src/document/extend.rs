//! Merges a file with the games that it extends.

use super::node::{Node, Value};
use super::{Resolver, read_one, report::Report};
use crate::limits;
use crate::names::{fold, suggest};
use crate::problem::{Complaint, Path};

/// What a file says about itself, which its variants do not inherit.
const OWN_KEYS: [&str; 3] = ["description", "credit", "listing"];

pub fn inherit(mut child: Node, resolver: &dyn Resolver, report: &mut Report) -> Option<Node> {
    let extends = take(&mut child, "extends");
    let removals = take(&mut child, "remove");
    let Some(extends) = extends else {
        if let Some(removals) = removals.filter(|removals| !removals.items().is_empty()) {
            let complaint = Complaint::new(
                "there is nothing to remove from",
                "Add `extends`, or drop `remove`.",
            );
            report.add(removals.label(), &Path::of("remove"), complaint);
        }
        return Some(child);
    };
    let mut merged = inheritance(&extends, resolver, report)?;
    for removal in removals.iter().flat_map(Node::items) {
        let keys: Vec<String> = removal.text()?.split('.').map(fold).collect();
        if let Err(fix) = remove(&mut merged, &keys) {
            let message = format!("`{}` has no `{}` to remove", extends.text()?, keys.join("."));
            report.add(&removal.spot, &Path::of("remove"), Complaint { message, fix });
        }
    }
    overlay(&mut merged, child);
    Some(merged)
}

/// What a file that extends the named game starts from.
pub fn inheritance(extends: &Node, resolver: &dyn Resolver, report: &mut Report) -> Option<Node> {
    let parent = read_parent(extends, resolver, report)?;
    let mut merged = inherit(parent, resolver, report)?;
    for key in OWN_KEYS {
        take(&mut merged, key);
    }
    Some(merged)
}

fn read_parent(extends: &Node, resolver: &dyn Resolver, report: &mut Report) -> Option<Node> {
    let reference = extends.text()?;
    let complaint = match resolver.resolve(reference, &report.sources[extends.spot.source]) {
        Err(fix) => Complaint::new(format!("cannot find the game `{reference}`"), fix),
        Ok(parent) if report.sources.iter().any(|source| source.name == parent.name) => {
            let message = format!("extending `{reference}` goes round in a circle");
            Complaint::new(message, "Make one of the games stand on its own.")
        }
        Ok(_) if report.sources.len() > limits::ANCESTORS => {
            let message = format!("more than {} games extend one another", limits::ANCESTORS);
            Complaint::new(message, "Extend a game nearer the start of the chain.")
        }
        Ok(parent) => return read_one(parent, report),
    };
    report.add(&extends.spot, &Path::of("extends"), complaint);
    None
}

fn take(table: &mut Node, key: &str) -> Option<Node> {
    match &mut table.value {
        Value::Table(entries) => entries.shift_remove(key),
        _ => None,
    }
}

/// Removes what `keys` lead to, or gives the fix.
fn remove(node: &mut Node, keys: &[String]) -> Result<(), String> {
    let (Value::Table(entries), [key, deeper @ ..]) = (&mut node.value, keys) else {
        return Err("A list or a single value can only be removed whole.".to_owned());
    };
    match entries.get_mut(key) {
        Some(_) if deeper.is_empty() => _ = entries.shift_remove(key),
        Some(child) => remove(child, deeper)?,
        None => {
            return Err(match entries.iter().find(|(_, table)| table.child(key).is_some()) {
                Some((table, _)) => format!("Put `{table}.` before `{key}`."),
                None => suggest(key, &entries.keys().map(String::as_str).collect::<Vec<_>>()),
            });
        }
    }
    Ok(())
}

/// Tables merge key by key. Anything else replaces what was inherited.
fn overlay(inherited: &mut Node, mut own: Node) {
    if let (Value::Table(merged), Value::Table(entries)) = (&mut inherited.value, &mut own.value) {
        for (key, node) in std::mem::take(entries) {
            match merged.get_mut(&key) {
                Some(older) => overlay(older, node),
                None => _ = merged.insert(key, node),
            }
        }
        std::mem::swap(merged, entries);
        own.dropped.append(&mut inherited.dropped);
    }
    *inherited = own;
}
