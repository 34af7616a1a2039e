use super::prelude::*;

settings! {
    /// The game ends after a long run of moves with no capture.
    pub struct NoProgress {
        /// The length of the run, in moves by each side.
        #[schemars(range(min = 1, max = limits::GAME_LENGTH / 2))]
        #[schemars(title = "Moves each")]
        moves: u16 = 50,
        /// Pieces whose moves restart the count, as a capture does.
        #[schemars(extend("x-essential" = false))]
        restarted_by: Pieces,
        /// The result for the side that made the run's last move.
        result: Outcome = Outcome::Draw,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Impatient Draughts"
extends = "draughts"

[rules]
no-progress = { moves = 10, restarted-by = "man" }
"#;

impl Card for NoProgress {
    fn about() -> About {
        About { title: "No progress", group: Group::Limits, pass: Pass::End, example: EXAMPLE }
    }

    fn lower(&self, build: &mut Build) {
        let kinds = build.kinds(&self.restarted_by);
        for offer in build.piece_steps() {
            offer.action.progress |= offer.action.kind().is_some_and(|kind| kinds.contains(&kind));
        }
        let verdict = self.result.verdict(build);
        build.end(Trigger::NoProgress(2 * u32::from(self.moves)), Condition::Always, verdict);
    }

    fn english(&self, words: &Words) -> String {
        let mut absent = vec!["no capture".to_owned()];
        absent.extend(words.has_drops().then(|| "no drop".to_owned()));
        if !self.restarted_by.is_empty() {
            absent.push(format!("no move by {}", words.a_piece(&self.restarted_by)));
        }
        let absent = and_list(absent);
        format!(
            "After {} by each side with {absent}, {}.",
            count_of(self.moves, "move"),
            self.result.clause("the side that moved last")
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn some_pieces_restart_the_count() {
        let rules = "
            board.size = [2, 6]
            pieces = { wazir = {}, pawn = {} }
            setup.both = { wazir = 'a1', pawn = 'b1' }
            rules.no-progress = { moves = 1, restarted-by = 'pawn' }
        ";
        let game = start(rules);
        assert_eq!(game.after("a1a2 a6a5").result(), "1/2-1/2");
        assert_eq!(game.after("a1a2 b6b5 a2a1").result(), "*");
    }
}
