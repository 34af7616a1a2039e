//! Logistic regression, which gives both the ratings and the curve of winning chances.

use super::mean;
use serde::{Deserialize, Serialize};

const MOST_ROUNDS: usize = 100;
const SETTLED: f64 = 1e-9;
/// Newton's method can overshoot where the curve is flat.
const LONGEST_STEP: f64 = 2.0;

/// `libm` gives the same bits on every machine, so a stored run can be replayed anywhere.
pub fn logistic(x: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-x))
}

/// So many points taken from so many games.
pub struct Observation {
    /// Pairs of a coefficient's index and its multiplier.
    pub terms: [(usize, f64); 2],
    pub points: f64,
    pub games: f64,
}

/// The most likely coefficients. The observations must keep each of them finite.
pub fn regress(observations: &[Observation], size: usize) -> Vec<f64> {
    let mut coefficients = vec![0.0; size];
    for _ in 0..MOST_ROUNDS {
        let mut gradient = vec![0.0; size];
        let mut curvature = vec![0.0; size * size];
        for Observation { terms, points, games } in observations {
            let expected = logistic(terms.iter().map(|&(at, x)| coefficients[at] * x).sum());
            for &(row, x) in terms {
                gradient[row] += x * (points - games * expected);
                for &(column, y) in terms {
                    curvature[row * size + column] += x * y * games * expected * (1.0 - expected);
                }
            }
        }
        let step = solve(curvature, gradient);
        let length = step.iter().fold(0.0, |longest, part| part.abs().max(longest));
        for (coefficient, part) in coefficients.iter_mut().zip(step) {
            *coefficient += part * (LONGEST_STEP / length).min(1.0);
        }
        if length < SETTLED {
            break;
        }
    }
    coefficients
}

/// Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix.
fn solve(mut matrix: Vec<f64>, mut values: Vec<f64>) -> Vec<f64> {
    let size = values.len();
    for pivot in 0..size {
        for row in (0..size).filter(|&row| row != pivot) {
            let factor = matrix[row * size + pivot] / matrix[pivot * size + pivot];
            for column in pivot..size {
                matrix[row * size + column] -= factor * matrix[pivot * size + column];
            }
            values[row] -= factor * values[pivot];
        }
    }
    (0..size).map(|row| values[row] / matrix[row * size + row]).collect()
}

/// Expected result as a logistic function of an evaluation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    pub offset: f64,
    pub slope: f64,
}

impl Curve {
    /// Fits pairs of an evaluation and the points that followed. The curve never falls: where a
    /// higher evaluation does no better, it is level at a half.
    pub fn fit(results: &[(f64, f64)]) -> Curve {
        let unit = mean(results.iter().map(|(value, _)| value.abs())).unwrap_or(0.0).max(1.0);
        // A virtual draw on either side keeps the slope finite when the evaluation is never wrong.
        let observations: Vec<_> = (results.iter().chain(&[(-unit, 0.5), (unit, 0.5)]))
            .map(|&(value, points)| Observation {
                terms: [(0, 1.0), (1, value / unit)],
                points,
                games: 1.0,
            })
            .collect();
        match regress(&observations, 2)[..] {
            [offset, slope] if slope > 0.0 => Curve { offset, slope: slope / unit },
            _ => Curve::default(),
        }
    }

    pub fn expected(self, value: f64) -> f64 {
        logistic(self.offset + self.slope * value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::statistics::tests::assert_near;

    #[test]
    fn two_groups_are_fitted_by_their_log_odds() {
        let group = |x, points| Observation { terms: [(0, 1.0), (1, x)], points, games: 100.0 };
        let fitted = regress(&[group(0.0, 20.0), group(1.0, 90.0)], 2);
        assert_near(fitted[0], 0.25f64.ln(), 1e-9);
        assert_near(fitted[1], 36f64.ln(), 1e-9);
    }

    #[test]
    fn a_curve_is_recovered_from_games_drawn_from_it() {
        let mut random = fastrand::Rng::with_seed(1);
        let results: Vec<_> = (0..40_000)
            .map(|_| f64::from(random.i32(-600..600)))
            .collect::<Vec<_>>()
            .into_iter()
            .map(|x| (x, f64::from(random.f64() < 1.0 / (1.0 + (0.3 - x / 200.0).exp()))))
            .collect();
        let curve = Curve::fit(&results);
        assert_near(curve.offset, -0.3, 0.04);
        assert_near(curve.slope, 0.005, 0.0002);
    }

    #[test]
    fn a_curve_stays_finite_and_never_falls() {
        let never_wrong = Curve::fit(&[(10.0, 1.0), (-10.0, 0.0)].repeat(49));
        assert_near(never_wrong.expected(10.0), 0.99, 1e-9);
        assert_eq!(Curve::fit(&[(10.0, 0.0), (-10.0, 1.0)]), Curve::default());
        assert_eq!(Curve::fit(&[]), Curve::default());
    }
}
