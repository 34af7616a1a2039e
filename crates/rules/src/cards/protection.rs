use super::prelude::*;

settings! {
    /// A side's pieces next to one of its protectors cannot be captured.
    pub struct Protection {
        /// The pieces that protect their neighbours. They are never protected themselves.
        #[schemars(title = "Protectors")]
        pieces: Pieces = List::of("guard"),
        /// The directions in which they do.
        #[schemars(title = "Directions")]
        toward: List<Heading> = List::of(Heading::All),
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Chess with Guardian Rooks"
extends = "chess"

[rules]
protection = { pieces = "rook", toward = "diagonal" }
"#;

impl Card for Protection {
    fn about() -> About {
        About { title: "Protection", group: Group::Capturing, pass: Pass::Define, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Protection {
        game.need_movers();
        let pieces = List(Vec::from_iter(game.commoners().pop()));
        Protection { pieces, ..Protection::default() }
    }

    fn lower(&self, build: &mut Build) {
        let protectors = build.kinds_or_all(&self.pieces);
        if protectors == build.kinds_or_all(&Pieces::default()) && !build.is_incomplete("pieces") {
            let message = "every piece is a protector, so none can be protected";
            build.complain_of("pieces", message, "Name only some, or add another kind of piece.");
        }
        let safe = build.beside_enemy(&self.pieces, &self.toward) & !Set::Kinds(protectors);
        build.shield(build.kinds_where(|_| true), safe);
    }

    fn english(&self, words: &Words) -> String {
        let protector = words.a_piece(&self.pieces);
        format!(
            "{} protects every piece of its own side one step from it {}, unless that is itself \
             {protector}. A protected piece cannot be captured{}.",
            capital(&protector),
            words.toward(&self.toward),
            if words.has_check() { " or checked" } else { "" }
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn the_protector_must_be_taken_first() {
        let rules = "
            board.size = [3, 2]
            pieces = { king = {}, wazir = {} }
            setup = { first.king = 'b1', second = { king = 'a2', wazir = ['b2', 'c2'] } }
            rules.protection = { pieces = 'wazir' }
        ";
        assert_eq!(start(rules).moves(""), "b1a1 b1b2 b1c1 b1c2");
    }
}
