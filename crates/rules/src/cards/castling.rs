use super::prelude::*;
use crate::layout::{Layout, file_letter, read_file};
use crate::problem::Complaint;
use itertools::Itertools;

settings! {
    /// A king and the furthest partner on either side of it, neither of which has moved, pass each
    /// other along their rank in one move.
    pub struct Castling {
        /// The piece that castles. A side may start with at most one.
        #[schemars(title = "Piece that castles")]
        king: PieceName = "king".into(),
        /// The piece that it castles with, which lands next to it on the inner side.
        #[schemars(title = "Castles with")]
        partner: PieceName = "rook".into(),
        /// The file that the king lands on when it goes toward file a.
        #[schemars(title = "Lands on, going left")]
        #[schemars(extend("x-holds" = "file"))]
        left_file: String = "c".into(),
        /// The file that it lands on when it goes the other way. Without it, the last but one.
        #[schemars(title = "Lands on, going right")]
        #[schemars(extend("x-holds" = "file"))]
        right_file: Option<String>,
    }
}

const EXAMPLE: &str = r#"
format = 1
name = "Kings, Rooks and Pawns"
extends = "chess"
remove = ["setup.both.knight", "setup.both.bishop", "setup.both.queen"]

[rules]
castling = { king = "king", partner = "rook" }
"#;

impl Card for Castling {
    fn about() -> About {
        About { title: "Castling", group: Group::Moving, pass: Pass::Offer, example: EXAMPLE }
    }

    fn suited(game: &mut Fitting) -> Castling {
        let mut card = Castling::default();
        card.king = game.royals().first().cloned().unwrap_or(card.king);
        let Some(&home) = game.starts(&card.king.0).first() else { return card };
        let [file, rank] = game.layout.place(home);
        let distance = |name: &PieceName| {
            let places = game.starts(&name.0).into_iter().map(|cell| game.layout.place(cell));
            places.filter(|place| place[1] == rank).map(|place| place[0].abs_diff(file)).max()
        };
        if distance(&card.partner).is_none() {
            card.partner =
                game.commoners().into_iter().max_by_key(distance).unwrap_or(card.partner);
        }
        // The king has to leave its file.
        if file == 2 {
            card.left_file = "b".into();
        }
        if file == game.layout.size[0] - 2 {
            card.right_file = Some(file_letter(file + 1).into());
        }
        card
    }

    fn lower(&self, build: &mut Build) {
        let (Some(king), Some(partner)) = (build.kind(&self.king), build.kind(&self.partner))
        else {
            return;
        };
        let castles = match self.castles(build.layout, &build.core.setup, king, partner) {
            Ok(castles) => castles,
            Err(_) if build.is_incomplete("setup") => return,
            Err(Complaint { message, fix }) => return build.complain(message, fix),
        };
        let letters: Vec<_> =
            castles.iter().map(|castle| (castle.partner[0], castle.letter())).collect();
        let start = letters.iter().map(|&(cell, _)| cell).sorted().collect();
        let name = "may castle".to_owned();
        let right = build.new_mark(MarkInfo {
            bars_repeats: None,
            name,
            lasts: Lasts::UntilTouched,
            start,
            letters,
            ..MarkInfo::default()
        });
        for wing in WINGS {
            let castles: Vec<&Castle> =
                castles.iter().filter(|castle| castle.wing == wing).collect();
            if castles.is_empty() {
                continue;
            }
            let offer = offer_for(build, king, right, &castles);
            if !build.overlap(offer.ways(), &Landing::Empty.only(&build.plain_ways(king))) {
                build.offers.push(offer);
                continue;
            }
            // A king's step would be written the same, so this is written as taking the partner.
            for castle in castles {
                let mut offer = offer.clone();
                demand(&mut offer.action.when, Condition::Side(castle.side));
                offer.action.written = [castle.king[0], castle.partner[0]]
                    .map(|cell| build.layout.name(cell))
                    .concat();
                build.offers.push(offer);
            }
        }
        let partners =
            zone_of(build, &castles.iter().collect_vec(), |castle| vec![castle.partner[0]]);
        let home = zone_of(build, &castles.iter().collect_vec(), |castle| vec![castle.king[0]]);
        let forfeit = build.effect(partners.clone(), Verb::Unmark(right));
        build.later(Pass::Finish, move |build| {
            if can_be_taken(build, king) {
                let for_both_sides = |set: Set| set.clone() | Set::Opponent(Box::new(set));
                let when = any(Set::Taken & for_both_sides(home.clone()));
                let lost = Set::If { when: any(Set::Taken & home).into(), then: partners.into() };
                let cells = Set::Marked(right) & for_both_sides(lost);
                let effect = Effect { when, ..build.effect(cells, Verb::Unmark(right)) };
                build.core.turn.closing.push(effect);
            }
        });
        build.later(Pass::Restrict, move |build| {
            for offer in build.piece_steps().filter(|offer| offer.moves_one_of(&[king])) {
                offer.action.after.push(forfeit.clone());
            }
        });
    }

    fn english(&self, words: &Words) -> String {
        let (king, partner) = (words.name(&self.king), words.name(&self.partner));
        let [king_kind, partner_kind] = [&self.king, &self.partner].map(|name| words.kind(name));
        let castles = self
            .castles(words.layout, &words.core.setup, king_kind, partner_kind)
            .unwrap_or_default();
        let trip = |[from, to]: [Cell; 2]| {
            format!("{}-{}", words.layout.name(from), words.layout.name(to))
        };
        let choices = Side::BOTH.into_iter().filter_map(|side| {
            let own = castles.iter().filter(|castle| castle.side == side);
            let trips = own
                .map(|it| format!("{king} {} with {partner} {}", trip(it.king), trip(it.partner)))
                .join(", or ");
            (!trips.is_empty()).then(|| format!("{} may play {trips}.", words.side(side)))
        });
        let safety = if words.has_check() {
            format!(", and the {king} may not castle out of, through or into check")
        } else {
            String::new()
        };
        format!(
            "Castling moves the {king} and {} at once, if neither has moved before. {} Every {} \
             that either piece crosses or lands on must be free of other pieces{safety}.",
            words.a_piece(&List::of(self.partner.clone())),
            choices.format(" "),
            words.cell(),
        )
    }
}

/// Check guards a royal piece only from being landed on by the first step of the very next move.
fn can_be_taken(build: &Build, king: Kind) -> bool {
    let is_guarded = build.check.is_some()
        && build.check_excuses.is_empty()
        && build.royal_kinds().contains(&king);
    let is_threat = |effect: &Effect| {
        let is_of_others = |set: &&Set| matches!(set, Set::Kinds(kinds) if !kinds.contains(&king));
        effect.verbs.iter().any(Verb::captures)
            && !effect.cells.conjuncts().iter().any(is_of_others)
    };
    let has_threat = |offer: &Offer| {
        // A special move takes only a piece that it lands on, or one that has just rushed past.
        let is_aimed = |effect: &&Effect| offer.role == Role::Special || effect.cells == Set::To;
        let before = offer.action.before.iter().filter(|effect| !is_aimed(effect));
        before.chain(&offer.action.after).any(is_threat) || !offer.is_first_step()
    };
    !is_guarded
        || build.offers.iter().any(has_threat)
        || build.core.turn.closing.iter().any(is_threat)
        || build.verbs().any(|verb| *verb == Verb::MoveAgain)
}

/// Toward the last file, and toward the first.
const WINGS: [i32; 2] = [1, -1];

/// One side's castling on one wing.
struct Castle {
    side: Side,
    wing: i32,
    /// Where each piece starts and lands.
    king: [Cell; 2],
    partner: [Cell; 2],
}

impl Castle {
    fn letter(&self) -> char {
        [['K', 'Q'], ['k', 'q']][self.side.index()][usize::from(self.wing < 0)]
    }
}

impl Castling {
    fn castles(
        &self,
        layout: &Layout,
        setup: &Setup,
        king: Kind,
        partner: Kind,
    ) -> Result<Vec<Castle>, Complaint> {
        if layout.shape != Shape::Squares {
            return Err(Complaint::new("castling needs a board of squares", "Remove this card."));
        }
        let mut castles = Vec::new();
        for (side, wing) in Side::BOTH.into_iter().cartesian_product(WINGS) {
            let cells_of = |kind| {
                let pieces =
                    setup.pieces.iter().filter(move |it| it.1 == Piece { kind, owner: Some(side) });
                pieces.map(|&(cell, _)| cell)
            };
            let Ok(start) = cells_of(king).at_most_one() else {
                let message = format!("a side starts with more than one `{}`", self.king.0);
                return Err(Complaint::new(
                    message,
                    "Castle with a piece that each side has one of.",
                ));
            };
            let Some(start) = start else { continue };
            let [file, rank] = layout.place(start);
            let distance = |&cell: &Cell| (layout.place(cell)[0] - file) * wing;
            let on_wing =
                cells_of(partner).filter(|it| layout.place(*it)[1] == rank && distance(it) > 0);
            let Some(partner) = on_wing.max_by_key(distance) else { continue };
            let landing = match (wing < 0, &self.right_file) {
                (true, _) => read_file(&self.left_file.to_lowercase()),
                (false, Some(letter)) => read_file(&letter.to_lowercase()),
                (false, None) => Some(layout.size[0] - 2),
            };
            let on_rank =
                |offset| layout.cell_at([landing.filter(|&it| it != file)? + offset, rank]);
            let (Some(king_to), Some(partner_to)) = (on_rank(0), on_rank(-wing)) else {
                let key = if wing < 0 { "left-file" } else { "right-file" };
                let message =
                    format!("the king on {} cannot castle to its `{key}`", layout.name(start));
                let fix = format!(
                    "Set `{key}` to the letter of another file, with a cell beside it for the \
                     partner."
                );
                return Err(Complaint::new(message, fix));
            };
            castles.push(Castle {
                side,
                wing,
                king: [start, king_to],
                partner: [partner, partner_to],
            });
        }
        if castles.is_empty() {
            let message =
                format!("no `{}` starts on the same rank as its `{}`", self.partner.0, self.king.0);
            return Err(Complaint::new(message, "Change the setup, or remove this card."));
        }
        Ok(castles)
    }
}

/// The cells of a trip along a rank, with both ends. Cells are numbered along ranks.
fn span([from, to]: [Cell; 2]) -> impl Iterator<Item = Cell> {
    (from.0.min(to.0)..=from.0.max(to.0)).map(Cell)
}

fn zone_of(build: &mut Build, castles: &[&Castle], cells: impl Fn(&Castle) -> Vec<Cell>) -> Set {
    build.zone(
        Side::BOTH.map(|side| {
            castles.iter().filter(|it| it.side == side).flat_map(|it| cells(it)).collect()
        }),
    )
}

fn offer_for(build: &mut Build, king: Kind, right: Mark, castles: &[&Castle]) -> Offer {
    let mut zone = |cells: fn(&Castle) -> Vec<Cell>| zone_of(build, castles, cells);
    let [from, to] = [zone(|it| vec![it.king[0]]), zone(|it| vec![it.king[1]])];
    let [partner, partner_to] = [zone(|it| vec![it.partner[0]]), zone(|it| vec![it.partner[1]])];
    let crossed = zone(|it| span(it.king).filter(|&cell| cell != it.king[1]).collect());
    let needed = zone(|it| {
        let both = span(it.king).chain(span(it.partner)).unique();
        both.filter(|&cell| cell != it.king[0] && cell != it.partner[0]).collect()
    });
    let displaces_partner = castles.iter().any(|castle| castle.king[1] == castle.partner[0]);
    let to = if displaces_partner { to } else { to & Set::Empty };
    let mut offer =
        Offer::travel(build.rule, Role::Special, king, vec![Way { from, legs: Vec::new(), to }]);
    offer.action.when =
        all_of([!any(needed & !Set::Empty), any(Set::Marked(right) & partner.clone())]);
    if castles.iter().any(|castle| castle.partner[0] != castle.partner[1]) {
        offer.action.before.push(build.effect(partner, Verb::MoveTo(partner_to)));
    }
    if let Deed::Travel { tested_on, .. } = &mut offer.action.does {
        *tested_on = Some(crossed);
    }
    offer
}

#[cfg(test)]
mod tests {
    use crate::cards::trial::*;

    #[test]
    fn both_pieces_move_and_the_right_can_be_lost() {
        let rules = "
            board.size = [8, 3]
            pieces = { king = { royal = true }, rook = {} }
            setup.first = { king = 'e1', rook = ['a1', 'h1'] }
            setup.second = { king = 'e3' }
            rules.castling = {}
        ";
        let game = start(rules);
        assert_eq!(game.after("e1g1").pieces(), "Ra1 Rf1 Kg1 ke3");
        assert_eq!(game.after("e1c1").pieces(), "Kc1 Rd1 Rh1 ke3");
        assert_eq!(game.after("h1h2 e3d3 h2h1 d3e3").moves("e1g"), "");
        assert_eq!(game.after("h1h2 e3d3 h2h1 d3e3").moves("e1c"), "e1c1");
        assert_eq!(game.after("e1f1 e3d3 f1e1 d3e3").moves("e1c"), "");
    }

    #[test]
    fn the_right_goes_with_a_king_that_is_taken() {
        let rules = "
            board.size = [5, 2]
            pieces = { king = {}, rook = {} }
            setup.both = { king = 'c1', rook = 'e1' }
            setup.first = { rook = 'a2' }
            rules.castling = {}
        ";
        let game = start(rules);
        assert_eq!(game.after("a2b2").position(), "1Rk1r/2K1R b Kk - 1 1");
        assert_eq!(game.after("a2c2").position(), "2R1r/2K1R b K - 0 1");
    }

    #[test]
    fn the_king_may_not_cross_an_attacked_cell() {
        let rules = "
            board.size = [8, 4]
            pieces = { king = { royal = true }, rook = {} }
            setup.first = { king = 'e1', rook = ['a1', 'h1'] }
            setup.second = { rook = ['b4', 'f4'] }
            rules.castling = {}
            rules.check = {}
        ";
        let game = start(rules);
        assert_eq!(game.moves("e1g"), "");
        assert_eq!(game.moves("e1c"), "e1c1");
    }

    #[test]
    fn it_is_written_apart_from_a_step_to_the_same_cell() {
        let rules = "
            board.size = [5, 3]
            pieces = { king = {}, rook = {} }
            setup.both = { king = 'c1', rook = 'e1' }
            rules.castling = {}
        ";
        let game = start(rules);
        assert_eq!(game.after("c1d1").pieces(), "Kd1 Re1 kc3 re3");
        assert_eq!(game.after("c1e1").pieces(), "Rc1 Kd1 kc3 re3");
    }
}
