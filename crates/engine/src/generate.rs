//! Lists the steps that a position offers.

use crate::action::{ActionCode, DeedCode, TravelCode};
use crate::guard::{Safety, Trust};
use crate::travel::Origin;
use crate::{Batch, Batches, Bits, Position, Rules, tuned};
use boardwright_core::{Source, limits};

impl<const W: usize> Rules<W> {
    /// Pushes every legal step, and perhaps some in doubtful batches that are not. It does not ask
    /// whether the game is over.
    #[inline(always)]
    pub fn generate(&self, position: &Position<W>, out: &mut Batches<W>) {
        self.generate_wanted(position, everything, out);
    }

    /// Pushes just the legal steps.
    #[inline(always)]
    pub fn generate_legal(&self, position: &Position<W>, out: &mut Batches<W>) {
        let top = out.top();
        self.generate(position, out);
        if out.above(top).iter().any(|batch| batch.doubtful) {
            self.settle_doubts(position, out, top, None);
        }
    }

    /// As `generate`, but it may leave out steps that do not land on the cells `wanted` for their
    /// action. Steps that a priority makes compulsory all come, and then the answer is `true`.
    #[inline(always)]
    pub fn generate_wanted(
        &self,
        position: &Position<W>,
        wanted: impl Fn(usize) -> Bits<W>,
        out: &mut Batches<W>,
    ) -> bool {
        let code = &self.sides[position.side().index()];
        if let ([only], None) = (&*code.stages[usize::from(position.progress.stage)], &code.most) {
            self.offer(position, only, wanted, out);
            return false;
        }
        let top = out.top();
        let compulsory = self.generate_by_priority(position, out, None);
        if code.most.is_some() {
            self.keep_the_most(position, out, top);
        }
        compulsory
    }

    /// Pushes the steps of the highest priority that has a legal one, and says if there is a lower.
    #[inline(never)]
    pub(crate) fn generate_by_priority(
        &self,
        position: &Position<W>,
        out: &mut Batches<W>,
        mut allowance: Option<&mut u32>,
    ) -> bool {
        let top = out.top();
        let classes =
            &self.sides[position.side().index()].stages[usize::from(position.progress.stage)];
        for (index, class) in classes.iter().enumerate() {
            self.offer_all(position, class, out);
            if out.above(top).iter().any(|batch| batch.doubtful) {
                self.settle_doubts(position, out, top, allowance.as_deref_mut());
            }
            if out.top() > top {
                return index + 1 < classes.len();
            }
        }
        false
    }

    #[inline(always)]
    pub(crate) fn offer_all(&self, position: &Position<W>, actions: &[u16], out: &mut Batches<W>) {
        self.offer(position, actions, everything, out);
    }

    /// Tries each doubtful step, within one shared allowance if there is one.
    #[inline(never)]
    pub(crate) fn settle_doubts(
        &self,
        position: &Position<W>,
        out: &mut Batches<W>,
        top: usize,
        mut allowance: Option<&mut u32>,
    ) {
        let mut next = position.clone();
        out.revise(top, |batch| {
            if std::mem::take(&mut batch.doubtful) {
                for step in batch.steps() {
                    let mut fresh = limits::LOOK_AHEAD;
                    let allowance = allowance.as_deref_mut().unwrap_or(&mut fresh);
                    let legal = self.try_within(position, step, &mut next, allowance);
                    batch.targets ^= Bits::cell(step.to()).only_if(!legal);
                }
            }
        });
    }

    #[inline(always)]
    fn offer(
        &self,
        position: &Position<W>,
        actions: &[u16],
        wanted: impl Fn(usize) -> Bits<W>,
        out: &mut Batches<W>,
    ) {
        tuned(
            #[inline(always)]
            move || {
                let code = &self.sides[position.side().index()];
                let guarded = match (&code.guard, self.attack_table(position.side().other())) {
                    (Some(guard), Some(enemy)) => guard.safety(enemy, position),
                    _ => Safety::ASSURED,
                };
                for &index in actions {
                    let (action, wanted) =
                        (&code.actions[usize::from(index)], wanted(index.into()));
                    let pieces = action.pieces.cells(self, position);
                    if pieces.is_empty() || wanted.is_empty() || !action.when.holds(self, position)
                    {
                        continue;
                    }
                    let safety =
                        if action.trust == Trust::Never { &Safety::UNKNOWN } else { &guarded };
                    let offer = Offer { rules: self, position, action, safety, wanted };
                    offer.push(pieces, out);
                }
            },
        );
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
                    return self.targets(position, &action.deed, Bits::FULL).any();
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

    /// The wanted targets of a deed that does not travel.
    #[inline(always)]
    fn targets(&self, position: &Position<W>, deed: &DeedCode<W>, wanted: Bits<W>) -> Bits<W> {
        match deed {
            DeedCode::Place { piece, source: Source::Hand, .. }
                if position.in_hand(position.side(), piece.kind()) == 0 =>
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

/// Wants every landing of every action.
#[inline(always)]
pub fn everything<const W: usize>(_: usize) -> Bits<W> {
    Bits::FULL
}

/// One action's steps in one position.
struct Offer<'a, const W: usize> {
    rules: &'a Rules<W>,
    position: &'a Position<W>,
    action: &'a ActionCode<W>,
    safety: &'a Safety<W>,
    wanted: Bits<W>,
}

impl<const W: usize> Offer<'_, W> {
    #[inline(always)]
    fn push(&self, pieces: Bits<W>, out: &mut Batches<W>) {
        let Offer { rules, position, action, safety, wanted } = *self;
        let top = out.top();
        let mut doubtful = safety.doubtful;
        if let (Some(landings), DeedCode::Pass) = (&action.doubtful, &action.deed) {
            doubtful |= Bits::FULL.only_if(!landings.is_never());
        } else if let Some(landings) = &action.doubtful {
            doubtful |= landings.among(rules, position, wanted);
        }
        let open = wanted & (safety.cover.allowed | doubtful);
        if let DeedCode::Travel(travel) = &action.deed {
            let special = pieces & (safety.cover.sensitive | travel.choosy);
            let variant = travel.usual;
            travel.mover.each(
                rules,
                position,
                pieces ^ special,
                open,
                #[inline(always)]
                |origin, targets| {
                    out.push(Batch { targets, origin, variant, doubtful: false });
                },
            );
            for from in special {
                self.push_piece(travel, from, doubtful, out);
            }
        } else {
            let targets = rules.targets(position, &action.deed, open);
            out.push(Batch {
                targets,
                origin: Origin::cell(0),
                variant: action.variant,
                doubtful: false,
            });
        }
        if doubtful.any() {
            for index in top..out.top() {
                let batch = out[index];
                if (batch.targets & !doubtful).is_empty() {
                    out[index].doubtful = true;
                } else if !batch.doubtful {
                    out[index].targets &= !doubtful;
                    out.push(Batch { targets: batch.targets & doubtful, doubtful: true, ..batch });
                }
            }
        }
    }

    /// The steps of a piece that the guard must look at alone, or that may have a choice to make.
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
            out.push(Batch { targets: open & landings, origin, variant, doubtful: false });
            if excusable.any() {
                out.push(Batch { targets: excusable & landings, origin, variant, doubtful: true });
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
