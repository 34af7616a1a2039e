//! What the designer does with a draft: edits, controls and feedback.
//!
//! A draft is the text of a rule file, and everything here is a plain function of that text.

mod controls;
mod differences;
mod draft;
mod edit;
mod problems;
mod publishing;
mod review;
mod starts;
pub mod studio;
mod twins;
mod values;
mod vocabulary;
mod wording;

pub use controls::{Choice, Control, Controls, Setting, controls};
pub use differences::{Change, Difference, differences};
pub use draft::{DRAFT_ID, Draft};
pub use edit::{Edit, EditError};
pub use problems::DraftProblem;
pub use review::{GameLink, Review};
pub use starts::{TEMPLATES, Template, open_file};
pub use vocabulary::{Names, Vocabulary};
