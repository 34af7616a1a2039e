//! The `core` table: names become indexes, and the rest is taken as written.

use super::{Build, Offer, Role};
use crate::document::{Node, Value};
use crate::limits::{CORE_ATTACKS, CORE_VALUES};
use crate::model::{Direct, FIRST_STAGE, Heading, List, PieceName};
use crate::names::{fold, suggest};
use crate::problem::{Complaint, Path};
use boardwright_core::{CounterInfo, Deed, Direction, MarkInfo, Rule, Stage, limits};
use itertools::Itertools;
use serde_json::{Value as Json, json};
use std::collections::HashMap;

pub fn lower(build: &mut Build) {
    let path = Path::of("core");
    let Some(node) = build.document.node(&path) else { return };
    if node.size() > CORE_VALUES {
        let message = format!("the `core` table holds more than {CORE_VALUES} values");
        return build.complain(message, "Shorten it, or use cards for some of its rules.");
    }
    if node.spots_of("attacked").len() > CORE_ATTACKS {
        let message = format!("the `core` table uses `attacked` more than {CORE_ATTACKS} times");
        return build.complain(message, "Join the rules that ask about it.");
    }
    let declared = |key| match node.child(key).map(|table| &table.value) {
        Some(Value::Table(entries)) => entries.keys().cloned().collect(),
        _ => Vec::new(),
    };
    let mut names = Names {
        first_mark: build.core.marks.len(),
        first_counter: build.core.counters.len(),
        marks: declared("marks"),
        counters: declared("counters"),
        stages: HashMap::from([(FIRST_STAGE.to_owned(), Stage(0))]),
        is_sound: true,
        build,
    };
    if names.marks.len() > limits::MARKS || names.counters.len() > limits::COUNTERS {
        let fix = format!("Use at most {} marks and {} counters.", limits::MARKS, limits::COUNTERS);
        return build.complain("there are too many marks or counters", fix);
    }
    let resolved = names.resolve(node);
    if names.is_sound {
        match serde_json::from_value(resolved) {
            Ok(direct) => add(build, &path, direct),
            Err(error) => build.complain(error.to_string(), "Compare it with the reference."),
        }
    }
}

fn add(build: &mut Build, path: &Path, direct: Direct) {
    for (name, mark) in direct.marks {
        let [start, _] = build.area(&mark.start);
        build.new_mark(MarkInfo { name, lasts: mark.lasts, start, ..MarkInfo::default() });
    }
    let counters = direct.counters.into_iter().map(|(name, start)| CounterInfo { name, start });
    build.core.counters.extend(counters);
    if direct.most.is_some() && build.core.turn.most.is_some() {
        build.complain_of("most", "a card already asks for the most of something", "Remove one.");
    }
    build.core.turn.most = direct.most.or(build.core.turn.most.take());
    if direct.soonest.is_some() && build.core.turn.most.is_none() {
        build.complain_of("soonest", "there is no `most` whose ties it could break", "Add one.");
    } else if direct.soonest.is_some() && build.core.turn.soonest.is_some() {
        build.complain_of("soonest", "a card already breaks these ties", "Remove one.");
    }
    build.core.turn.soonest = direct.soonest.or(build.core.turn.soonest.take());

    let rule_at = |build: &mut Build, key: &str, index: usize| -> Rule {
        build.here = path.join(key).join(index);
        build.titled("special rule")
    };
    for (index, mut action) in direct.actions.into_iter().enumerate() {
        let rule = rule_at(build, "actions", index);
        if action.does != Deed::Pass && !action.written.contains("{to}") {
            let message = "without `{to}`, all of this action's steps would be written alike";
            build.complain_of("written", message, "Write something like \"{from}{to}\".");
        }
        action.rule = rule;
        action.before.iter_mut().chain(&mut action.after).for_each(|effect| effect.rule = rule);
        action.provisos.iter_mut().for_each(|proviso| proviso.rule = rule);
        build.offers.push(Offer::new(Role::Extra, action));
    }
    for (index, mut effect) in direct.closing.into_iter().enumerate() {
        effect.rule = rule_at(build, "closing", index);
        build.core.turn.closing.push(effect);
    }
    for (index, mut filter) in direct.filters.into_iter().enumerate() {
        filter.rule = rule_at(build, "filters", index);
        build.core.filters.push(filter);
    }
    for (index, mut ending) in direct.endings.into_iter().enumerate() {
        ending.rule = rule_at(build, "endings", index);
        build.core.endings.push(ending);
    }
    build.here = path.clone();
}

struct Names<'a, 'b> {
    build: &'a mut Build<'b>,
    first_mark: usize,
    first_counter: usize,
    marks: Vec<String>,
    counters: Vec<String>,
    stages: HashMap<String, Stage>,
    is_sound: bool,
}

impl Names<'_, '_> {
    fn resolve(&mut self, node: &Node) -> Json {
        match &node.value {
            Value::Table(entries) => {
                entries.iter().map(|(key, child)| (key.clone(), self.resolve(child))).collect()
            }
            // In a list, one word may stand for several directions.
            Value::List(items) if items.iter().all(|it| it.type_name == Some("Direction")) => {
                let words = items.iter().filter_map(Node::text);
                json!(words.flat_map(|word| self.directions(word)).unique().collect_vec())
            }
            Value::List(items) => items.iter().map(|item| self.resolve(item)).collect(),
            Value::Scalar(scalar) => {
                let index = self.index(
                    node.type_name.unwrap_or_default(),
                    node.text().unwrap_or_default(),
                    scalar,
                );
                self.is_sound &= index.is_some();
                index.unwrap_or_default()
            }
        }
    }

    /// The index that `word` stands for if it is a name, and otherwise `unchanged`.
    fn index(&mut self, type_name: &str, word: &str, unchanged: &Json) -> Option<Json> {
        Some(match type_name {
            "Kind" => json!(self.build.any_kind(&PieceName::from(word))?),
            "Mark" => json!(self.first_mark + find(self.build, "mark", word, &self.marks)?),
            "Counter" => {
                json!(self.first_counter + find(self.build, "counter", word, &self.counters)?)
            }
            "Stage" => {
                json!(self.stages.entry(fold(word)).or_insert_with(|| self.build.new_stage()))
            }
            "Zone" => {
                let area = self.build.area(&List::of(word));
                json!(self.build.zone_index(area))
            }
            "Direction" => match self.directions(word)[..] {
                [] => return None,
                [only] => json!(only),
                _ => {
                    let fix = "Name one direction, or give an offset such as \"1,2\".";
                    let message = format!("`{word}` is several directions");
                    self.build.complain_about(word, Complaint::new(message, fix));
                    return None;
                }
            },
            _ => unchanged.clone(),
        })
    }

    fn directions(&mut self, word: &str) -> Vec<Direction> {
        let number = |digits: &str| digits.trim().parse::<i8>().ok().map(i32::from);
        let offset = word.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]));
        let layout = self.build.layout;
        let strides = match (offset, serde_json::from_value::<Heading>(fold(word).into())) {
            (Some(offset), _) => layout.exact_stride(offset).map(|stride| vec![stride]),
            (None, Ok(heading)) => layout.strides(&[heading], None),
            (None, Err(_)) => Err(Complaint::new(
                format!("`{word}` is not a direction"),
                "Use a word that `toward` takes, or an offset such as \"1,2\".",
            )),
        };
        let strides = strides.map_err(|complaint| self.build.complain_about(word, complaint));
        self.is_sound &= strides.is_ok();
        self.build.directions(&strides.unwrap_or_default())
    }
}

fn find(build: &mut Build, noun: &str, word: &str, declared: &[String]) -> Option<usize> {
    let index = declared.iter().position(|name| *name == fold(word));
    if index.is_none() {
        let fix = match declared {
            [] => format!("Declare it under `core.{noun}s`."),
            _ => suggest(word, &declared.iter().map(String::as_str).collect::<Vec<_>>()),
        };
        build.complain_about(
            word,
            Complaint::new(format!("there is no {noun} called `{word}`"), fix),
        );
    }
    index
}
