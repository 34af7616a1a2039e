//! Where a side wins by bringing its pieces together: how far apart they are.

use super::{Appraisal, Feature, Seen};
use crate::material::UNIT;
use crate::study::Study;
use boardwright_core::{Count, Expression, Node, PerSide, Side, Trigger, Verdict};
use boardwright_engine::{Bits, Heading, SetCode, View};
use std::sync::Arc;

pub(super) struct Unity<const W: usize> {
    pieces: PerSide<SetCode<W>>,
    links: Arc<Heading<W>>,
    distances: Vec<Vec<u8>>,
    centrality: Vec<i32>,
    /// -1 where coming together loses, and otherwise 1.
    sign: i32,
}

impl<const W: usize> Unity<W> {
    pub fn find(study: &Study<W>) -> Option<Self> {
        study.core.endings.iter().find_map(|ending| {
            let sign = match (&ending.trigger, &ending.verdict) {
                (Trigger::Always, Verdict::Win) => 1,
                (Trigger::Always, Verdict::Loss) => -1,
                _ => return None,
            };
            let mut groups = None;
            ending.when.visit(&mut |node| {
                if let Node::Count(Count::Groups { of, directions }) = node {
                    groups = Some((of, directions));
                }
            });
            let (of, directions) = groups?;
            Some(Unity {
                pieces: Side::BOTH.map(|side| study.compiler.set(of, View::of(side))),
                links: study.compiler.adjacency(directions, Side::First),
                distances: study.distances.clone(),
                centrality: study.centrality.clone(),
                sign,
            })
        })
    }

    #[inline(always)]
    fn closeness(&self, pieces: Bits<W>) -> i32 {
        let count = pieces.count() as i32;
        if count < 2 {
            return 0;
        }
        let (mut apart, mut central, mut others) = (0, 0, pieces);
        for cell in pieces {
            others ^= Bits::cell(cell);
            let distances = &self.distances[cell];
            apart += others.into_iter().map(|other| i32::from(distances[other])).sum::<i32>();
            central += self.centrality[cell];
        }
        let mean = (i64::from(UNIT) * i64::from(apart) / i64::from(count * (count - 1) / 2)) as i32;
        // In a tight clump the mean distance is about half the root of the number of pieces.
        let slack = mean - (UNIT * UNIT * count).isqrt() / 2;
        3 * (central / count - slack) - UNIT / 4 * self.links.forward.count_groups(pieces) as i32
    }
}

impl<const W: usize> Feature<W> for Unity<W> {
    #[inline(always)]
    fn appraise(&self, &Seen { rules, position, .. }: &Seen<W>, appraisal: &mut Appraisal<W>) {
        let [ours, theirs] = [position.side(), position.side().other()]
            .map(|side| self.closeness(self.pieces[side.index()].cells(rules, position)));
        appraisal.value += self.sign * (ours - theirs);
    }

    fn work(&self, study: &Study<W>) -> usize {
        study.core.setup.pieces.len().pow(2) / 4 + study.core.board.cells.len()
    }
}
