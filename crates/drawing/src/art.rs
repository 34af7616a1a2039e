//! The drawings in `art/`: figures, icons and lettering.

use crate::Point;
use crate::colour::Rgb;
use crate::svg::{Svg, draw, escaped, tidy};

const FIGURES: &str = include_str!("../art/figures.txt");
const ICONS: &str = include_str!("../art/icons.txt");
const GLYPHS: &str = include_str!("../art/glyphs.txt");

/// The units in the side of an icon, and in the height of a glyph.
const ICON_UNITS: f32 = 512.0;
const GLYPH_UNITS: f32 = 1000.0;

const OUTLINE_WIDTH: f32 = 3.0;

/// What a drawing is coloured with.
pub struct Paints {
    pub body: String,
    pub outline: Rgb,
    pub detail: Rgb,
}

/// The rest of each line that starts with `name`.
fn entries(file: &'static str, name: &str) -> impl Iterator<Item = &'static str> {
    file.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(' '))
}

/// Whether a drawing is whole in itself, where an icon needs something to stand on.
pub fn is_figure(name: &str) -> bool {
    entries(FIGURES, name).next().is_some()
}

/// Draws a figure or an icon to fill a square of side 100 at the origin.
pub fn drawing(svg: &mut Svg, name: &str, paints: &Paints) {
    figure(svg, name, paints, 1.0);
    icon(svg, name, paints, [50.0, 50.0], 78.0);
}

fn figure(svg: &mut Svg, name: &str, paints: &Paints, scale: f32) {
    for (role, rest) in entries(FIGURES, name).filter_map(|part| part.split_once(' ')) {
        match (role, &rest.split(' ').collect::<Vec<_>>()[..]) {
            ("use", [other, x, y, by]) => {
                let scale = scale * by.parse().unwrap_or(1.0);
                let transform = format!(r#"transform="translate({x} {y}) scale({by})""#);
                svg.group(&transform, |svg| figure(svg, other, paints, scale));
            }
            ("line", _) => svg.stroke(rest, paints.detail, OUTLINE_WIDTH / scale),
            ("spot", _) => svg.fill(rest, paints.detail),
            _ => svg.outlined(rest, &paints.body, paints.outline, OUTLINE_WIDTH / scale),
        }
    }
}

/// Icons face right, and are mirrored to face the way that a knight does.
pub fn icon(svg: &mut Svg, name: &str, paints: &Paints, [x, y]: Point, side: f32) {
    let Some(path) = entries(ICONS, name).next() else { return };
    let scale = side / ICON_UNITS;
    let (right, top) = (x + side / 2.0, y - side / 2.0);
    let width = tidy(1.8 * OUTLINE_WIDTH / scale);
    let Paints { body, outline, .. } = paints;
    draw!(
        svg,
        "<path transform=\"matrix(-{scale} 0 0 {scale} {right} {top})\" d=\"{path}\" \
         fill=\"{body}\" stroke=\"{outline}\" stroke-width=\"{width}\" paint-order=\"stroke\"/>"
    );
}

/// Writes a few characters centred on a point, as outlines wherever `art/` has them.
pub fn lettering(svg: &mut Svg, text: &str, [x, y]: Point, size: f32, colour: Rgb) {
    let glyph = |character: char| {
        let (advance, path) = entries(GLYPHS, &character.to_string()).next()?.split_once(' ')?;
        Some((advance.parse::<f32>().ok()?, path))
    };
    let Some(glyphs) = text.chars().map(glyph).collect::<Option<Vec<_>>>() else {
        let (baseline, text) = (y + 0.36 * size, escaped(text));
        return draw!(
            svg,
            "<text x=\"{x}\" y=\"{baseline}\" font-size=\"{size}\" font-family=\"sans-serif\" \
             font-weight=\"bold\" text-anchor=\"middle\" fill=\"{colour}\">{text}</text>"
        );
    };
    let scale = size / GLYPH_UNITS;
    let mut left = x - scale * glyphs.iter().map(|(advance, _)| advance).sum::<f32>() / 2.0;
    for (advance, path) in glyphs {
        let [x, y] = [left, y].map(tidy);
        let place = format!("matrix({scale} 0 0 {scale} {x} {y})");
        draw!(svg, r#"<path transform="{place}" d="{path}" fill="{colour}"/>"#);
        left += scale * advance;
    }
}
