//! The language's own sentences, reworded for someone who sees controls and not keys.

use crate::controls::{Control, Setting};
use boardwright_rules::glossary;
use itertools::Itertools;

/// Backticks become quotation marks. A key or a keyword of `settings` goes by its label, and a card
/// by its title, unless it `is_name`.
pub(crate) fn plain(text: &str, settings: &[&Setting], is_name: impl Fn(&str) -> bool) -> String {
    let runs = text.split('`').collect_vec();
    let shown = |(index, &run): (usize, &&str)| {
        if index % 2 == 0 {
            return run.to_owned();
        }
        let is_card = runs.get(index + 1).is_some_and(|next| next.starts_with(" card"));
        let label = match glossary::word(run).filter(|_| is_card) {
            Some(card) => Some(card.title.as_str()),
            None if is_name(run) => None,
            None => settings.iter().find_map(|setting| label(setting, run)),
        };
        let unquoted = run.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        format!("“{}”", label.or(unquoted).unwrap_or(run))
    };
    runs.iter().enumerate().map(shown).join("")
}

fn label<'a>(setting: &'a Setting, word: &str) -> Option<&'a str> {
    match &setting.control {
        _ if setting.key == word => Some(&setting.label),
        Control::Choice { options } => {
            options.iter().find(|it| it.value == word).map(|it| it.label.as_str())
        }
        _ => None,
    }
}

/// A description from the schema, as the help of one of `settings`.
pub(crate) fn help(description: &str, settings: &[&Setting]) -> String {
    let help = description.replace("Without it,", "If not set,");
    plain(help.trim_end_matches(" Variants do not inherit it."), settings, |_| false)
}
