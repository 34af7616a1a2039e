//! What a draft can start from, besides another game.

use crate::EditError;
use crate::draft::Draft;
use crate::edit::fresh_text;
use boardwright_drawing::{Artist, data_url};
use boardwright_library::decode;
use std::sync::OnceLock;

pub struct Template {
    pub id: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub text: &'static str,
    picture: OnceLock<String>,
}

pub static TEMPLATES: [Template; 4] = [
    Template {
        id: "small-chess",
        title: "A small chess",
        summary: "Two short armies and a king to trap. Add a piece of your own.",
        text: include_str!("../templates/small-chess.toml"),
        picture: OnceLock::new(),
    },
    Template {
        id: "line-game",
        title: "A line game",
        summary: "Take turns to place stones, and be first to make a row.",
        text: include_str!("../templates/line-game.toml"),
        picture: OnceLock::new(),
    },
    Template {
        id: "capture-game",
        title: "A capture game",
        summary: "Jump over the other side's pieces until too few are left.",
        text: include_str!("../templates/capture-game.toml"),
        picture: OnceLock::new(),
    },
    Template {
        id: "blank",
        title: "A blank board",
        summary: "No pieces and no rules yet.",
        text: include_str!("../templates/blank.toml"),
        picture: OnceLock::new(),
    },
];

impl Template {
    /// The address of its picture: a game under way if it can be played, and otherwise its start.
    pub fn picture(&self) -> &str {
        self.picture.get_or_init(|| {
            let draft = Draft::read(self.text);
            let artist = Artist::new(draft.rules().expect("a template has a board"));
            let cover = draft.loaded().and_then(|_| artist.picture("cover.svg"));
            data_url(&cover.unwrap_or_else(|| artist.start_picture()))
        })
    }
}

/// A saved rule file as a draft's text: TOML with plain line ends. It may have problems, but it
/// must be readable and have one of the language's settings.
pub fn open_file(bytes: &[u8]) -> Result<String, EditError> {
    let draft = Draft::read(&decode(bytes).replace("\r\n", "\n").replace('\r', "\n"));
    let mut lines = draft.text().lines();
    if let Some(index) = lines.position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        let line = index + 1;
        return Err(EditError(format!("Line {line} is not UTF-8 text. Save the file as UTF-8.")));
    }
    let own = &draft.readable()?.own;
    if draft.own().as_object().is_none_or(|known| known.is_empty()) {
        return Err(EditError("This is not a rule file: it has none of a game's settings.".into()));
    }
    Ok(if draft.is_json() { fresh_text(own) } else { draft.text().to_owned() })
}
