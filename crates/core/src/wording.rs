//! Making a verb agree with the name of a side.

/// Plurals that do not end in `s`, and the endings of compounds such as "Horsemen".
const PLURALS: [&str; 8] = ["children", "folk", "geese", "men", "mice", "oxen", "people", "sheep"];
/// Singulars that end as plurals do.
const SINGULARS: [&str; 7] = ["ss", "us", "is", "atlas", "chaos", "cosmos", "mars"];

/// `singular` after a name such as "White", and `plural` after one such as "Hounds".
pub fn agreeing<'a>(name: &str, singular: &'a str, plural: &'a str) -> &'a str {
    let name = name.trim().to_lowercase();
    // In "Knights of the North" it is the knights who act.
    let head = name.split(" of ").next().unwrap_or_default();
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| head.ends_with(ending));
    let is_plural =
        (head.ends_with('s') || ends_in(&PLURALS)) && !ends_in(&SINGULARS) && head.len() > 2;
    if is_plural { plural } else { singular }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verb_agrees_with_the_name() {
        let singular = ["White", "Fox", "Empress", "Cactus", "Ibis", "Chaos", "S", "King of Cats"];
        for name in singular {
            assert_eq!(agreeing(name, "wins", "win"), "wins", "{name}");
        }
        for name in ["Hounds", "GEESE", "Horsemen", "Women", "The Reds ", "Knights of the North"] {
            assert_eq!(agreeing(name, "wins", "win"), "win", "{name}");
        }
    }
}
