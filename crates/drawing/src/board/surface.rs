//! What a board is made of.

use super::Board;
use crate::colour::{BLACK, WHITE};
use crate::svg::Svg;
use boardwright_rules::model::Surface;

impl Board<'_> {
    /// Fills a shape with the board's material, lit from above.
    pub(super) fn surface(&self, svg: &mut Svg, shape: &str) {
        let (shade, depth) =
            if self.look.board.is_light() { (self.look.dark, 0.3) } else { (BLACK, 0.24) };
        let light = svg.radial([0.45, 0.4], 0.8, &[(0.0, WHITE, 0.09), (1.0, shade, depth)]);
        svg.fill(shape, self.look.board);
        svg.clipped(shape, |svg| {
            self.grain(svg);
            svg.fill(shape, light);
            // An edge keeps a pale board from merging with a pale page.
            svg.faint(0.22, |svg| svg.stroke(shape, self.look.lines, 4.0));
        });
    }

    /// Long, wavering strokes. A noise filter would be slow to repaint while pieces move.
    pub(super) fn grain(&self, svg: &mut Svg) {
        if !matches!(self.look.surface, Surface::Maple | Surface::Walnut | Surface::Kaya) {
            return;
        }
        let [width, height] = self.geometry.size.map(|side| side as i32);
        let mut random = fastrand::Rng::with_seed(1);
        for (spacing, thickness, opacity) in [(110, 22.0, 0.03), (45, 5.0, 0.035), (24, 1.5, 0.06)]
        {
            let strokes = (0..width / spacing).map(|_| {
                let x = random.i32(0..width);
                let [one, two, end] = [0; 3].map(|_| random.i32(-16..16));
                format!("M{x} 0c{one} {} {two} {} {end} {height}", height / 3, 2 * height / 3)
            });
            let strokes: String = strokes.collect();
            svg.faint(opacity, |svg| svg.stroke(&strokes, self.look.dark.darker(0.45), thickness));
        }
    }
}
