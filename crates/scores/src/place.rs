//! Ordering scores no more finely than their margins allow.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub score: f64,
    pub margin: f64,
}

/// The best and worst places that a score could hold among others, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub best: usize,
    pub worst: usize,
    pub among: usize,
}

impl Interval {
    fn is_above(self, other: Interval) -> bool {
        self.score - self.margin > other.score + other.margin
    }

    /// Whether the two are too close to order.
    pub fn overlaps(self, other: Interval) -> bool {
        !self.is_above(other) && !other.is_above(self)
    }

    /// `all` includes this one.
    pub fn place(self, all: &[Interval]) -> Place {
        let above = all.iter().filter(|other| other.is_above(self)).count();
        let below = all.iter().filter(|&&other| self.is_above(other)).count();
        Place { best: above + 1, worst: all.len() - below, among: all.len() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_covers_the_scores_that_overlap_it_and_not_their_neighbours() {
        let all = [0.9, 0.87, 0.84, 0.5].map(|score| Interval { score, margin: 0.02 });
        let places = all.map(|interval| interval.place(&all)).map(|it| (it.best, it.worst));
        assert_eq!(places, [(1, 2), (1, 3), (2, 3), (4, 4)]);
        assert!(all[0].overlaps(all[1]) && !all[0].overlaps(all[2]));
    }
}
