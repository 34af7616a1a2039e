use super::prelude::*;

settings! {
    /// The game ends when a piece reaches certain cells.
    pub struct Goal {
        /// The pieces that count. Without it, all.
        pieces: Pieces,
        /// The cells to reach.
        #[schemars(title = "Cells to reach")]
        on: Cells = List::of("last rank"),
        /// Whether a piece counts only while no enemy piece could capture it.
        #[schemars(title = "Only when safe")]
        safe: bool,
        /// Whether the second side may answer the first side's arrival, and draw by arriving too.
        #[schemars(title = "The second side may reply")]
        last_reply: bool,
        /// The result for the side that gets there.
        result: Outcome = Outcome::Win,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "King of the Hill"
extends = "chess"
remove = "rules.dead-position"

[board.zones]
hill = { cells = "d4-e5" }

[rules]
goal = { pieces = "king", on = "hill" }

[appearance]
shaded = "hill"
"#;

impl Card for Goal {
    fn about() -> About {
        About {
            title: "Reaching the goal",
            group: Group::Ending,
            pass: Pass::End,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> Goal {
        game.need_movers();
        Goal { pieces: game.royals(), ..Goal::default() }
    }

    fn lower(&self, build: &mut Build) {
        let mut arrived = build.own(&self.pieces) & build.cells(&self.on);
        if self.safe {
            narrow(&mut arrived, !Set::Attacked);
        }
        if self.last_reply {
            let is_there = any(arrived.clone());
            let is_level = for_opponent(is_there.clone());
            build.end(Trigger::Always, all_of([is_there.clone(), is_level.clone()]), Verdict::Draw);
            let can_answer = [
                Condition::Side(Side::Second),
                Condition::ToMove,
                Condition::Could(is_there.into()),
            ];
            let is_final = all_of([!is_level, !for_opponent(all_of(can_answer))]);
            narrow(&mut arrived, only_if(is_final));
        }
        let verdict = self.result.verdict(build);
        build.end(Trigger::Always, any(arrived), verdict);
    }

    fn english(&self, words: &Words) -> String {
        let (piece, cells) = (words.a_piece(&self.pieces), words.within(&self.on));
        let safety = if self.safe { ", where no enemy piece could capture it," } else { "" };
        let rule = self.result.for_side_that(&format!("has {piece} {cells}{safety}"));
        match self.last_reply {
            true => format!(
                "{rule} If {} there first, and {} can get there with its next move, it may try: \
                 when both are there, the game is drawn.",
                words.core.side_doing(Side::First, "gets", "get"),
                words.side(Side::Second)
            ),
            false => rule,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn each_side_aims_for_its_own_far_rank() {
        let rules = "
            board.size = [2, 3]
            pieces = { lance = {} }
            setup.first = { lance = 'a1' }
            setup.second = { lance = 'b3' }
            rules.goal = {}
        ";
        let game = start(rules);
        assert_eq!(game.after("a1a3").result(), "1-0");
        assert_eq!(game.after("a1a2 b3b1").result(), "0-1");
    }

    #[test]
    fn a_safe_goal_waits_until_the_attack_is_gone() {
        let rules = "
            board.size = [3, 3]
            pieces = { king = {}, rook = {} }
            setup = { first.king = 'a2', second.rook = 'c3' }
            rules.goal = { pieces = 'king', safe = true }
        ";
        let arrived = start(rules).after("a2a3");
        assert_eq!(["", "c3b3", "c3c2"].map(|it| arrived.after(it).result()), ["*", "*", "1-0"]);
    }

    #[test]
    fn only_the_second_side_replies_and_only_if_it_can_arrive() {
        let rules = "
            board = { size = [3, 3], zones.top.cells = 'rank 3' }
            pieces = { wazir = {} }
            setup = { first.wazir = 'a2', second.wazir = 'c2' }
            rules.goal = { on = 'top', last-reply = true }
        ";
        let results = ["a2a3", "a2a3 c2c3", "a2a3 c2b2", "a2b2 c2c3", "a2b2 c2c1 b2b3"]
            .map(|moves| start(rules).after(moves).result());
        assert_eq!(results, ["*", "1/2-1/2", "1-0", "0-1", "1-0"]);
    }
}
