use super::prelude::*;

settings! {
    /// No move may give check.
    pub struct NoChecks {}
}

const EXAMPLE: &str = r#"
format = 1
name = "Polite Race"
extends = "chess"
remove = "rules.dead-position"

[rules]
no-checks = {}
goal = { pieces = "king", on = "rank 6" }
"#;

impl Card for NoChecks {
    fn about() -> About {
        About { title: "No checks", group: Group::Royalty, pass: Pass::Restrict, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> NoChecks {
        game.need("check");
        NoChecks::default()
    }

    fn lower(&self, build: &mut Build) {
        if let Some(check) = build.require_check() {
            build.core.filters.push(Filter { rule: build.rule, keep: !for_opponent(check) });
        }
    }

    fn english(&self, words: &Words) -> String {
        format!("No move may put the other side's {} in check.", words.royal())
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn neither_a_direct_check_nor_a_discovered_one_is_allowed() {
        let rules = "
            board.size = [2, 4]
            pieces = { king = { royal = true }, rook = {}, wazir = {} }
            setup.first = { rook = 'a1', wazir = 'a2' }
            setup.second = { king = 'a4' }
            rules = { check = {}, no-checks = {} }
        ";
        assert_eq!(start(rules).moves(""), "a1b1");
    }
}
