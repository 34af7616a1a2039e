//! The steps that actions offer, less those that the guard rules out.

use crate::action::{ActionCode, DeedCode, TravelCode};
use crate::attacks::Cover;
use crate::guard::{Safety, Trust};
use crate::step::Origin;
use crate::{Batch, Batches, Bits, Position, Rules, charge, tuned};
use boardwright_core::{Side, Source};

impl<const W: usize> Rules<W> {
    #[inline(always)]
    pub(crate) fn offer(
        &self,
        position: &Position<W>,
        actions: &[u16],
        wanted: impl Fn(usize) -> Bits<W>,
        out: &mut Batches<W>,
    ) {
        let side = position.side();
        let code = &self.sides[side.index()];
        // A lone action with no travel or doubt is most of the work in many games, so it skips the call.
        if let [index] = *actions
            && let action = &code.actions[usize::from(index)]
            && action.is_always_sure
        {
            let targets = self.targets(side, position, &action.deed, wanted(index.into()));
            return out.push(Batch::new(action.variant, Origin::cell(0), targets));
        }
        tuned(
            #[inline(always)]
            move || {
                charge::<W>(4 * actions.len() + 2 * position.pieces(side).count() as usize);
                let mut safety = Safety::ASSURED;
                if let (Some(guard), Some(enemy)) = (&code.guard, self.attack_table(side.other())) {
                    safety = guard.safety(enemy, position);
                }
                let (assured, Cover { allowed, sensitive }) =
                    (safety.doubtful.is_empty(), safety.cover);
                for &index in actions {
                    let action = &code.actions[usize::from(index)];
                    let mut pieces = action.pieces.cells(self, position);
                    let wanted = wanted(index.into());
                    if pieces.is_empty() || wanted.is_empty() || !action.when.holds(self, position)
                    {
                        continue;
                    }
                    // Most steps need no more thought than this.
                    if assured && action.doubtful.is_none() {
                        let special = action.special(pieces, sensitive);
                        self.push_plainly(
                            position,
                            action,
                            pieces ^ special,
                            wanted & allowed,
                            out,
                        );
                        if special.is_empty() {
                            continue;
                        }
                        pieces = special;
                    }
                    let safety =
                        if action.trust == Trust::Never { &Safety::UNKNOWN } else { &safety };
                    Offer { rules: self, position, action, safety, wanted }.push(pieces, out);
                }
            },
        );
    }

    /// Pushes an action's steps to the `open` cells, where none of its `pieces` is special.
    #[inline(always)]
    fn push_plainly(
        &self,
        position: &Position<W>,
        action: &ActionCode<W>,
        pieces: Bits<W>,
        open: Bits<W>,
        out: &mut Batches<W>,
    ) {
        match &action.deed {
            DeedCode::Travel(_) if pieces.is_empty() => {}
            DeedCode::Travel(travel) => travel.mover.each(
                self,
                position,
                pieces,
                open,
                #[inline(always)]
                |origin, targets| {
                    out.push(Batch::new(travel.usual, origin, targets));
                },
            ),
            deed => out.push(Batch::new(
                action.variant,
                Origin::cell(0),
                self.targets(position.side(), position, deed, open),
            )),
        }
    }

    /// Whether an action has any step at all, provisos and filters aside.
    pub(crate) fn has_step(&self, position: &Position<W>, action: &ActionCode<W>) -> bool {
        tuned(
            #[inline(always)]
            move || {
                let pieces = action.pieces.cells(self, position);
                if pieces.is_empty() || !action.when.holds(self, position) {
                    return false;
                }
                let DeedCode::Travel(travel) = &action.deed else {
                    return self.targets(position.side(), position, &action.deed, Bits::FULL).any();
                };
                let has_choice = |from: usize| {
                    let reach = travel.mover.reach(self, position, Bits::cell(from));
                    (0..travel.choices.len())
                        .any(|choice| travel.offering(choice, self, position, from, reach).any())
                };
                travel.mover.reach(self, position, pieces & !travel.choosy).any()
                    || (pieces & travel.choosy).into_iter().any(has_choice)
            },
        )
    }

    /// Those of the wanted cells where a side could land a piece if it were its turn, whatever
    /// priorities and filters say. Of its pieces on the board, only `movers` count.
    pub fn landings(
        &self,
        side: Side,
        position: &Position<W>,
        movers: Bits<W>,
        wanted: Bits<W>,
    ) -> Bits<W> {
        tuned(
            #[inline(always)]
            move || {
                let (code, mut landings) = (&self.sides[side.index()], Bits::NONE);
                for action in
                    code.real_openings.iter().map(|&index| &code.actions[usize::from(index)])
                {
                    landings |= match &action.deed {
                        _ if !action.when.holds(self, position) => continue,
                        DeedCode::Travel(travel) => travel.mover.reach(
                            self,
                            position,
                            action.pieces.among(self, position, movers),
                        ),
                        DeedCode::Place { .. } => {
                            self.targets(side, position, &action.deed, wanted)
                        }
                        DeedCode::Pick(_) | DeedCode::Pass => continue,
                    };
                }
                landings & wanted
            },
        )
    }

    /// The wanted targets of a deed that does not travel.
    #[inline(always)]
    fn targets(
        &self,
        side: Side,
        position: &Position<W>,
        deed: &DeedCode<W>,
        wanted: Bits<W>,
    ) -> Bits<W> {
        match deed {
            DeedCode::Place { piece, source: Source::Hand, .. }
                if position.in_hand(side, piece.kind()) == 0 =>
            {
                Bits::NONE
            }
            DeedCode::Place { on: cells, .. } | DeedCode::Pick(cells) => {
                cells.among(self, position, wanted)
            }
            DeedCode::Pass | DeedCode::Travel(_) => Bits::cell(0) & wanted,
        }
    }
}

impl<const W: usize> ActionCode<W> {
    /// The pieces that the guard must look at alone, or that may have a choice to make.
    #[inline(always)]
    fn special(&self, pieces: Bits<W>, sensitive: Bits<W>) -> Bits<W> {
        match &self.deed {
            DeedCode::Travel(travel) => pieces & (sensitive | travel.choosy),
            _ => Bits::NONE,
        }
    }
}

/// One action's steps in one position, where some need care.
#[derive(Clone, Copy)]
struct Offer<'a, const W: usize> {
    rules: &'a Rules<W>,
    position: &'a Position<W>,
    action: &'a ActionCode<W>,
    safety: &'a Safety<W>,
    wanted: Bits<W>,
}

impl<const W: usize> Offer<'_, W> {
    #[inline(always)]
    fn push(self, pieces: Bits<W>, out: &mut Batches<W>) {
        tuned(
            #[inline(always)]
            move || {
                let Offer { rules, position, action, safety, wanted } = self;
                let top = out.top();
                let doubtful = safety.doubtful
                    | match (&action.doubtful, &action.deed) {
                        (Some(landings), DeedCode::Pass) => {
                            Bits::FULL.only_if(!landings.is_never())
                        }
                        (Some(landings), _) => landings.among(rules, position, wanted),
                        (None, _) => Bits::NONE,
                    };
                let special = action.special(pieces, safety.cover.sensitive);
                let open = wanted & (safety.cover.allowed | doubtful);
                rules.push_plainly(position, action, pieces ^ special, open, out);
                if let DeedCode::Travel(travel) = &action.deed {
                    for from in special {
                        self.push_piece(travel, from, doubtful, out);
                    }
                }
                if doubtful.any() {
                    out.doubt(top, doubtful);
                }
            },
        );
    }

    #[inline(always)]
    fn push_piece(
        &self,
        travel: &TravelCode<W>,
        from: usize,
        doubtful: Bits<W>,
        out: &mut Batches<W>,
    ) {
        let Offer { rules, position, action, safety, wanted } = *self;
        let reach = travel.mover.reach_of(rules, position, from) & wanted;
        if reach.is_empty() {
            return;
        }
        let safe = match rules.attack_table(position.side().other()) {
            Some(enemy) if safety.cover.sensitive.has(from) => {
                safety.safe_targets(enemy, position, from, reach)
            }
            _ => reach & safety.cover.allowed,
        };
        let open = safe | (reach & doubtful);
        let excusable = reach & !open & safety.excusable;
        let origin = Origin::cell(from);
        let mut push = |variant, landings| {
            out.push(Batch::new(variant, origin, open & landings));
            if excusable.any() {
                out.push_doubtful(Batch::new(variant, origin, excusable & landings));
            }
        };
        if !travel.choosy.has(from) {
            return push(travel.usual, reach);
        }
        for choice in 0..travel.choices.len() {
            push(
                action.variant + choice as u16,
                travel.offering(choice, rules, position, from, reach),
            );
        }
    }
}

impl<const W: usize> TravelCode<W> {
    /// Those of a piece's targets at which a choice is on offer.
    #[inline(always)]
    fn offering(
        &self,
        choice: usize,
        rules: &Rules<W>,
        position: &Position<W>,
        from: usize,
        targets: Bits<W>,
    ) -> Bits<W> {
        let (landing, leaving) = &self.choices[choice];
        let anywhere = leaving.among(rules, position, Bits::cell(from)).any();
        landing.among(rules, position, targets) | targets.only_if(anywhere)
    }
}
