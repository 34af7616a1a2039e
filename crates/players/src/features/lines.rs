//! Lines that can still be completed, where a line wins or earns a further step.

use super::{Appraisal, Feature, Heat, add_heat};
use crate::material::{Balance, UNIT};
use crate::study::Study;
use boardwright_core::{Condition, Deed, PerSide, Set, Side, Stage};
use boardwright_engine::{Bits, Heading, Position, Rules, SetCode, View, tuned};
use std::sync::Arc;

/// Lines that lack more pieces than this count for nothing.
const LACKING: usize = 4;

pub(super) struct Lines<const W: usize> {
    pieces: PerSide<SetCode<W>>,
    length: usize,
    exact: bool,
    axes: Vec<Arc<Heading<W>>>,
    /// The worth of a line that lacks one piece, two, and so on.
    worth: [i32; LACKING],
    /// Where a line wins and pieces are placed: the cells that each side could fill now.
    playable: Option<PerSide<SetCode<W>>>,
    /// Whether any empty cell can be filled at once.
    free: bool,
    /// Whether a threat can be met only on its own cell.
    must_block: bool,
}

/// The last cells of the open lines along one axis, by how many pieces they lack.
type Windows<const W: usize> = [Bits<W>; LACKING];

impl<const W: usize> Lines<W> {
    pub fn find(study: &Study<W>) -> Vec<Self> {
        let follow_ups = study.core.actions.iter().flat_map(|action| &action.then);
        let rewards = follow_ups
            .filter_map(|next| if let Condition::Any(set) = &next.when { Some(set) } else { None });
        let mut wanted: Vec<_> =
            study.goals().map(|set| (set, true)).chain(rewards.map(|set| (set, false))).collect();
        wanted.dedup();
        let lines = wanted
            .into_iter()
            .flat_map(|(set, wins)| set.conjuncts().into_iter().map(move |part| (part, wins)));
        lines.filter_map(|(set, wins)| Self::new(study, set, wins)).collect()
    }

    fn new(study: &Study<W>, set: &Set, wins: bool) -> Option<Self> {
        let Set::InLine { of, length, exact, directions } = set else { return None };
        let (core, compiler) = (study.core, &study.compiler);
        let for_both = |set: &Set| Side::BOTH.map(|side| compiler.set(set, View::of(side)));
        let placing = core.actions.iter().find_map(|action| match &action.does {
            Deed::Place { kind, on, .. }
                if wins && action.stage == Stage(0) && study.is_unlimited(*kind) =>
            {
                Some(on)
            }
            _ => None,
        });
        let free = placing.is_some_and(|on| compiler.outline(on, Side::First).exact);
        let only_places = core.actions.iter().all(|action| {
            matches!(action.does, Deed::Place { .. })
                && action.provisos.is_empty()
                && action.then.is_empty()
        });
        (2..=32).contains(length).then(|| Lines {
            pieces: for_both(of),
            length: usize::from(*length),
            exact: *exact,
            axes: compiler.axes(directions, Side::First),
            worth: match (wins, free) {
                (true, true) => [120, 45, 9, 1],
                (true, false) => [70, 14, 3, 1],
                (false, _) => [18, 3, 0, 0],
            },
            playable: placing.map(for_both),
            free,
            must_block: only_places
                && core.actions.len() == 1
                && core.effects().next().is_none()
                && core.filters.is_empty()
                && core.endings.iter().filter(|ending| ending.when != Condition::Always).count()
                    == 1
                && **of == Set::Own,
        })
    }

    #[inline(always)]
    fn windows(&self, axis: &Heading<W>, pieces: Bits<W>, empty: Bits<W>) -> Windows<W> {
        // `lacking[n]` ends the stretches so far that have just n gaps.
        let mut lacking = [Bits::NONE; LACKING + 1];
        let may_start = if self.exact { !axis.forward.shift(pieces) } else { Bits::FULL };
        (lacking[0], lacking[1]) = (pieces & may_start, empty & may_start);
        for _ in 1..self.length {
            let mut fewer = Bits::NONE;
            for stretch in &mut lacking {
                let longer = axis.forward.shift(*stretch);
                (*stretch, fewer) = (longer & pieces | fewer & empty, longer);
            }
        }
        let may_end = if self.exact { !axis.backward.shift(pieces) } else { Bits::FULL };
        std::array::from_fn(|index| (lacking[index + 1] & may_end).only_if(index + 1 < self.length))
    }

    /// Calls `see` with the first cells of some windows, then their second cells, and so on.
    #[inline(always)]
    fn each_place(&self, axis: &Heading<W>, mut ends: Bits<W>, mut see: impl FnMut(Bits<W>)) {
        if ends.any() {
            for _ in 0..self.length {
                see(ends);
                ends = axis.backward.shift(ends);
            }
        }
    }

    /// A side's worth in lines, how many of its lines that lack two are open at both ends, and the
    /// cells that would complete one.
    #[inline(always)]
    fn prospects(
        &self,
        rules: &Rules<W>,
        position: &Position<W>,
        side: Side,
    ) -> (i32, i32, Bits<W>) {
        let (pieces, empty) = (self.pieces[side.index()].cells(rules, position), position.empty());
        let (mut worth, mut open, mut completing) = (0, 0, Bits::NONE);
        for axis in &self.axes {
            let windows = self.windows(axis, pieces, empty);
            for (ends, each) in windows.iter().zip(self.worth) {
                worth += each * ends.count() as i32;
            }
            self.each_place(
                axis,
                windows[0],
                #[inline(always)]
                |cells| completing |= cells & empty,
            );
            if self.free {
                open += i32::from(
                    axis.forward.shift(windows[1] & empty).meets(windows[1])
                        | axis.forward.shift(windows[1]).meets(windows[1] & empty),
                );
            }
        }
        (worth, open, completing)
    }
}

impl<const W: usize> Feature<W> for Lines<W> {
    fn appraise(
        &self,
        rules: &Rules<W>,
        position: &Position<W>,
        _: Balance,
        appraisal: &mut Appraisal<W>,
    ) {
        let side = position.side();
        let [(ours, our_open, mut wins), (theirs, their_open, mut threats)] = [side, side.other()]
            .map(|side| {
                tuned(
                    #[inline(always)]
                    move || self.prospects(rules, position, side),
                )
            });
        appraisal.value += ours + ours / 4 - theirs;
        let Some(playable) = &self.playable else { return appraisal.urgent |= wins };
        wins = playable[side.index()].among(rules, position, wins);
        threats = playable[side.other().index()].among(rules, position, threats);
        appraisal.value += match (wins.any(), threats.count()) {
            (true, _) => 60 * UNIT,
            (_, 0) if our_open > 0 => 12 * UNIT,
            (_, 0) if their_open > 1 => -8 * UNIT,
            (_, 0) => 0,
            (_, 1) => -20 * UNIT,
            _ => -50 * UNIT,
        };
        appraisal.urgent |= if wins.any() { wins } else { threats };
        appraisal.only_urgent |= self.must_block && (wins | threats).any();
    }

    fn has_heat(&self) -> bool {
        true
    }

    fn warm(&self, rules: &Rules<W>, position: &Position<W>, heat: &mut Heat) {
        tuned(
            #[inline(always)]
            move || {
                let empty = position.empty();
                for side in Side::BOTH {
                    let pieces = self.pieces[side.index()].cells(rules, position);
                    for axis in &self.axes {
                        for (ends, each) in
                            self.windows(axis, pieces, empty).into_iter().zip(self.worth)
                        {
                            let each = if side == position.side() { 3 * each } else { 2 * each };
                            self.each_place(
                                axis,
                                ends,
                                #[inline(always)]
                                |cells| add_heat(heat, cells & empty, each),
                            );
                        }
                    }
                }
            },
        );
    }
}
