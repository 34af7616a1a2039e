use super::prelude::*;
use indexmap::IndexMap;

settings! {
    /// Some pieces may capture only certain kinds, as in rock, paper, scissors.
    pub struct Prey {
        /// For each piece that is limited, what it may capture.
        #[schemars(extend("x-essential" = true))]
        #[schemars(title = "May take only")]
        takes: IndexMap<String, Pieces>,
        /// For each piece that is limited, what it may not capture.
        #[schemars(title = "May not take")]
        spares: IndexMap<String, Pieces>,
        /// Cells where a side may capture any enemy piece with any of its own.
        traps: Cells,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Rock, Paper, Scissors"

[board]
size = [6, 6]

[pieces]
rock = { like = "king" }
paper = { like = "king" }
scissors = { like = "king", plural = "scissors" }

[setup.both]
rock = ["a1", "d1"]
paper = ["b1", "e1"]
scissors = ["c1", "f1"]

[rules]
prey = { takes = { rock = "scissors", scissors = "paper", paper = "rock" } }
goal = { on = "last rank" }
no-progress = { moves = 30 }
"#;

impl Card for Prey {
    fn about() -> About {
        About {
            title: "Who takes whom",
            group: Group::Capturing,
            pass: Pass::Define,
            example: EXAMPLE,
        }
    }

    fn suited(game: &mut Fitting) -> Prey {
        game.need_movers();
        let piece = game.stand_in_for("pawn");
        Prey { takes: [(piece.0.clone(), List::of(piece))].into(), ..Prey::default() }
    }

    fn lower(&self, build: &mut Build) {
        if self.takes.is_empty() && self.spares.is_empty() {
            let fix = "Under `takes`, name a piece and what it may capture.";
            build.complain("no piece is limited in what it takes", fix);
        }
        let untrapped = !build.cells_or_none(&self.traps);
        for (table, lists_the_safe) in [(&self.takes, false), (&self.spares, true)] {
            for (name, listed) in table {
                let (hunter, listed) = (build.kind(&name.as_str().into()), build.kinds(listed));
                let mut safe = build.kinds_or_all(&Pieces::default());
                safe.retain(|kind| listed.contains(kind) == lists_the_safe);
                if let Some(hunter) = hunter.filter(|_| !safe.is_empty()) {
                    build.shield(vec![hunter], Set::Kinds(safe) & untrapped.clone());
                }
            }
        }
    }

    fn english(&self, words: &Words) -> String {
        let hunter = |name: &str| capital(&words.a_piece(&List::of(name)));
        let takes = self.takes.iter().map(|(name, prey)| match prey.is_empty() {
            true => format!("{} cannot capture.", hunter(name)),
            false => format!("{} may capture only {}.", hunter(name), words.a_piece(prey)),
        });
        let spares = self.spares.iter().filter(|(_, safe)| !safe.is_empty());
        let spares = spares.map(|(name, safe)| {
            format!("{} may not capture {}.", hunter(name), words.a_piece(safe))
        });
        let traps = (!self.traps.is_empty()).then(|| {
            let traps = words.within(&self.traps);
            format!("These limits are lifted when a side captures a piece that stands {traps}.")
        });
        Vec::from_iter(takes.chain(spares).chain(traps)).join(" ")
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    const BETWEEN_TWO: &str = "
        board.size = [5, 1]
        pieces = { wazir = {}, rook = {} }
        setup = { first.wazir = 'c1', second = { wazir = 'b1', rook = 'd1' } }
        rules.prey.takes.wazir = 'wazir'
    ";

    #[test]
    fn it_limits_landing_and_jumping_except_in_a_trap() {
        let with = |more: &str| start(&format!("{BETWEEN_TWO}{more}")).moves("");
        assert_eq!(with(""), "c1b1");
        assert_eq!(with("rules.jump-capture = {}"), "c1a1 c1b1");
        assert_eq!(with("rules.prey.spares.wazir = 'wazir'"), "");
        assert_eq!(with("rules.prey.traps = 'd1'"), "c1b1 c1d1");
    }

    #[test]
    fn it_limits_captures_by_effect_and_by_choice() {
        let rules = "
            board.size = [3, 2]
            pieces = { wazir = {}, rook = {} }
            setup = { first.wazir = ['b2', 'a2'], second = { wazir = 'a1', rook = 'c1' } }
            rules.prey.takes.wazir = 'wazir'
        ";
        let infected = start(&format!("{rules}rules.infection = {{}}")).after("b2b1");
        assert_eq!(infected.pieces(), "Wa1 Wb1 rc1 Wa2");
        assert_eq!(start(&format!("{rules}rules.mills.length = 2")).moves("b2b1"), "b2b1xa1");
    }

    #[test]
    fn a_pawn_that_may_not_take_pawns_cannot_take_en_passant() {
        let rules = "
            board.size = [2, 6]
            pieces = { pawn = {}, rook = {} }
            setup = { first.pawn = 'a2', second.pawn = 'b4' }
            rules = { double-step = {}, en-passant = {}, prey.takes.pawn = 'rook' }
        ";
        assert_eq!(start(rules).after("a2a4").moves(""), "b4b3");
    }
}
