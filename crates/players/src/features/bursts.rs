//! Lines, where a side places several pieces in a turn. A line that lacks two is then a threat, and
//! what matters is whether the other side has pieces enough to block them all.

use super::lines::Lines;
use super::{Appraisal, Feature, Heat, Seen};
use crate::material::UNIT;
use crate::study::Study;
use boardwright_core::{Count, Counter, Expression, Node, Side, Verb};
use boardwright_engine::{Bits, Heading, Position, Rules};

pub(super) struct Bursts<const W: usize> {
    lines: Lines<W>,
    /// The moves left in a side's present or next turn.
    moves_left: Counter,
}

#[derive(Default)]
struct Threats<const W: usize> {
    worth: i32,
    /// The gaps of the lines that the side could complete in its turn.
    gaps: Bits<W>,
    /// About how many pieces it takes to block them.
    blocks: i32,
}

impl<const W: usize> Bursts<W> {
    /// Parts the lines into those that are made a piece at a time and those that are not.
    pub fn take_over(study: &Study<W>, lines: Vec<Lines<W>>) -> (Vec<Lines<W>>, Vec<Self>) {
        let mut found = None;
        for effect in
            study.core.turn.closing.iter().filter(|it| it.verbs.contains(&Verb::MoveAgain))
        {
            effect.when.visit(&mut |node| {
                if let Node::Count(Count::Counter(counter)) = node {
                    found = Some(*counter);
                }
            });
        }
        let Some(moves_left) = found else { return (lines, Vec::new()) };
        let (quick, slow): (Vec<_>, _) = lines.into_iter().partition(Lines::are_freely_made);
        (slow, quick.into_iter().map(|lines| Bursts { lines, moves_left }).collect())
    }

    #[inline(always)]
    fn threats(&self, rules: &Rules<W>, position: &Position<W>, side: Side) -> Threats<W> {
        let pieces = self.lines.pieces[side.index()].cells(rules, position);
        let (empty, moves) = (position.empty(), position.counter(side, self.moves_left));
        let mut threats = Threats::default();
        for axis in &self.lines.axes {
            let [one, two, three] = self.lines.windows(axis, pieces, empty);
            threats.worth += 40 * (one | two).count() as i32 + 20 * three.count() as i32;
            let mut ends = one | two.only_if(moves > 1) | three.only_if(moves > 2);
            threats.gaps |= self.members(axis, ends) & empty;
            while ends.any() {
                let gaps = self.members(axis, Bits::cell(ends.first())) & empty;
                let unblocked = gaps.into_iter().map(|gap| ends & !self.ends_through(axis, gap));
                ends = unblocked.min_by_key(|ends| ends.count()).unwrap_or_default();
                threats.blocks += 1;
            }
        }
        threats
    }

    #[inline(always)]
    fn members(&self, axis: &Heading<W>, ends: Bits<W>) -> Bits<W> {
        let mut members = Bits::NONE;
        self.lines.each_place(axis, ends, |cells| members |= cells);
        members
    }

    /// The last cells of the lines that pass through a cell.
    #[inline(always)]
    fn ends_through(&self, axis: &Heading<W>, cell: usize) -> Bits<W> {
        std::iter::once(cell).chain(axis.ray(cell)).take(self.lines.length).collect()
    }
}

impl<const W: usize> Feature<W> for Bursts<W> {
    #[inline(always)]
    fn appraise(&self, &Seen { rules, position, .. }: &Seen<W>, appraisal: &mut Appraisal<W>) {
        let ours = self.threats(rules, position, position.side());
        let theirs = self.threats(rules, position, position.side().other());
        let spare = i32::from(position.counter(position.side(), self.moves_left)) - theirs.blocks;
        appraisal.value += ours.worth - theirs.worth;
        appraisal.value += match spare {
            _ if ours.gaps.any() => 60 * UNIT,
            ..0 => -50 * UNIT,
            _ => spare * UNIT / 2,
        };
        appraisal.urgent |= if ours.gaps.any() { ours.gaps } else { theirs.gaps };
    }

    fn work(&self, study: &Study<W>) -> usize {
        self.lines.work(study)
    }

    fn has_heat(&self) -> bool {
        true
    }

    #[inline(always)]
    fn warm(&self, rules: &Rules<W>, position: &Position<W>, heat: &mut Heat) {
        self.lines.warm(rules, position, heat);
    }
}
