//! The pictures that a piece can have: the language's own, and all of game-icons.net.

use boardwright_rules::fold;
use boardwright_rules::model::Icon;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::sync::LazyLock;

static INDEX: &str = include_str!(concat!(env!("OUT_DIR"), "/icons.txt"));
/// Megabytes, of which only the icons that are drawn are ever read into memory.
static PATHS: &str = include_str!(concat!(env!("OUT_DIR"), "/paths.txt"));

static GAME_ICONS: LazyLock<BTreeMap<&str, GameIcon>> = LazyLock::new(|| {
    let read = |line: &'static str| {
        let (name, bottom, start, end) = line.split(' ').collect_tuple()?;
        let span = [start.parse().ok()?, end.parse().ok()?];
        Some((name, GameIcon { name, bottom: bottom.parse().ok()?, span }))
    };
    INDEX.lines().map(|line| read(line).expect("the build wrote it")).collect()
});

/// One of the icons of game-icons.net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameIcon {
    pub name: &'static str,
    /// How far down its square it reaches.
    pub(crate) bottom: u16,
    span: [usize; 2],
}

impl GameIcon {
    /// In alphabetical order.
    pub fn all() -> impl Iterator<Item = GameIcon> {
        GAME_ICONS.values().copied()
    }

    pub fn named(name: &str) -> Option<GameIcon> {
        GAME_ICONS.get(fold(name).as_str()).copied()
    }

    pub(crate) fn path(self) -> &'static str {
        &PATHS[self.span[0]..self.span[1]]
    }
}

/// What is drawn on a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    /// One that has a word in the language.
    Usual(Icon),
    Other(GameIcon),
}

impl Picture {
    /// As a rule file writes it.
    pub fn name(self) -> String {
        match self {
            Picture::Usual(icon) => boardwright_rules::model::spelling(icon),
            Picture::Other(icon) => icon.name.to_owned(),
        }
    }

    /// None for one of the figures in `art/`.
    pub(crate) fn game_icon(self) -> Option<GameIcon> {
        GameIcon::named(match self {
            Picture::Other(icon) => return Some(icon),
            Picture::Usual(Icon::Cannon) => "cannon",
            Picture::Usual(Icon::Dabbaba) => "siege-tower",
            Picture::Usual(Icon::Elephant) => "elephant",
            Picture::Usual(Icon::Camel) => "camel-head",
            Picture::Usual(Icon::Grasshopper) => "cricket",
            Picture::Usual(Icon::Dragon) => "dragon-head",
            Picture::Usual(Icon::Lion) => "lion",
            Picture::Usual(Icon::Tiger) => "tiger",
            Picture::Usual(Icon::Wolf) => "wolf-head",
            Picture::Usual(Icon::Fox) => "fox-head",
            Picture::Usual(Icon::Bear) => "bear-head",
            Picture::Usual(Icon::Eagle) => "eagle-head",
            Picture::Usual(Icon::Owl) => "barn-owl",
            Picture::Usual(Icon::Snake) => "snake",
            Picture::Usual(Icon::Frog) => "frog",
            Picture::Usual(Icon::Rabbit) => "rabbit",
            Picture::Usual(Icon::Ram) => "ram-profile",
            Picture::Usual(Icon::Unicorn) => "unicorn",
            Picture::Usual(Icon::Ship) => "sailboat",
            Picture::Usual(Icon::Sword) => "broadsword",
            Picture::Usual(Icon::Shield) => "checked-shield",
            Picture::Usual(Icon::Wizard) => "pointy-hat",
            Picture::Usual(_) => return None,
        })
    }

    /// An SVG document of it as a light standing figure, for choosing among pictures.
    pub fn specimen(self) -> String {
        crate::piece::specimen(self)
    }
}
