//! The library's games, with all that the pages say and show about each.

use crate::files::Files;
use crate::rules_text::RulesText;
use askama::Template;
use boardwright_drawing::{Artist, Notes};
use boardwright_library::Loaded;
use boardwright_rules::cards::{self, palette};
use boardwright_rules::{Description, model::Listing};
use boardwright_scores::{Interval, Place, Score, Standing};
use itertools::Itertools;
use std::time::SystemTime;

/// In order of name.
pub struct Catalogue(pub Vec<Entry>);

pub struct Entry {
    pub game: Loaded,
    pub artist: Artist,
    pub english: Description,
    pub cards: Vec<cards::Entry>,
    pub added: Option<SystemTime>,
    pub cover: Picture,
    pub start: Picture,
    /// Each with the name of its piece.
    pub moves: Vec<(String, Picture)>,
    pub score: Score,
    /// Among the scores that may be ranked.
    pub place: Option<Place>,
}

#[derive(Template)]
#[template(
    source = r#"<img src="{{ address }}" alt="{{ text }}" width="{{ size[0].round() }}" height="{{ size[1].round() }}" loading="lazy">"#,
    ext = "html"
)]
pub struct Picture {
    pub address: String,
    /// What it shows, or nothing if the words beside it say as much.
    pub text: String,
    pub size: [f32; 2],
}

impl Catalogue {
    pub fn new(score: impl Fn(&Loaded) -> Score, files: &mut Files) -> Catalogue {
        let entry = |id| {
            let game = boardwright_library::load(id).expect("a built-in game is valid");
            let keep =
                |name: &str, svg: &str| files.add_picture(&format!("games/{id}/{name}"), svg);
            Entry::new(score(&game), game, keep)
        };
        let mut entries = boardwright_library::ids().map(entry).collect_vec();
        entries.sort_by(|a, b| a.game.name.cmp(&b.game.name));
        let ranked: Vec<Interval> = entries.iter().filter_map(|it| it.score.interval()).collect();
        for entry in &mut entries {
            entry.place = entry.score.interval().map(|interval| interval.place(&ranked));
        }
        Catalogue(entries)
    }

    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.game.id == id)
    }

    /// A game and its variants, with the one that leads them first.
    pub fn family<'a>(&'a self, member: &'a Entry) -> Vec<&'a Entry> {
        let family = &member.listing().family;
        if family.is_empty() {
            return vec![member];
        }
        let members = self.0.iter().filter(|entry| entry.listing().family == *family);
        members.sorted_by_key(|entry| !entry.listing().leads).collect()
    }

    /// The game that leads each classic.
    pub fn classics(&self) -> impl Iterator<Item = &Entry> {
        boardwright_articles::classics().iter().filter_map(|classic| self.get(classic.games[0]))
    }
}

impl Entry {
    /// `keep` is given each picture's name and SVG, and gives its address.
    pub fn new(score: Score, game: Loaded, mut keep: impl FnMut(&str, &str) -> String) -> Entry {
        let artist = Artist::new(&game.rules);
        let mut add = |name: &str, svg: &str, text: &str, size| Picture {
            address: keep(name.trim_end_matches(".svg"), svg),
            text: text.to_owned(),
            size,
        };
        let drawn =
            |name| artist.picture(name).expect("an artist draws the pictures that it names");
        let cover = add("cover", &drawn("cover.svg"), "", artist.size());
        let title = format!("The starting position of {}", game.name);
        let notes = Notes { title, ..Notes::default() };
        let start = artist.diagram(&game.game.start(), &notes);
        let start = add("start", &start, &notes.title, artist.size());
        let moves = artist.move_diagrams().iter().map(|diagram| {
            let name = &diagram.picture;
            (diagram.name.clone(), add(name, &drawn(name), &diagram.caption, diagram.size))
        });
        let moves = moves.collect();

        let model = game.rules.model();
        let in_play = serde_json::to_value(&model.rules).unwrap_or_default();
        Entry {
            cards: palette().into_iter().filter(|card| in_play.get(&card.key).is_some()).collect(),
            added: humantime::parse_rfc3339(&format!("{}T00:00:00Z", model.listing.added)).ok(),
            english: game.rules.english(),
            place: None,
            game,
            artist,
            cover,
            start,
            moves,
            score,
        }
    }

    pub fn listing(&self) -> &Listing {
        &self.game.rules.model().listing
    }

    /// The name that it shares with its variants.
    pub fn family_name(&self) -> &str {
        let family = &self.listing().family;
        if family.is_empty() { &self.game.name } else { family }
    }

    pub fn score_line(&self) -> ScoreLine<'_> {
        ScoreLine { score: &self.score }
    }

    /// The generated rules, under headings of the given level.
    pub fn rules_text(&self, level: u8) -> RulesText<'_> {
        RulesText { entry: self, level }
    }

    /// Such as "Place 2 to 5 of 19".
    pub fn place_words(&self) -> Option<String> {
        let Place { best, worst, among } = self.place?;
        let range = if best == worst { String::new() } else { format!(" to {worst}") };
        Some(format!("Place {best}{range} of {among}"))
    }

    /// How many other games' scores are too close to its own to order.
    pub fn ties(&self) -> usize {
        self.place.map_or(0, |place| place.worst - place.best)
    }
}

/// A score with its margin and labels.
#[derive(Template)]
#[template(path = "score_line.html")]
pub struct ScoreLine<'a> {
    pub score: &'a Score,
}
