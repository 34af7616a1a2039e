use super::prelude::*;
use crate::layout::{Mirror, Stride};
use itertools::Itertools;

settings! {
    /// Instead of its first move, the second side may take over the piece just placed, so the first
    /// side has to open fairly. The sides keep their colours. Where their goals differ, the piece
    /// moves to its mirror image.
    pub struct Swap {}
}

const WRITTEN: &str = "swap";

const EXAMPLE: &str = r#"
format = 1
name = "Four in a Row with the Swap"
extends = "four-in-a-row"

[rules]
swap = {}
"#;

impl Card for Swap {
    fn about() -> About {
        About { title: "Swap rule", group: Group::Turns, pass: Pass::Prefer, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Swap {
        game.need_something_to_play();
        Swap {}
    }

    fn lower(&self, build: &mut Build) {
        let counter = build.new_counter(WRITTEN, [0, 1]);
        let may_swap = at_least(Count::Counter(counter), 1);
        let lapse = build.effect(Set::All, Verb::SetCounter { counter, to: Count::Number(0) });
        build.core.turn.closing.push(Effect { when: may_swap.clone(), ..lapse });
        let openings = build.piece_steps().filter(|offer| offer.is_first_step());
        let priority = openings.map(|offer| offer.action.priority).min().unwrap_or(0);
        let action = Action {
            priority,
            when: all_of([Condition::Side(Side::Second), may_swap, !any(Set::Own)]),
            after: vec![build.effect(Set::To, Verb::Convert)],
            ..Action::new(build.rule, Deed::Pick(Set::Enemy), WRITTEN)
        };
        build.offers.push(Offer::new(Role::Extra, action));
        build.later(Pass::Finish, match_changing_seats);
    }

    fn english(&self, words: &Words) -> String {
        let piece = words.piece(&Pieces::default());
        let mut text = format!(
            "Instead of its first move, {} may swap: the {piece} just placed becomes its own",
            words.side(Side::Second)
        );
        if let Some((from, to)) = first_reflection(words.core) {
            let [from, to] = [from, to].map(|cell| words.layout.name(cell));
            text +=
                &format!(" and moves to the mirror-image {}, as {from} does to {to}", words.cell());
        }
        format!("{text}. Then {} again.", words.core.side_doing(Side::First, "moves", "move"))
    }
}

/// Makes taking over the piece the same as changing seats, or says why it cannot be.
fn match_changing_seats(build: &mut Build) {
    if ["board", "pieces", "setup", "rules"].iter().any(|key| build.is_incomplete(key)) {
        return;
    }
    let mirror = match unfit(build).map_or_else(|| mirror(build).ok_or(UNEQUAL), Err) {
        Ok(Mirror::Same) => return,
        Ok(mirror) => mirror,
        Err((message, fix)) => return build.complain(message, fix),
    };
    let image = shifted(Set::To, &[build.fixed_direction(Stride::Mirror(mirror))]);
    let (rule, reflect) = (build.rule, build.effect(Set::To, Verb::MoveTo(image)));
    for offer in build.offers.iter_mut().filter(|offer| offer.action.rule == rule) {
        offer.action.after.push(reflect.clone());
    }
}

type Reason = (&'static str, &'static str);

const UNEQUAL: Reason = (
    "the swap rule needs the two sides' rules to be mirror images",
    "Give the sides matching goals, zones and scores, or remove this card.",
);

fn unfit(build: &Build) -> Option<Reason> {
    let core = &build.core;
    let mut placements = build.offers.iter().filter_map(|offer| match offer.action.does {
        Deed::Place { owner, source, .. } => Some((owner, source)),
        _ => None,
    });
    let is_one_sided = |node: Node| {
        matches!(node, Node::Condition(Condition::Side(_)) | Node::Count(Count::BySide(_)))
    };
    if core.setup.pieces.iter().any(|(_, piece)| piece.owner.is_some())
        || placements.all_equal_value() != Ok((Owner::Own, Source::Supply))
    {
        Some((
            "the swap rule needs sides that start with nothing and place their own pieces from an \
             endless supply",
            "Empty the setup and use `placement` from the `supply`, or remove this card.",
        ))
    } else if build.file.rules.several_moves.as_ref().is_some_and(|card| card.first_turn > 1) {
        Some(("the swap rule needs a first turn of one move", "Set `first-turn` to 1."))
    } else {
        core.endings.mentions(is_one_sided).then_some(UNEQUAL)
    }
}

/// A mirror that keeps the board as it is and turns the first side's zones into the second's.
fn mirror(build: &Build) -> Option<Mirror> {
    let (core, layout) = (&build.core, build.layout);
    let fits = |&mirror: &Mirror| {
        let image = |cell| layout.image(mirror, cell);
        let zones = |side: Side| core.board.zones.iter().map(move |zone| &zone[side.index()]);
        let mirrored =
            zones(Side::First).map(|zone| zone.iter().copied().map(image).sorted().collect_vec());
        let second = zones(Side::Second).map(|zone| zone.iter().copied().map(Some).collect_vec());
        let pieces = &core.setup.pieces;
        layout.all().all(|cell| image(cell).is_some())
            && mirrored.sorted().dedup().eq(second.sorted().dedup())
            && pieces
                .iter()
                .all(|&(cell, it)| image(cell).is_some_and(|to| pieces.contains(&(to, it))))
    };
    // A piece that moves has a forward, which only facing the other way keeps.
    let mirrors: &[Mirror] = match build.offers.iter().any(|offer| offer.traveller().is_some()) {
        true => &[Mirror::Facing, Mirror::Same, Mirror::Diagonal],
        false => &[Mirror::Same, Mirror::Facing, Mirror::Diagonal],
    };
    mirrors.iter().copied().find(fits)
}

/// The first cell from which a swap moves the piece, and where to.
fn first_reflection(core: &Core) -> Option<(Cell, Cell)> {
    let swap = core.actions.iter().find(|action| action.written == WRITTEN)?;
    swap.effects().flat_map(|effect| &effect.verbs).find_map(|verb| {
        let Verb::MoveTo(Set::Shifted { directions, .. }) = verb else { return None };
        let [links, _] = &core.board.directions[directions.first()?.index()];
        (0..).map(Cell).zip(links).find_map(|(from, to)| Some((from, (*to)?)))
    })
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    const STONES: &str = "
        pieces = { stone = {} }
        rules.placement = {}
        rules.swap = {}
    ";

    fn with(more: &str) -> String {
        format!("{STONES}\n{more}")
    }

    #[test]
    fn the_chance_comes_once() {
        let game = start(&with("board.size = [3, 3]\nrules.passing.when = 'any-time'"));
        assert_eq!(game.moves("s"), "");
        assert_eq!(game.after("b1 swap c1").pieces(), "sb1 Sc1");
        for moves in ["b1 swap", "b1 swap c1", "b1 pass c1", "pass pass b1"] {
            assert_eq!(game.after(moves).moves("s"), "", "{moves}");
        }
    }

    #[test]
    fn the_piece_is_mirrored_where_the_sides_differ() {
        let hex = start(&with("board = { shape = 'hexes', size = [3, 3] }\nrules.connection = {}"));
        assert_eq!(hex.after("c1 swap").pieces(), "sa3");
        assert_eq!(hex.after("b2 swap").pieces(), "sb2");
        let halves = start(&with("board.size = [3, 3]\nrules.placement-zone = {}"));
        assert_eq!(halves.after("a1 swap").pieces(), "sa3");
    }

    #[test]
    fn it_takes_a_whole_turn() {
        let game = start(&with("board.size = [5, 1]\nrules.several-moves = {}"));
        assert_eq!(game.after("a1 swap b1 c1 d1").pieces(), "sa1 Sb1 Sc1 sd1");
    }

    #[test]
    fn it_is_refused_where_it_is_not_changing_seats() {
        let oblong = with("board = { shape = 'hexes', size = [3, 4] }\nrules.connection = {}");
        assert!(problems(&oblong).contains("mirror images"));
        assert!(problems(&with("setup.both.stone = 'a1'")).contains("start with nothing"));
        assert!(problems(&with("rules.several-moves.first-turn = 2")).contains("first turn"));
    }
}
