//! Small pieces of English.

use itertools::Itertools;

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn with_article(noun: &str) -> String {
    let is_vowel = noun.starts_with(['a', 'e', 'i', 'o', 'u']) && !noun.starts_with("uni");
    format!("{} {noun}", if is_vowel { "an" } else { "a" })
}

pub fn plural(noun: &str) -> String {
    let hisses = ["s", "x", "z", "ch", "sh"].iter().any(|ending| noun.ends_with(ending));
    format!("{noun}{}", if hisses { "es" } else { "s" })
}

/// In words up to twelve, and then in digits.
pub fn number(count: impl Into<usize>) -> String {
    let count = count.into();
    let words = "no one two three four five six seven eight nine ten eleven twelve";
    words.split(' ').nth(count).map_or(count.to_string(), String::from)
}

pub fn ordinal(count: u8) -> String {
    let suffix = match (count % 10, count % 100) {
        (_, 11..=13) | (0 | 4.., _) => "th",
        (last, _) => ["st", "nd", "rd"][usize::from(last) - 1],
    };
    let word = ["second", "third", "fourth", "fifth"].get(usize::from(count).wrapping_sub(2));
    word.map_or(format!("{count}{suffix}"), |word| (*word).to_owned())
}

/// "one move", "50 moves".
pub fn count_of(count: impl Into<usize>, noun: &str) -> String {
    let count = count.into();
    format!("{} {}", number(count), if count == 1 { noun.to_owned() } else { plural(noun) })
}

pub fn and_list(items: impl IntoIterator<Item = impl ToString>) -> String {
    list(items, "and")
}

pub fn or_list(items: impl IntoIterator<Item = impl ToString>) -> String {
    list(items, "or")
}

fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    match &items.into_iter().map(|item| item.to_string()).collect_vec()[..] {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}
