//! Marks the edges that are joined.

use super::Board;
use crate::geometry::{distance, minus, plus, times};
use crate::svg::{Svg, polyline};
use itertools::Itertools;

impl Board<'_> {
    /// An arrowhead on each cell of a joined edge, pointing off the board.
    pub(super) fn seams(&self, svg: &mut Svg) {
        let geometry = self.geometry;
        let axes = (0..2).filter(|&axis| self.look.joined[axis]);
        let heads = axes.cartesian_product(geometry.cells()).flat_map(|(axis, cell)| {
            let place = geometry.place(cell);
            let ends = [(0.0, -1.0), (f32::from(geometry.counts[axis] - 1), 1.0)];
            ends.into_iter().filter(move |&(end, _)| place[axis] == end).map(move |(_, outward)| {
                let (centre, mut beyond) = (geometry.point(place), place);
                beyond[axis] += outward;
                let way = minus(geometry.point(beyond), centre);
                let along @ [x, y] = times(way, 1.0 / distance(way, [0.0; 2]));
                polyline([[41.0, -8.0], [46.5, 0.0], [41.0, 8.0]].map(|[far, aside]| {
                    plus(plus(centre, times(along, far)), times([-y, x], aside))
                }))
            })
        });
        let heads: String = heads.collect();
        svg.stroke(&heads, self.look.board.contrasting(), 3.0);
    }
}
