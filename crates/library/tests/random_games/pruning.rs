//! Takes parts out of a rule file, to get it accepted or to isolate a fault.

use crate::examination::{self, load};
use crate::inventor::Inventor;
use crate::twins::Fault;
use serde_json::Value;

const REPAIRS: usize = 16;

/// Drops or replaces whatever the checker blames until it accepts the rest.
pub fn until_accepted(mut file: Value, inventor: &Inventor) -> Option<Value> {
    for _ in 0..REPAIRS {
        let Err(refusal) = load(&file) else { return Some(file) };
        let problem = refusal.problems().first().expect("a refusal has a reason");
        assert!(!problem.message.is_empty() && !problem.fix.is_empty(), "{problem:?} in {file}");
        match problem.path.split('.').collect::<Vec<_>>()[..] {
            ["pieces", name, ..] => file["pieces"][name] = inventor.pieces()[name].take(),
            ["setup", ..] => file["setup"] = inventor.setup(),
            ["rules", card, ..] => file = without(&file, &format!("/rules/{card}"))?,
            ["core", list, index, ..] => file = without(&file, &format!("/core/{list}/{index}"))?,
            _ => return None,
        }
    }
    None
}

/// A file that fails the same check as `file`, and that has no part to spare.
pub fn smallest_with(mut file: Value, mut fault: Fault) -> (Value, Fault) {
    let mut index = 0;
    let mut has_shrunk = false;
    loop {
        let Some(pointer) = pointers(&file).into_iter().nth(index) else {
            if !std::mem::take(&mut has_shrunk) {
                return (file, fault);
            }
            index = 0;
            continue;
        };
        let smaller = without(&file, &pointer).expect("the pointer is into this file");
        match examination::fault(&smaller).filter(|found| found.check == fault.check) {
            Some(found) => (file, fault, has_shrunk) = (smaller, found, true),
            None => index += 1,
        }
    }
}

/// JSON pointers to all that is inside a value, outer before inner.
fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(table) => table.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(list) => (0..).map(|index: u32| index.to_string()).zip(list).collect(),
        _ => Vec::new(),
    };
    let below = |(key, child): (String, &Value)| {
        let tails = [String::new()].into_iter().chain(pointers(child));
        tails.map(move |tail| format!("/{key}{tail}"))
    };
    children.into_iter().flat_map(below).collect()
}

fn without(file: &Value, pointer: &str) -> Option<Value> {
    let (mut file, (parent, key)) = (file.clone(), pointer.rsplit_once('/')?);
    match file.pointer_mut(parent)? {
        Value::Object(table) => table.shift_remove(key)?,
        Value::Array(list) => list.remove(key.parse().ok()?),
        _ => return None,
    };
    Some(file)
}
