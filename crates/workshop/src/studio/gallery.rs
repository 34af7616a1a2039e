//! The pieces and pictures that there are to choose from.

use super::easel::{refusal, typed};
use super::pieces::NewPiece;
use crate::controls::FILE;
use crate::{Control, Draft, EditError};
use boardwright_drawing::{GameIcon, Picture, data_url, usual_icon};
use boardwright_rules::model::{Icon, List, Piece, ReadyMade, spelling};
use boardwright_rules::{capital, fold};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

const ICONS_ON_A_PAGE: usize = 48;
/// Words of a search past this many are passed over.
const SEARCHED_WORDS: usize = 8;

/// A picture, as a rule file names it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PictureName {
    /// One that has a word in the language.
    Icon(#[schemars(with = "String")] Icon),
    /// Any icon of game-icons.net.
    GameIcon(String),
}

/// A piece that can be added as it is.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Model {
    pub piece: NewPiece,
    pub title: String,
    pub summary: String,
    /// The address of its picture.
    pub picture: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct IconPage {
    pub icons: Vec<FoundIcon>,
    /// How many match, on all pages.
    pub total: usize,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct FoundIcon {
    pub name: PictureName,
    pub title: String,
    /// The address of its picture.
    pub picture: String,
}

impl PictureName {
    pub(super) fn find(&self) -> Result<Picture, EditError> {
        match self {
            PictureName::Icon(icon) => Ok(Picture::Usual(*icon)),
            PictureName::GameIcon(name) => GameIcon::named(name)
                .map(Picture::Other)
                .ok_or_else(|| refusal(format!("There is no icon called “{name}”."))),
        }
    }
}

/// The words that the language takes at a path.
fn options<T: serde::de::DeserializeOwned>(path: &[&str]) -> Vec<T> {
    let Some(Control::Choice { options }) = FILE.at(path) else { return Vec::new() };
    options.iter().filter_map(|option| typed(&option.value.as_str().into())).collect()
}

pub fn models() -> &'static [Model] {
    static MODELS: LazyLock<Vec<Model>> = LazyLock::new(|| {
        let text = "format = 1\nname = 'Models'\npieces = { stone = {}, block.neutral = true }";
        let draft = Draft::read(text);
        let rules = draft.rules().expect("it has a board");
        let ready_made =
            options(&["pieces", "any", "like", "0"]).into_iter().map(|model: ReadyMade| {
                let piece = Piece { like: List::of(model), ..Piece::default() };
                let icon =
                    usual_icon(&spelling(model), &piece).expect("a ready-made piece has an icon");
                Model {
                    piece: NewPiece::ReadyMade(model),
                    title: capital(&spelling(model)),
                    summary: model
                        .moves()
                        .iter()
                        .map(|it| super::practice::sentence(rules, it))
                        .join(" "),
                    picture: data_url(&Picture::Usual(icon).specimen()),
                }
            });
        let artist = boardwright_drawing::Artist::new(rules);
        let plain = [
            (
                NewPiece::Stone,
                "Stone",
                "Is placed on the board, and never moves.",
                "piece-0-first.svg",
            ),
            (
                NewPiece::Block,
                "Block",
                "Belongs to neither side, and is in the way.",
                "piece-1-neutral.svg",
            ),
        ];
        let plain = plain.map(|(piece, title, summary, picture)| Model {
            piece,
            title: title.to_owned(),
            summary: summary.to_owned(),
            picture: artist.inline(picture),
        });
        let mut models = ready_made.collect_vec();
        // The pieces of chess come first, and these are wanted more often than the rest.
        models.splice(6..6, plain);
        models
    });
    &MODELS
}

/// The pictures whose names have every word of `search`, best first, from position `start`.
pub fn icons(search: &str, start: usize) -> IconPage {
    static ALL: LazyLock<Vec<(String, Picture)>> = LazyLock::new(|| {
        let usual = options(&["appearance", "icons", "any"]).into_iter().map(Picture::Usual);
        let all = usual.chain(GameIcon::all().map(Picture::Other));
        all.map(|picture| (picture.name(), picture)).collect()
    });
    let search = fold(search);
    let wanted =
        search.split('-').filter(|word| !word.is_empty()).take(SEARCHED_WORDS).collect_vec();
    let found = ALL.iter().filter(|(name, _)| wanted.iter().all(|word| name.contains(word)));
    let found = found.sorted_by_cached_key(|(name, picture)| {
        let count = |fits: fn(&str, &str) -> bool| {
            wanted.iter().filter(|word| !name.split('-').any(|own| fits(own, word))).count()
        };
        // The set opens with a hundred numbered patterns, which make a dull first page.
        let is_dull =
            name.starts_with("abstract") || name.starts_with(|it: char| it.is_ascii_digit());
        let is_other = matches!(picture, Picture::Other(_));
        (
            *name != search,
            count(|own, word| own == word),
            count(|own, word| own.starts_with(word)),
            is_other,
            // These are on show already, as pieces.
            ReadyMade::named(name).is_some(),
            is_dull,
        )
    });
    let total = found.len();
    let page = found.skip(start).take(ICONS_ON_A_PAGE).map(|(name, picture)| FoundIcon {
        name: match *picture {
            Picture::Usual(icon) => PictureName::Icon(icon),
            Picture::Other(_) => PictureName::GameIcon(name.clone()),
        },
        title: capital(&name.replace('-', " ")),
        picture: data_url(&picture.specimen()),
    });
    IconPage { icons: page.collect(), total }
}
