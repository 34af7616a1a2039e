use super::prelude::*;

settings! {
    /// A lone piece that has just captured a lone piece may not be captured back at once.
    pub struct Ko {}
}

const EXAMPLE: &str = r#"
format = 1
name = "Go 5x5"
extends = "go-9x9"
remove = "appearance.dots"

[board]
size = [5, 5]

[rules]
ko = {}
"#;

impl Card for Ko {
    fn about() -> About {
        About { title: "Ko", group: Group::Capturing, pass: Pass::Restrict, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Ko {
        game.need_placing();
        if !game.has("flanking") {
            game.need("enclosure");
        }
        Ko {}
    }

    fn lower(&self, build: &mut Build) {
        let name = "ko".to_owned();
        let barred =
            build.new_mark(MarkInfo { name, lasts: Lasts::OneStep, ..MarkInfo::default() });
        let around = shifted(Set::To, &build.adjacency());
        let when = all_of([
            any(Set::Taken),
            !at_least(cells_in(Set::Taken), 2),
            !any(around & !Set::Enemy & !Set::Taken),
        ]);
        let bar = Effect { when, ..build.effect(Set::Taken, Verb::Mark(barred)) };
        let kinds = build.kinds_where(|_| true);
        for offer in build.placements(&kinds) {
            offer.confine(!Set::Marked(barred));
            offer.action.after.push(bar.clone());
        }
    }

    fn english(&self, words: &Words) -> String {
        let (piece, cell) = (words.piece(&Pieces::default()), words.cell());
        format!(
            "Ko: when a new {piece} captures exactly one {piece} and all its other neighbours are \
             enemies, the other side may not play on the emptied {cell} on its very next move."
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn the_recapture_must_wait_a_move() {
        let rules = "
            board.size = [7, 1]
            pieces = { stone = {} }
            setup.first = { stone = 'a1' }
            setup.second = { stone = ['b1', 'd1'] }
            rules.placement = {}
            rules.enclosure = {}
            rules.ko = {}
        ";
        let game = start(rules);
        assert_eq!(game.after("c1").pieces(), "Sa1 Sc1 sd1");
        assert_eq!(game.after("c1").moves("b"), "");
        assert_eq!(game.after("c1 e1 g1").moves("b"), "b1");
    }
}
