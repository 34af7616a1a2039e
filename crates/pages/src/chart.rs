//! The picture of an ingredient's scale, with games marked on it.

use askama::Template;
use boardwright_lab::{Ingredient, Scale};
use itertools::Itertools;

const WIDTH: f64 = 260.0;
/// Where the scale's first and last points are drawn. The mark is level beyond them.
const SPAN: (f64, f64) = (24.0, 236.0);
/// How near the picture's edge a value far off the scale is drawn.
const INSET: f64 = 7.0;
/// The heights of no mark and of the full mark.
const FLOOR: f64 = 56.0;
const CEILING: f64 = 9.0;

#[derive(Template)]
#[template(path = "chart.html")]
pub struct Chart {
    label: String,
    line: String,
    ticks: Vec<(f64, String)>,
    game: Option<(f64, f64)>,
    yardstick: Option<(f64, f64)>,
}

impl Chart {
    /// `game` and `yardstick` are the values of a game and of the one that it is compared with.
    pub fn new(
        ingredient: Ingredient,
        scale: &Scale,
        game: Option<f64>,
        yardstick: Option<f64>,
    ) -> Chart {
        let (least, most) = (scale.0[0].0, scale.0[scale.0.len() - 1].0);
        let place = |value: f64| {
            let across = SPAN.0 + (SPAN.1 - SPAN.0) * (value - least) / (most - least);
            let down = FLOOR + (CEILING - FLOOR) * scale.mark(value);
            (across.clamp(INSET, WIDTH - INSET).round(), down.round())
        };
        let corners = scale.0.iter().map(|&(value, _)| place(value));
        let line =
            [(0.0, place(least).1)].into_iter().chain(corners).chain([(WIDTH, place(most).1)]);
        Chart {
            label: format!("The scale gives full marks at {}.", ingredient.ideal(scale)),
            line: line.map(|(across, down)| format!("{across},{down}")).join(" "),
            ticks: scale
                .0
                .iter()
                .map(|&(value, _)| (place(value).0, ingredient.show(value)))
                .collect(),
            game: game.map(place),
            yardstick: yardstick.map(place),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_sits_on_the_line_and_stays_in_the_picture() {
        let scale = Scale(vec![(0.0, 0.0), (100.0, 1.0)]);
        let chart = Chart::new(Ingredient::Skill, &scale, Some(50.0), Some(9000.0));
        assert_eq!(chart.line, "0,56 24,56 236,9 260,9");
        assert_eq!((chart.game, chart.yardstick), (Some((130.0, 33.0)), Some((253.0, 9.0))));
    }
}
