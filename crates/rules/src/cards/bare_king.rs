use super::prelude::*;

settings! {
    /// The game ends when a side has only royal pieces left. If both are bare, it is drawn.
    pub struct BareKing {
        /// Whether a bared side gets one more move when the other has just one piece left to lose.
        #[schemars(title = "A last move to draw level")]
        last_reply: bool,
        /// The result for the side that is bared.
        result: Outcome = Outcome::Loss,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Chess to the Bare King"
extends = "chess"
remove = "rules.dead-position"

[rules]
bare-king = { last-reply = true }
"#;

impl Card for BareKing {
    fn about() -> About {
        About { title: "Bare king", group: Group::Ending, pass: Pass::End, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> BareKing {
        game.need_movers();
        if game.royals().is_empty() {
            game.need("check");
        }
        BareKing::default()
    }

    fn lower(&self, build: &mut Build) {
        build.require_royals("Turn on `royal` for the piece that can be left bare.");
        let subjects = build.kinds_where(|piece| !piece.neutral && !piece.royal);
        let keeps = |count| build.has_at_least(count, Set::Own & !build.royals(), &subjects);
        let (is_bare, leads) = (!keeps(1), for_opponent(keeps(1)));
        let mut is_beaten = all_of([is_bare.clone(), leads.clone()]);
        if self.last_reply {
            demand(&mut is_beaten, one_of([!Condition::ToMove, for_opponent(keeps(2))]));
        }
        let verdict = self.result.verdict(build);
        build.end(Trigger::Always, is_beaten, verdict);
        build.end(Trigger::Always, all_of([is_bare, !leads]), Verdict::Draw);
    }

    fn english(&self, words: &Words) -> String {
        let royal = words.royal();
        let rule = self.result.for_side_that(&format!("has nothing left but its {royal}"));
        let reply = match self.last_reply {
            true => " It first gets one more move if the other side has just one piece to lose.",
            false => "",
        };
        format!("{rule}{reply} If both sides are left bare, the game is drawn.")
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    const RULES: &str = "
        board.size = [4, 3]
        pieces = { king = { royal = true }, rook = {} }
        setup.first = { king = 'a1', rook = 'c1' }
        setup.second = { king = 'd3', rook = 'c3' }
        rules.bare-king = { last-reply = true }
    ";

    #[test]
    fn the_last_reply_draws_only_by_baring_the_other_side() {
        let results = ["c1c3", "c1c3 d3c3", "c1c3 d3d2"].map(|it| start(RULES).after(it).result());
        assert_eq!(results, ["*", "1/2-1/2", "1-0"]);
    }

    #[test]
    fn there_is_no_reply_against_two_pieces_or_without_the_setting() {
        for (old, new) in [("'c1'", "['b1', 'c1']"), ("last-reply = true", "")] {
            assert_eq!(start(&RULES.replace(old, new)).after("c1c3").result(), "1-0");
        }
    }
}
