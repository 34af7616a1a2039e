use super::prelude::*;
use itertools::Itertools;

settings! {
    /// A piece that has just made a double step may be captured as if it had stopped half way.
    pub struct EnPassant {
        /// The pieces that may capture in this way.
        #[schemars(title = "Captured by")]
        by: Pieces = List::of("pawn"),
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Pawn Race"

[pieces]
pawn = {}

[setup.both]
pawn = "rank 2"

[rules]
double-step = { pieces = "pawn", from = "rank 2" }
en-passant = { by = "pawn" }
goal = { on = "last rank" }
no-move = { result = "loss" }
"#;

impl Card for EnPassant {
    fn about() -> About {
        About { title: "En passant", group: Group::Capturing, pass: Pass::Derive, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> EnPassant {
        game.need("double-step");
        EnPassant { by: List::of(game.stand_in_for("pawn")) }
    }

    fn lower(&self, build: &mut Build) {
        let is_rush = |offer: &Offer| offer.role == Role::Rush;
        let rushes: Vec<Offer> = build.offers.iter().filter(|it| is_rush(it)).cloned().collect();
        if rushes.is_empty() && !build.is_incomplete("rules") && !build.is_incomplete("pieces") {
            return build.complain(
                "no piece has a move that can be caught in passing",
                "Add a `double-step` card, or remove this one.",
            );
        }
        let name = "just passed".to_owned();
        let mark = build.new_mark(MarkInfo { name, lasts: Lasts::OneStep, ..MarkInfo::default() });
        let (passed, passer) = (Set::Marked(mark) & Set::Empty, Set::Marked(mark) & Set::Enemy);
        let directions: Vec<_> =
            rushes.iter().flat_map(Offer::ways).map(|it| it.legs[0].direction).unique().collect();
        if directions.len() == 1 {
            let beyond = Set::Opponent(Box::new(shifted(passed.clone(), &directions)));
            build.core.marks[mark.index()].implies = Some(beyond & Set::Enemy);
        }

        let mut threats = Vec::new();
        for kind in build.kinds_or_all(&self.by) {
            let plain = build.plain_ways(kind);
            let ways = Landing::Enemy.select(&plain, &passed);
            if ways.is_empty() {
                if !build.is_incomplete("pieces") {
                    let message = format!("the {} has no move that captures", build.name(kind));
                    build.complain_of("by", message, "Name another piece.");
                }
                continue;
            }
            let from = Box::new(Set::Own & Set::Kinds(vec![kind]));
            let reach = Set::Reach { from, ways: Landing::Enemy.select(&plain, &Set::Empty) };
            threats.push(any(Set::Path & Set::Opponent(Box::new(reach))));
            let mut capture = Offer::travel(build.rule, Role::Special, kind, ways);
            if build.overlap(capture.ways(), &Landing::Empty.only(&build.all_ways(kind))) {
                capture.action.written = "{from}{to}ep".to_owned();
            }
            capture.action.when = any(passer.clone());
            capture.action.before.push(build.effect(passer.clone(), Verb::Remove));
            capture.takes = Takes::Always;
            build.offers.push(capture);
        }
        // A right that nobody could use would make equal positions differ.
        let expose =
            Effect { when: one_of(threats), ..build.effect(Set::Path | Set::To, Verb::Mark(mark)) };
        build
            .piece_steps()
            .filter(|it| is_rush(it))
            .for_each(|rush| rush.action.after.push(expose.clone()));
    }

    fn english(&self, words: &Words) -> String {
        format!(
            "En passant: on the move right after a double step, an enemy {} may capture the piece \
             that made it by moving to the {} that it passed over, as if it had stopped there.",
            words.piece(&self.by),
            words.cell()
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn the_chance_lasts_one_move() {
        let rules = "
            board.size = [3, 6]
            pieces = { pawn = {} }
            setup.first = { pawn = ['a2', 'c1'] }
            setup.second = { pawn = ['b4', 'c6'] }
            rules.double-step = {}
            rules.en-passant = {}
        ";
        let game = start(rules);
        assert_eq!(game.after("a2a4 b4a3").pieces(), "Pc1 pa3 pc6");
        assert_eq!(game.after("a2a4 c6c5 c1c2").moves("b4"), "b4b3");
    }

    #[test]
    fn needs_a_double_step() {
        let rules = "
            board.size = [3, 6]
            pieces = { pawn = {} }
            setup.both = { pawn = 'a2' }
            rules.en-passant = {}
        ";
        assert_eq!(problems(rules), "no piece has a move that can be caught in passing");
    }
}
