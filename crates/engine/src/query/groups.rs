//! Connected groups.

use super::SetCode;
use crate::geometry::Heading;
use crate::{Bits, Position, Rules, charge, tuned};
use std::sync::Arc;

pub(super) struct Groups<const W: usize> {
    pub of: SetCode<W>,
    pub containing: Box<[SetCode<W>]>,
    pub avoiding: SetCode<W>,
    pub links: Arc<Heading<W>>,
}

impl<const W: usize> Groups<W> {
    #[inline(always)]
    pub fn keep(&self, rules: &Rules<W>, position: &Position<W>, cells: Bits<W>) -> Bits<W> {
        tuned(
            #[inline(always)]
            move || cells & self.meeting(rules, position, cells),
        )
    }

    /// As `keep`, where a group need hold cells of only `needed` of the required sets.
    #[inline(never)]
    pub fn keep_meeting(
        &self,
        rules: &Rules<W>,
        position: &Position<W>,
        cells: Bits<W>,
        needed: u8,
    ) -> Bits<W> {
        let all = self.of.cells(rules, position);
        let (mut seeds, mut found) = (cells & all, Bits::NONE);
        while seeds.any() {
            let (group, _) = self.links.forward.flood(Bits::cell(seeds.first()), all, Bits::NONE);
            seeds &= !group;
            charge::<W>(2 * self.containing.len());
            let meets = |set: &&SetCode<W>| set.among(rules, position, group).any();
            let is_enough = self.containing.iter().filter(meets).count() >= needed.into();
            found |= group.only_if(is_enough && !meets(&&self.avoiding));
        }
        cells & found
    }

    /// At least those of the groups that hold one of `cells`.
    #[inline(always)]
    fn meeting(&self, rules: &Rules<W>, position: &Position<W>, cells: Bits<W>) -> Bits<W> {
        let all = self.of.cells(rules, position);
        let links = &self.links.forward;
        // Every group wanted holds one of `cells` and one of each required set: start from the fewer.
        let (mut seeds, mut required) = (cells & all, &self.containing[..]);
        if let [first, rest @ ..] = required
            && !seeds.is_single()
        {
            (seeds, required) = (first.among(rules, position, all), rest);
        }
        if seeds.is_empty() || required.iter().any(|set| !set.term.cells(position).meets(all)) {
            return Bits::NONE;
        }
        let mut avoided = self.avoiding.among(rules, position, all);
        let (mut found, mut groups) = (Bits::NONE, 0);
        seeds &= !avoided;
        while seeds.any() {
            let (group, whole) = links.flood(Bits::cell(seeds.first()), all, avoided);
            seeds &= !group;
            found |= group.only_if(whole);
            avoided |= group.only_if(!whole);
            groups += u32::from(whole);
        }
        for set in required {
            let held = set.among(rules, position, found);
            if groups > 1 || held.is_empty() {
                found = links.flood(held, found, Bits::NONE).0;
            }
        }
        found
    }
}
