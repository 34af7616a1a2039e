use super::prelude::*;
use crate::layout::place_name;

settings! {
    /// No move may leave a royal piece open to capture.
    pub struct Check {
        /// The result for a side that is in check and has no legal move.
        checkmate: Outcome = Outcome::Loss,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Kings, Knights and Pawns"
extends = "chess"
remove = ["setup.both.bishop", "setup.both.rook", "setup.both.queen", "rules.castling"]

[rules]
check = {}
"#;

impl Card for Check {
    fn about() -> About {
        About { title: "Check", group: Group::Royalty, pass: Pass::Define, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Check {
        let mut lone = game.commoners().into_iter().filter(|name| game.starts(&name.0).len() == 1);
        let king = game.pieces_where(|name, piece| name == "king" && !piece.neutral);
        match king.first().cloned().or(lone.next_back()) {
            _ if !game.royals().is_empty() => {}
            Some(name) => game.file.pieces[&name.0].royal = true,
            None => {
                let throne = place_name([game.layout.size[0] / 2, 0]);
                game.set_up("king", PieceModel { royal: true, ..PieceModel::default() }, &throne);
            }
        }
        Check::default()
    }

    fn lower(&self, build: &mut Build) {
        build.require_royals("Turn on `royal` for the piece that check protects.");
        let attacked = any(Set::Own & build.royals() & Set::Attacked);
        let excuses = build.check_excuses.clone();
        let keep = one_of([!attacked.clone()].into_iter().chain(excuses.clone()));
        build.core.filters.push(Filter { rule: build.rule, keep });
        let check = all_of([attacked].into_iter().chain(excuses.into_iter().map(|excuse| !excuse)));
        build.check = Some(check.clone());
        let checkmate = self.checkmate;
        build.later(Pass::Offer, move |build| {
            build.rule = build.titled("checkmate");
            let verdict = checkmate.verdict(build);
            build.end(Trigger::Stuck, check, verdict);
        });
    }

    fn english(&self, words: &Words) -> String {
        let royal = words.royal();
        format!(
            "A side is in check when an enemy piece could capture its {royal}. No move may leave \
             the mover's own {royal} in check. {}",
            self.checkmate.for_side_that("is in check and has no legal move (checkmate)"),
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn a_side_in_check_must_escape_or_lose() {
        let rules = "
            board.size = [3, 4]
            pieces = { king = { royal = true }, rook = {} }
            setup.first = { king = 'a2', rook = 'c1' }
            setup.second = { king = 'a4' }
            rules.check = {}
        ";
        let game = start(rules);
        assert_eq!(game.after("c1c3").moves(""), "a4b4");
        assert_eq!(game.after("c1c4").result(), "1-0");
    }

    #[test]
    fn needs_a_royal_piece() {
        let rules = "
            board.size = [3, 3]
            pieces = { king = {} }
            setup.both = { king = 'a1' }
            rules.check = {}
        ";
        assert_eq!(problems(rules), "no piece is royal");
    }
}
