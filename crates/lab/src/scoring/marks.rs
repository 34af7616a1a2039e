//! From values to marks, qualities and one run's score.

use super::ingredients::{LeftOut, Sample};
use crate::statistics::ratio;
use crate::{Ingredient, Method, Quality};
use std::collections::BTreeMap;

pub struct Marks {
    pub ingredients: BTreeMap<Ingredient, Result<Marked, LeftOut>>,
    pub qualities: BTreeMap<Quality, Option<f64>>,
    pub score: f64,
}

#[derive(Clone, Copy)]
pub struct Marked {
    pub value: f64,
    pub mark: f64,
}

impl Marks {
    pub fn of(method: &Method, sample: &Sample) -> Marks {
        Marks::from_values(method, |ingredient| sample.value(ingredient, method))
    }

    pub fn from_values(
        method: &Method,
        value_of: impl Fn(Ingredient) -> Result<f64, LeftOut>,
    ) -> Marks {
        let ingredients: BTreeMap<_, _> = (method.ingredients.iter())
            .map(|(&ingredient, weighting)| {
                let marked = |value| Marked { value, mark: weighting.scale.mark(value) };
                (ingredient, value_of(ingredient).map(marked))
            })
            .collect();
        let quality_of = |quality| {
            let kept = method.ingredients_of(quality).filter_map(|(ingredient, weighting)| {
                Some((ingredients[&ingredient].ok()?.mark * weighting.weight, weighting.weight))
            });
            ratio(kept).map(|mean| mean.max(method.quality_floor))
        };
        let qualities: BTreeMap<_, _> =
            Quality::ALL.iter().map(|&quality| (quality, quality_of(quality))).collect();
        let weighted_logs = qualities.iter().filter_map(|(&quality, &value)| {
            let weight = method.weight_of(quality);
            Some((libm::log(value?) * weight, weight))
        });
        let score = ratio(weighted_logs).map_or(0.0, libm::exp);
        Marks { ingredients, qualities, score }
    }
}
