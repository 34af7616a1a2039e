//! A draft's pictures. They have no place on the server, so each address holds its picture.

use base64::prelude::{BASE64_STANDARD, Engine};
use boardwright_drawing::{Artist, Notes, Scene};
use boardwright_engine::Game;
use boardwright_rules::Rules;

pub fn data_address(svg: &str) -> String {
    format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(svg))
}

/// The artist's scene, with `data:` addresses.
pub fn inline_scene(artist: &Artist) -> Scene {
    let mut scene = artist.scene("");
    let pieces = scene.pieces.iter_mut().flat_map(|piece| &mut piece.picture);
    for name in scene.background.iter_mut().chain(&mut scene.foreground).chain(pieces) {
        *name = data_address(&artist.picture(name).expect("an artist draws what its scene names"));
    }
    scene
}

/// The address of a picture of the starting position.
pub(crate) fn start(rules: &Rules) -> String {
    let position = Game::new(rules.core().clone()).start();
    data_address(&Artist::new(rules).diagram(&position, &Notes::default()))
}
