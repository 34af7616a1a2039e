//! A rule file that has been read.

use crate::cards::{self, Fitting};
use crate::document::{Document, Resolver, Source};
use crate::english::{self, Description, Fact, Words};
use crate::layout::Layout;
use crate::lower;
use crate::model::{Move, RuleFile};
use crate::presentation::{self, Markings};
use crate::problem::{Complaint, Fault, Path, Problem};
use boardwright_core::{Core, Rule};

/// A game's rules, checked and lowered.
#[derive(Clone, Debug)]
pub struct Rules {
    document: Document,
    file: RuleFile,
    layout: Layout,
    core: Core,
    /// Where each [`Rule`] of the core is written.
    origins: Vec<Path>,
}

/// Why a rule file was not accepted.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// In the order of the text.
    pub problems: Vec<Problem>,
    /// The files that the problems are in.
    pub sources: Vec<Source>,
    /// The game without its faulty parts, if that is safe to run, for finding further problems.
    pub remainder: Option<Box<Rules>>,
}

impl Rules {
    /// Reads a rule file. `resolver` supplies any game that it extends.
    pub fn read(source: Source, resolver: &dyn Resolver) -> Result<Rules, Refusal> {
        let mut document = Document::read(source, resolver);
        let lowered = document.model().and_then(|file| {
            let mut faults = Vec::new();
            let lowered = lower::lower(&file, &document, &mut faults);
            if let Some(lowered) = &lowered {
                faults.extend(presentation::faults(&file, &lowered.layout, &document));
            }
            faults.into_iter().for_each(|fault| document.report_fault(fault));
            Some((file, lowered?))
        });
        let Some((file, lower::Lowered { layout, core, origins })) = lowered else {
            return Err(Refusal::of(&document));
        };
        let rules = Rules { document, file, layout, core, origins };
        if rules.document.is_sound() { Ok(rules) } else { Err(rules.into_refusal()) }
    }

    /// Refuses these rules for a problem that only playing them shows, at the place where `rule`
    /// is written, or else at the setup.
    pub fn refuse(mut self, rule: Option<Rule>, message: String, fix: String) -> Refusal {
        let path = rule.map_or(Path::of("setup"), |rule| self.origins[rule.index()].clone());
        let complaint = Complaint { message, fix };
        self.document.report_fault(Fault { path, word: None, complaint });
        self.into_refusal()
    }

    fn into_refusal(self) -> Refusal {
        let refusal = Refusal::of(&self.document);
        Refusal { remainder: Some(Box::new(self)), ..refusal }
    }

    pub fn core(&self) -> &Core {
        &self.core
    }

    /// The file's own text, without any byte-order mark.
    pub fn text(&self) -> &str {
        &self.document.sources()[0].text
    }

    /// The board's geometry.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// One move in English, without its subject: "steps one square forward".
    pub fn move_in_english(&self, given: &Move) -> String {
        english::sentence(
            &Words { file: &self.file, layout: &self.layout, core: &self.core },
            given,
        )
    }

    /// The rules in English.
    pub fn english(&self) -> Description {
        english::describe(&self.file, &self.layout, &self.core)
    }

    /// The same rules topic by topic, for comparing one game with another.
    pub fn facts(&self) -> Vec<Fact> {
        english::facts(&self.file, &self.layout, &self.core)
    }

    /// The cells that the appearance singles out.
    pub fn markings(&self) -> Markings {
        presentation::markings(&self.file, &self.layout)
    }

    /// The whole game, with what it inherits merged in and every default spelled out.
    pub fn model(&self) -> &RuleFile {
        &self.file
    }

    /// The model with one more use of a card, set to suit the game, and whatever that depends on.
    pub fn with_card(&self, key: &str) -> RuleFile {
        let mut game = Fitting { file: self.file.clone(), layout: &self.layout, core: &self.core };
        cards::add(key, &mut game);
        game.file
    }

    /// The file's own settings and no others, for saving it as JSON.
    pub fn to_json(&self) -> &serde_json::Value {
        self.document.as_written()
    }

    /// The file's own settings and no others, as TOML.
    pub fn to_toml(&self) -> String {
        toml::to_string(self.to_json()).expect("a document is a table that holds no null")
    }
}

impl Refusal {
    fn of(document: &Document) -> Refusal {
        let sources = document.sources().to_vec();
        Refusal { problems: document.problems(), sources, remainder: None }
    }
}
