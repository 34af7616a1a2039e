//! The designer's controls, made from the schema of a rule file.

use crate::Vocabulary;
use crate::wording::help;
use boardwright_rules::cards::{Group, palette};
use boardwright_rules::schema::{alternatives, description, keywords, schema, type_of};
use boardwright_rules::{capital, limits};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use std::sync::LazyLock;

/// A control for every setting of a rule file.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Controls {
    /// The file's top-level keys. The cards are the settings of `rules`.
    pub settings: Vec<Setting>,
    /// The cards, by what they do to play.
    pub groups: Vec<CardGroup>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CardGroup {
    pub title: &'static str,
    pub cards: Vec<CardSummary>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CardSummary {
    /// Its key under `rules`.
    pub key: String,
    pub title: &'static str,
    pub summary: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Setting {
    pub key: String,
    pub label: String,
    pub help: String,
    /// Null if it has none.
    pub default: Value,
    /// Whether it may have no value at all.
    pub optional: bool,
    pub control: Control,
    /// Whether its table loses its point along with the last name in it, as a promotion does with
    /// no piece to promote. An empty list that stands for all pieces or cells would widen the rule.
    #[serde(skip)]
    pub(crate) essential: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Control {
    Toggle,
    Number {
        min: f64,
        max: f64,
        step: f64,
    },
    Text {
        /// In characters.
        longest: Option<u64>,
        /// Whether it holds whole sentences.
        prose: bool,
    },
    /// Written `#rrggbb`.
    Colour,
    Choice {
        options: Vec<Choice>,
    },
    /// A piece is one of the draft's names. For anything else those are only suggestions.
    Name {
        of: Vocabulary,
    },
    List {
        item: Box<Control>,
        most: Option<u64>,
        /// Whether a file may leave the brackets off a single item.
        #[serde(skip)]
        may_be_bare: bool,
    },
    /// A list of two, whose parts have the keys "0" and "1".
    Pair {
        parts: Vec<Setting>,
    },
    Table {
        settings: Vec<Setting>,
    },
    /// A table whose keys are names.
    Map {
        keys: Vocabulary,
        /// Whether the keys are new names, and not a choice among the draft's.
        declares: bool,
        value: Box<Control>,
    },
    /// Edited only as text.
    Source,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Choice {
    pub value: String,
    pub label: String,
    pub help: String,
}

/// The control of a whole file.
pub(crate) static FILE: LazyLock<Control> = LazyLock::new(|| Control::of(schema(), schema()));

pub fn controls() -> &'static Controls {
    static CONTROLS: LazyLock<Controls> = LazyLock::new(|| {
        let group = |group: Group| {
            let cards = palette().into_iter().filter(|card| card.group == group);
            let cards = cards.map(|card| CardSummary {
                summary: FILE
                    .setting_at(&["rules", &card.key])
                    .expect("a card is a setting")
                    .help
                    .clone(),
                key: card.key,
                title: card.title,
            });
            CardGroup { title: group.title(), cards: cards.collect() }
        };
        Controls { settings: FILE.settings().to_vec(), groups: Group::ALL.map(group).into() }
    });
    &CONTROLS
}

impl Control {
    /// The control for `part`, which is the schema of `setting` or of something inside it.
    fn of(part: &Value, setting: &Value) -> Control {
        if setting["x-holds"] == "source" {
            return Control::Source;
        }
        let forms = alternatives(part);
        let (name, first) = forms[0];
        let list = forms.iter().map(|(_, form)| *form).find(|form| type_of(form) == "array");
        if let Some(list) = list {
            return Control::of_list(list, part, setting, forms.len() > 1);
        }
        match (type_of(first), name) {
            ("boolean", _) => Control::Toggle,
            (number @ ("integer" | "number"), _) => Control::Number {
                min: first["minimum"].as_f64().unwrap_or(i32::MIN.into()),
                max: first["maximum"].as_f64().unwrap_or(i32::MAX.into()),
                step: if number == "integer" { 1.0 } else { 0.5 },
            },
            ("object", _) if first["additionalProperties"].is_object() => {
                let declared = serde_json::from_value(setting["x-declares"].clone()).ok();
                Control::Map {
                    keys: declared.unwrap_or(Vocabulary::Piece),
                    declares: declared.is_some(),
                    value: Box::new(Control::of(&first["additionalProperties"], &Value::Null)),
                }
            }
            ("object", _) => {
                let properties = first["properties"].as_object().into_iter().flatten();
                let mut settings = properties.map(Setting::of).collect_vec();
                let known = settings.iter().collect_vec();
                let helps = known.iter().map(|setting| help(&setting.help, &known)).collect_vec();
                settings.iter_mut().zip(helps).for_each(|(setting, help)| setting.help = help);
                Control::Table { settings }
            }
            (_, Some("PieceName")) => Control::Name { of: Vocabulary::Piece },
            (_, Some("Region")) => Control::Name { of: Vocabulary::Region },
            (_, Some("Colour")) => Control::Colour,
            _ if let Ok(of) = serde_json::from_value(setting["x-holds"].clone()) => {
                Control::Name { of }
            }
            _ if keywords(first).next().is_some() => {
                let options = forms.iter().flat_map(|&(_, form)| {
                    let meaning = if forms.len() > 1 { description(form) } else { String::new() };
                    let choice = move |word: &str| Choice {
                        value: word.to_owned(),
                        label: label(form, word),
                        help: help(&meaning, &[]),
                    };
                    keywords(form).map(choice)
                });
                Control::Choice { options: options.collect() }
            }
            _ => Control::Text {
                longest: first["maxLength"].as_u64(),
                prose: setting["x-holds"] == "prose",
            },
        }
    }

    fn of_list(list: &Value, part: &Value, setting: &Value, may_be_bare: bool) -> Control {
        let item = Control::of(&list["items"], setting);
        if list["minItems"] != 2 || list["maxItems"] != 2 {
            let most = list["maxItems"].as_u64().or(part["maxItems"].as_u64());
            let is_card = setting["x-group"].is_string();
            let most = most.or(is_card.then_some(limits::COPIES_OF_A_CARD as u64));
            return Control::List { item: Box::new(item), most, may_be_bare };
        }
        let half = |index: usize| Setting {
            key: index.to_string(),
            label: setting["x-parts"][index].as_str().unwrap_or(["First", "Second"][index]).into(),
            help: String::new(),
            default: part["default"][index].clone(),
            optional: false,
            essential: true,
            control: item.clone(),
        };
        Control::Pair { parts: vec![half(0), half(1)] }
    }

    /// The settings of a table or a pair.
    pub fn settings(&self) -> &[Setting] {
        match self {
            Control::Table { settings } | Control::Pair { parts: settings } => settings,
            _ => &[],
        }
    }

    pub(crate) fn setting(&self, key: &str) -> Option<&Setting> {
        self.settings().iter().find(|setting| setting.key == key)
    }

    pub(crate) fn child(&self, key: &str) -> Option<&Control> {
        match self {
            Control::List { item, .. } => key.parse::<usize>().ok().map(|_| &**item),
            Control::Map { value, .. } => Some(value),
            _ => self.setting(key).map(|setting| &setting.control),
        }
    }

    pub(crate) fn at(&self, path: &[impl AsRef<str>]) -> Option<&Control> {
        path.iter().try_fold(self, |control, key| control.child(key.as_ref()))
    }

    /// The same for a path through tables alone, where a table may stand for a list of one.
    pub(crate) fn table_at(&self, path: &[&str]) -> Option<&Control> {
        path.iter().try_fold(self, |control, key| match control.child(key)? {
            Control::List { item, .. } => Some(&**item),
            child => Some(child),
        })
    }

    pub(crate) fn setting_at(&self, path: &[impl AsRef<str>]) -> Option<&Setting> {
        let (key, table) = path.split_last()?;
        self.at(table)?.setting(key.as_ref())
    }
}

impl Setting {
    fn of((key, part): (&String, &Value)) -> Setting {
        let control = Control::of(part, part);
        let described =
            if part["description"].is_string() { part } else { alternatives(part)[0].1 };
        let mut choices = part["anyOf"].as_array().into_iter().flatten();
        let optional = part["type"][1] == "null" || choices.any(|choice| choice["type"] == "null");
        let default = Some(&part["default"]).filter(|default| !default.is_null());
        let default = default.and_then(|default| control.complete(default)).unwrap_or_default();
        let has_named_default = default.is_string() || !default[0].is_null();
        let each = control.child("0").filter(|_| matches!(control, Control::List { .. }));
        let names_pieces = matches!(each, Some(Control::Name { of: Vocabulary::Piece }));
        Setting {
            essential: part["x-essential"].as_bool().unwrap_or(has_named_default || names_pieces),
            key: key.clone(),
            label: label(part, key),
            help: description(described),
            default,
            optional,
            control,
        }
    }
}

fn label(part: &Value, key: &str) -> String {
    part["title"].as_str().map_or_else(|| capital(&key.replace('-', " ")), String::from)
}
