//! How the score works. Every number on the page comes from the scoring method's data.

use crate::Site;
use crate::chart::Chart;
use crate::explanations::{self, grouped};
use crate::layout::Frame;
use askama::Template;
use boardwright_lab::{Ingredient, Method, Quality, Test, percent};
use itertools::Itertools;

#[derive(Template)]
#[template(path = "scoring.html")]
struct Scoring {
    method: &'static Method,
}

impl Scoring {
    fn budgets(&self) -> String {
        let budgets = self.method.protocol.budgets.iter().copied().map(grouped).collect_vec();
        let (last, rest) = budgets.split_last().expect("a method has searchers");
        format!("{} or {last}", rest.join(", "))
    }

    fn chart(&self, ingredient: &Ingredient) -> Chart {
        Chart::new(*ingredient, &self.method.ingredients[ingredient].scale, None, None)
    }

    fn points(&self, ingredient: &Ingredient) -> String {
        let points = &self.method.ingredients[ingredient].scale.0;
        points.iter().map(|(value, mark)| format!("{value}\u{a0}→\u{a0}{mark}")).join(", ")
    }
}

impl Site {
    /// `/scoring`
    pub fn scoring(&self) -> String {
        let frame = Frame {
            title: "How the score works",
            description: "How computer play measures a board game, and what the score leaves out.",
            section: "/scoring",
            ..Frame::default()
        };
        self.page(frame, Scoring { method: Method::standard() })
    }
}
