//! Fits a tree to the schema: reports every misfit, mends the ones whose meaning is plain and drops
//! the rest, so that what is left can be given types and checked further.

use super::node::{Node, Spot, Value};
use super::report::Report;
use crate::limits;
use crate::model::FORMAT;
use crate::names::{fold, nearest, suggest};
use crate::problem::{Complaint, Path};
use crate::schema::{alternatives, keywords, schema, type_of};
use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::Value as Schema;

pub fn conform(mut root: Node, report: &mut Report) -> Option<Node> {
    let mut fitter = Fitter { report, path: Path::default() };
    if let Value::Table(entries) = &mut root.value {
        // Editors find the schema through this key.
        entries.shift_remove("$schema");
        fitter.supply_heading(entries, &root.spot)?;
    }
    fitter.fit(root, schema())
}

struct Fitter<'a> {
    report: &'a mut Report,
    path: Path,
}

impl Fitter<'_> {
    fn refuse<T>(&mut self, spot: &Spot, message: String, fix: String) -> Option<T> {
        self.report.add(spot, &self.path, Complaint { message, fix });
        None
    }

    /// How messages refer to the value in hand.
    fn subject(&self) -> String {
        let key = self.path.0.iter().rfind(|key| key.parse::<usize>().is_err());
        let is_item = key != self.path.0.last();
        let part = if is_item { "an item of " } else { "" };
        key.map_or("the file".to_owned(), |key| format!("{part}`{key}`"))
    }

    /// The fix for a card that is set to `false`, as if it were a switch.
    fn switching_off(&self, node: &Node) -> Option<String> {
        match &self.path.0[..] {
            [table, card] if table == "rules" && node.to_json() == false => Some(format!(
                "Leave it out. If it is inherited, add `remove = \"rules.{card}\"` at the top."
            )),
            _ => None,
        }
    }

    /// Stands in for a faulty format or name, since the rest can be checked without them.
    fn supply_heading(&mut self, entries: &mut IndexMap<String, Node>, spot: &Spot) -> Option<()> {
        if let Some(format) = entries.get("format")
            && let Some(other) = format.to_json().as_u64().filter(|&other| other > FORMAT.into())
        {
            let message = format!("format {other} is newer than this program reads");
            let fix = format!("Write `format = {FORMAT}`, or use a newer Boardwright.");
            return self.refuse(&format.spot, message, fix);
        }
        let start = Spot { source: spot.source, bytes: 0..0 };
        for (key, stand_in) in [("format", Schema::from(FORMAT)), ("name", "My game".into())] {
            let is_misspelt = entries.keys().any(|given| nearest(given, &[key]).is_some());
            let sound = match entries.shift_remove_full(key) {
                Some((index, _, node)) => {
                    self.fit_child(key, node, &schema()["properties"][key]).map(|it| (index, it))
                }
                None if is_misspelt => continue,
                None => {
                    let fix = format!("Add `{key} = {stand_in}` at the top.");
                    self.refuse(&start, format!("the file has no `{key}`"), fix)
                }
            };
            let (index, node) =
                sound.unwrap_or_else(|| (0, Node::new(Value::Scalar(stand_in), start.clone())));
            entries.shift_insert(index, key.to_owned(), node);
        }
        Some(())
    }

    fn fit_child(&mut self, key: impl ToString, node: Node, schema: &Schema) -> Option<Node> {
        self.path.0.push(key.to_string());
        let fitted = self.fit(node, schema);
        self.path.0.pop();
        fitted
    }

    fn fit(&mut self, mut node: Node, schema: &Schema) -> Option<Node> {
        if self.report.is_full() {
            return None;
        }
        let choices = alternatives(schema);
        let fitting: Vec<_> =
            choices.iter().filter(|(_, choice)| is_of_type(&node, type_of(choice))).collect();
        let Some(&&(type_name, first)) = fitting.first() else {
            let wanted = choices.iter().map(|(_, choice)| wanted(choice)).unique().join(" or ");
            let message = format!("{} must be {wanted}, not {}", self.subject(), found(&node));
            let fix = self.switching_off(&node).unwrap_or_else(|| example(schema, &choices));
            return self.refuse(&node.spot, message, fix);
        };
        let fitting: Vec<&Schema> = fitting.iter().map(|(_, choice)| *choice).collect();
        match type_of(first) {
            "object" if fitting.len() > 1 => self.fit_tagged(node, &fitting),
            "object" => self.fit_table(node, first),
            "array" => self.fit_list(node, first),
            "integer" | "number" => self.fit_number(node, first),
            "string" => {
                node.type_name = type_name;
                self.fit_text(node, &fitting)
            }
            _ => Some(node),
        }
    }

    fn fit_text(&mut self, mut node: Node, choices: &[&Schema]) -> Option<Node> {
        let text = node.text()?.to_owned();
        let allowed: Vec<&str> = choices.iter().flat_map(|choice| keywords(choice)).collect();
        if allowed.is_empty() {
            let bounds = ["minLength", "maxLength"].map(|bound| choices[0][bound].as_i64());
            self.check_count(&node, text.chars().count(), bounds, "character")?;
            return Some(node);
        }
        let mut word = fold(&text);
        if !allowed.contains(&word.as_str()) {
            let message = format!("{} cannot be `{text}`", self.subject());
            self.refuse::<()>(&node.spot, message, suggest(&word, &allowed));
            word = nearest(&word, &allowed)?.to_owned();
        }
        node.value = Value::Scalar(word.into());
        Some(node)
    }

    fn fit_number(&mut self, mut node: Node, schema: &Schema) -> Option<Node> {
        let number = node.to_json().as_f64()?;
        let floor = schema["minimum"].as_f64().unwrap_or(i32::MIN.into());
        let ceiling = schema["maximum"].as_f64().unwrap_or(i32::MAX.into());
        if !(floor..=ceiling).contains(&number) {
            let message = format!("{} cannot be {number}", self.subject());
            let fix = match floor == ceiling {
                true => format!("Write {floor}."),
                false => format!("Use a number from {floor} to {ceiling}."),
            };
            return self.refuse(&node.spot, message, fix);
        }
        if type_of(schema) == "integer" {
            node.value = Value::Scalar((number as i64).into());
        }
        Some(node)
    }

    fn check_count(
        &mut self,
        node: &Node,
        count: usize,
        [fewest, most]: [Option<i64>; 2],
        thing: &str,
    ) -> Option<()> {
        let count = count as i64;
        let (bound, wanted) = match (fewest, most) {
            (Some(fewest), Some(most)) if fewest == most && count != most => ("exactly", most),
            (Some(fewest), _) if count < fewest => ("at least", fewest),
            (_, Some(most)) if count > most => ("at most", most),
            _ => return Some(()),
        };
        let things = |count| format!("{count} {thing}{}", if count == 1 { "" } else { "s" });
        let message = format!("{} has {}", self.subject(), things(count));
        self.refuse(&node.spot, message, format!("Give it {bound} {}.", things(wanted)))
    }

    fn fit_list(&mut self, mut node: Node, schema: &Schema) -> Option<Node> {
        let count = node.items().len();
        let bounds = ["minItems", "maxItems"].map(|bound| schema[bound].as_i64());
        self.check_count(&node, count, bounds, "item")?;
        let Value::List(items) = &mut node.value else { return None };
        for (index, item) in std::mem::take(items).into_iter().enumerate() {
            let item_schema = schema["prefixItems"].get(index).unwrap_or(&schema["items"]);
            match self.fit_child(index, item, item_schema) {
                Some(item) => items.push(item),
                None => node.dropped.push(index.to_string()),
            }
        }
        let is_usable = items.len() as i64 >= bounds[0].unwrap_or(0).max((count > 0).into());
        is_usable.then_some(node)
    }

    /// Fits a table whose one key says which of several things it is.
    fn fit_tagged(&mut self, node: Node, choices: &[&Schema]) -> Option<Node> {
        let Value::Table(entries) = &node.value else { return None };
        let tags: Vec<&str> = choices.iter().filter_map(|it| tag(it)).collect();
        let Ok((key, child)) = entries.iter().exactly_one() else {
            let message = format!("{} must have exactly one key", self.subject());
            return self.refuse(&node.spot, message, suggest("", &tags));
        };
        match nearest(key, &tags).and_then(|tag| choices.iter().find(|it| it["required"][0] == tag))
        {
            Some(choice) => self.fit_table(node, choice),
            None => {
                let spot = child.key_spot.as_ref()?;
                self.refuse(spot, format!("unknown key `{key}`"), suggest(key, &tags))
            }
        }
    }

    fn fit_table(&mut self, mut node: Node, schema: &Schema) -> Option<Node> {
        let Value::Table(entries) = &mut node.value else { return None };
        let properties = schema["properties"].as_object().into_iter().flatten();
        let known: Vec<&str> = properties.map(|(key, _)| key.as_str()).collect();
        let mut unused: Vec<&str> =
            known.iter().copied().filter(|&key| !entries.contains_key(key)).collect();
        for (mut key, child) in std::mem::take(entries) {
            let takes_any_key = schema["additionalProperties"].is_object();
            if !takes_any_key && !known.contains(&key.as_str()) {
                let meant = nearest(&key, &unused);
                self.refuse_key(&key, &child, meant.as_ref().map_or(&known, std::slice::from_ref));
                let Some(meant) = meant else {
                    node.dropped.push(key);
                    continue;
                };
                unused.retain(|&other| other != meant);
                key = meant.to_owned();
            }
            if key.chars().count() > limits::NAME {
                let message = format!("a name may have at most {} characters", limits::NAME);
                self.refuse::<()>(child.key_spot.as_ref()?, message, "Shorten it.".to_owned());
                node.dropped.push(key);
                continue;
            }
            let child_schema =
                schema["properties"].get(&key).unwrap_or(&schema["additionalProperties"]);
            match self.fit_child(&key, child, child_schema) {
                Some(child) => _ = entries.insert(key, child),
                None => node.dropped.push(key),
            }
        }
        let required = schema["required"].as_array().into_iter().flatten();
        let missing: Vec<&str> = required
            .filter_map(|key| key.as_str().filter(|&key| !entries.contains_key(key)))
            .collect();
        for key in missing.iter().filter(|key| unused.contains(key)) {
            let message = format!("{} has no `{key}`", self.subject());
            self.refuse::<()>(node.label(), message, format!("Add `{key}`."));
        }
        missing.is_empty().then_some(node)
    }

    fn refuse_key(&mut self, key: &str, child: &Node, known: &[&str]) {
        let noun = if self.path == Path::of("rules") { "card" } else { "key" };
        let complaint = Complaint::new(format!("unknown {noun} `{key}`"), suggest(key, known));
        let spot = child.key_spot.as_ref().unwrap_or(&child.spot);
        self.report.add(spot, &self.path.join(key), complaint);
    }
}

/// The one key of a table that is one of several choices.
fn tag(choice: &Schema) -> Option<&str> {
    choice["required"][0]
        .as_str()
        .filter(|_| choice["properties"].as_object().is_some_and(|it| it.len() == 1))
}

fn is_of_type(node: &Node, json_type: &str) -> bool {
    match (&node.value, json_type) {
        (Value::Table(_), "object") | (Value::List(_), "array") => true,
        (Value::Scalar(scalar), "string") => scalar.is_string(),
        (Value::Scalar(scalar), "boolean") => scalar.is_boolean(),
        (Value::Scalar(scalar), "number") => scalar.is_number(),
        (Value::Scalar(scalar), "integer") => scalar.as_f64().is_some_and(|it| it.fract() == 0.0),
        _ => false,
    }
}

fn wanted(schema: &Schema) -> &'static str {
    match type_of(schema) {
        "object" => "a table",
        "array" => "a list",
        "integer" => "a whole number",
        "number" => "a number",
        "boolean" => "true or false",
        _ => "text",
    }
}

fn found(node: &Node) -> String {
    match &node.value {
        Value::Table(_) => "a table".to_owned(),
        Value::List(_) => "a list".to_owned(),
        Value::Scalar(scalar) => format!("`{scalar}`"),
    }
}

/// Shows how a value of the right type is written.
fn example(schema: &Schema, choices: &[(Option<&str>, &Schema)]) -> String {
    let words = choices.iter().flat_map(|(_, choice)| keywords(choice)).map(str::to_owned);
    let tags = choices.iter().filter_map(|(_, choice)| tag(choice)).filter(|_| choices.len() > 1);
    let forms = words.chain(tags.map(|tag| format!("{{ {tag} = ... }}"))).collect_vec();
    if !forms.is_empty() {
        return suggest("", &forms.iter().map(String::as_str).collect_vec());
    }
    let first = choices.first().map_or(schema, |(_, choice)| choice);
    let keys = first["properties"].as_object().into_iter().flat_map(|keys| keys.keys());
    let keys = keys.map(|key| format!("`{key}`")).join(", ");
    match type_of(first) {
        "object" if first["additionalProperties"].is_object() => "Write it as `{ name = ... }`.",
        "object" if !keys.is_empty() => {
            return format!("Write `{{}}`, with any of these settings in the braces: {keys}.");
        }
        "object" => "Write `{}`.",
        "array" if first["minItems"] == 2 && schema["default"].is_array() => {
            return format!("Write a pair, such as `{}`.", schema["default"]);
        }
        "array" => "Put its items in square brackets, with commas between them.",
        "integer" | "number" => "Write it in digits, without quotes.",
        "boolean" => "Write `true` or `false`, without quotes.",
        _ => "Put it in quotes.",
    }
    .to_owned()
}
