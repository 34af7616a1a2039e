//! The JSON Schema of a rule file.
//!
//! Four keys of its own guide the designer's controls. `x-holds` says that a setting's text is a
//! `cell`, a `file`, `prose`, or `source` that has no control. `x-declares` marks a table whose keys are new
//! names of a `piece` or a `region`; the keys of any other table by name are the game's pieces.
//! `x-parts` names the two halves of a pair. `x-essential` says whether a card loses its point
//! along with the last name in a setting, as it does by default for pieces.

use crate::model::{FIRST_STAGE, RuleFile};
use std::sync::LazyLock;

/// The JSON Schema of a rule file, generated from the model.
pub fn schema() -> &'static serde_json::Value {
    static SCHEMA: LazyLock<serde_json::Value> = LazyLock::new(|| {
        let mut schema = schemars::schema_for!(RuleFile).to_value();
        // The core numbers its stages, but a file names them.
        schema["$defs"]["Action"]["properties"]["stage"]["default"] = FIRST_STAGE.into();
        schema
    });
    &SCHEMA
}

/// The name and schema of the definition that `part` refers to, if it is a reference.
pub fn definition(part: &serde_json::Value) -> Option<(&'static str, &'static serde_json::Value)> {
    let name = part.get("$ref")?.as_str()?.strip_prefix("#/$defs/")?;
    let (name, defined) = schema()["$defs"].as_object()?.get_key_value(name)?;
    Some((name, defined))
}

/// The schemas that `part` allows a choice of, with references followed, each with the name of the
/// last definition on the way to it.
pub fn alternatives(part: &serde_json::Value) -> Vec<(Option<&'static str>, &serde_json::Value)> {
    if let Some((name, defined)) = definition(part) {
        let named = |(inner, choice): (Option<&'static str>, _)| (inner.or(Some(name)), choice);
        return alternatives(defined).into_iter().map(named).collect();
    }
    match part.get("anyOf").or(part.get("oneOf")).and_then(|choices| choices.as_array()) {
        Some(choices) => choices.iter().flat_map(alternatives).collect(),
        None if part["type"] == "null" => Vec::new(),
        None => vec![(None, part)],
    }
}

/// The JSON type that a schema without alternatives asks for.
pub fn type_of(part: &serde_json::Value) -> &str {
    let types = &part["type"];
    types.as_str().or(types[0].as_str()).unwrap_or_default()
}

/// The fixed words that a schema without alternatives allows.
pub fn keywords(part: &serde_json::Value) -> impl Iterator<Item = &str> {
    let listed = part["enum"].as_array().into_iter().flatten();
    listed.chain(part.get("const")).filter_map(|word| word.as_str())
}

/// Whether a table must have `key`.
pub fn is_required(table: &serde_json::Value, key: &str) -> bool {
    table["required"].as_array().is_some_and(|keys| keys.contains(&key.into()))
}

/// A schema's description, on one line.
pub fn description(part: &serde_json::Value) -> String {
    let words: Vec<_> =
        part["description"].as_str().unwrap_or_default().split_whitespace().collect();
    words.join(" ")
}
