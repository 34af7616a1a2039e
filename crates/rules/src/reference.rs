//! The reference page, written from the schema.

use crate::cards::{Group, palette};
use crate::schema::{
    alternatives, definition, description, is_required, keywords, schema, type_of,
};
use indexmap::IndexSet;
use itertools::Itertools;
use serde_json::Value as Schema;

const PREFACE: &str = "# Rule file reference

Every key, card and keyword of a rule file. [The rule language](language.md) shows how they fit
together. A setting that takes \"one or more\" is a list whose brackets may be left off a single \
                       item.

This page is generated: `boardwright language > docs/reference.md`.
";

/// The language's reference page, in Markdown.
pub fn reference() -> String {
    let mut page = Page { text: PREFACE.to_owned(), mentioned: IndexSet::new(), written: 0 };
    page.mentioned.extend(["Cards", "Direct"]);
    page.written = page.mentioned.len();
    page.section("##", "The file", schema());
    page.mentioned_types();

    page.text += "\n## Cards\n\nEach is a key under `rules`. `{}` uses a card with its defaults.\n";
    for group in Group::ALL {
        page.text += &format!("\n### {}\n", group.title());
        for card in palette().into_iter().filter(|card| card.group == group) {
            let uses = alternatives(&schema()["$defs"]["Cards"]["properties"][&card.key]);
            page.section("####", &card.heading(), uses[0].1);
            if uses.len() > 1 {
                page.text += "\nA list of tables uses this card several times.\n";
            }
        }
    }
    page.text += "\n## Keywords of the cards\n";
    page.mentioned_types();
    page.section("##", "Direct", &schema()["$defs"]["Direct"]);
    page.text += "\nThe *subject* is the side that acts, or that an ending is tested for. The \
                  [guide](language.md#using-the-core-directly) says how to write names.\n";
    page.mentioned_types();
    page.text
}

struct Page {
    text: String,
    /// The types that have been linked to, of which the first `written` have their sections.
    mentioned: IndexSet<&'static str>,
    written: usize,
}

impl Page {
    fn mentioned_types(&mut self) {
        while let Some(&name) = self.mentioned.get_index(self.written) {
            self.written += 1;
            self.section("###", name, &schema()["$defs"][name]);
        }
    }

    fn section(&mut self, level: &str, title: &str, part: &Schema) {
        self.text += &format!("\n{level} {title}\n\n{}\n", description(part));
        let (heading, rows) = match part["properties"].as_object() {
            Some(properties) => {
                let rows = properties.iter().map(|(key, setting)| {
                    let default = if is_required(part, key) {
                        "required".to_owned()
                    } else {
                        default(setting)
                    };
                    format!(
                        "| `{key}` | {} | {default} | {} |",
                        self.takes(setting),
                        description(setting)
                    )
                });
                ("| Key | Takes | Default | Meaning |\n| --- | --- | --- | --- |", rows.collect())
            }
            None => ("| Written | Meaning |\n| --- | --- |", self.choices(part)),
        };
        if !rows.is_empty() {
            self.text += &format!("\n{heading}\n{}\n", rows.join("\n"));
        }
    }

    fn choices(&mut self, part: &Schema) -> Vec<String> {
        let mut rows = Vec::new();
        for (_, choice) in alternatives(part) {
            let mut forms: Vec<String> =
                keywords(choice).map(|word| format!("`\"{word}\"`")).collect();
            if choice["properties"].is_object() {
                forms.push(self.takes(choice));
            }
            let meaning = if choice == part { String::new() } else { description(choice) };
            rows.extend(forms.iter().map(|form| format!("| {form} | {meaning} |")));
        }
        rows
    }

    /// What a setting takes, in a few words.
    fn takes(&mut self, part: &Schema) -> String {
        if let Some((name, _)) = definition(part) {
            self.mentioned.insert(name);
            return format!("[{name}](#{})", name.to_lowercase());
        }
        if let Some(choices) = part["anyOf"].as_array() {
            let is_list = choices[1]["type"] == "array";
            return format!(
                "{}{}",
                if is_list { "one or more " } else { "" },
                self.takes(&choices[0])
            );
        }
        match (type_of(part), part["properties"].as_object(), part["prefixItems"].as_array()) {
            ("object", Some(fields), _) => {
                let mut fields = fields.iter().map(|(key, it)| {
                    let note = if is_required(part, key) { "" } else { " (optional)" };
                    format!("`{key}` = {}{note}", self.takes(it))
                });
                format!("{{ {} }}", fields.join(", "))
            }
            ("object", None, _) => format!("{} by name", self.takes(&part["additionalProperties"])),
            ("array", _, Some(items)) => {
                format!("[{}]", items.iter().map(|it| self.takes(it)).join(", "))
            }
            ("array", _, None) if part["minItems"] == 2 => {
                format!("pair of {}", self.takes(&part["items"]))
            }
            ("array", _, None) => format!("list of {}", self.takes(&part["items"])),
            ("integer", ..)
                if part["maximum"].is_number() && part["minimum"] == part["maximum"] =>
            {
                part["maximum"].to_string()
            }
            ("integer" | "number", ..) if part["maximum"].is_number() => {
                format!("{} to {}", part["minimum"], part["maximum"])
            }
            ("integer" | "number", ..) => "number".to_owned(),
            ("boolean", ..) => "true or false".to_owned(),
            _ => "text".to_owned(),
        }
    }
}

fn default(setting: &Schema) -> String {
    match &setting["default"] {
        Schema::Null | Schema::Object(_) => String::new(),
        Schema::String(text) if text.is_empty() => String::new(),
        Schema::Array(items) if items.is_empty() => String::new(),
        Schema::Array(items) if items.len() == 1 => format!("`{}`", items[0]),
        value => format!("`{value}`"),
    }
}
