use boardwright_engine::{Game, Match};
use boardwright_rules::{Problem, Refusal, Rules, Source};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub const HEADING: &str = "format = 1\nname = 'Test'\n";

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn game_ids() -> Vec<String> {
    let files = std::fs::read_dir(repository("games")).unwrap().map(|file| file.unwrap().path());
    let files = files.filter(|path| path.extension().is_some_and(|it| it == "toml"));
    files.map(|path| path.file_stem().unwrap().to_string_lossy().into_owned()).sorted().collect()
}

pub fn game_text(id: &str) -> String {
    std::fs::read_to_string(repository(&format!("games/{id}.toml"))).unwrap()
}

pub fn source(name: &str, text: &str) -> Source {
    Source { name: name.to_owned(), text: text.to_owned() }
}

/// Reads a file that may extend a library game.
pub fn read(name: &str, text: &str) -> Result<Rules, Refusal> {
    let library = |id: &str, _: &Source| match game_ids().iter().any(|known| known == id) {
        true => Ok(source(id, &game_text(id))),
        false => Err("Name a library game.".to_owned()),
    };
    Rules::read(source(name, text), &library)
}

#[track_caller]
pub fn accepted(name: &str, text: &str) -> Rules {
    read(name, text).map_err(|refusal| refusal.problems).unwrap()
}

#[track_caller]
pub fn library(id: &str) -> Rules {
    accepted(id, &game_text(id))
}

/// The rules whose file is `body` under a heading.
#[track_caller]
pub fn rules(body: &str) -> Rules {
    accepted("test.toml", &format!("{HEADING}{body}"))
}

#[track_caller]
pub fn refused(name: &str, text: &str) -> Vec<Problem> {
    read(name, text).map(|_| ()).expect_err("the file should be refused").problems
}

/// The messages for the file that is `body` under a heading.
#[track_caller]
pub fn messages(body: &str) -> Vec<String> {
    let problems = refused("test.toml", &format!("{HEADING}{body}"));
    problems.into_iter().map(|problem| problem.message).collect()
}

/// The game of `body` after some moves.
#[track_caller]
pub fn play(body: &str, moves: &str) -> Match {
    let mut game = Game::new(rules(body).core().clone()).start();
    for text in moves.split_whitespace() {
        game.play(&game.read_move(text).unwrap());
    }
    game
}

pub fn legal_moves(game: &Match) -> String {
    game.moves().unwrap().into_iter().map(|(text, _)| text).join(" ")
}
