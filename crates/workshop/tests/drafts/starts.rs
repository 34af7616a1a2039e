//! Templates, and files as people save them.

use crate::support::*;
use boardwright_workshop::{Draft, TEMPLATES, open_file};

#[test]
fn each_template_is_a_new_playable_game_except_the_blank_board() {
    for template in &TEMPLATES {
        let review = review(&open(template.id), None);
        let problems: Vec<_> = review.problems.iter().map(|it| it.message.as_str()).collect();
        let expected =
            Vec::from_iter((template.id == "blank").then_some("The game has no pieces."));
        assert_eq!((problems, review.twin), (expected, None));
        assert!(template.picture().starts_with("data:image/svg+xml"));
    }
}

#[test]
fn a_file_opens_however_it_was_saved() {
    let text = boardwright_library::text("shogi").unwrap();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    let old_mac = text.replace('\n', "\r").into_bytes();
    for bytes in
        [windows.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes), old_mac]
    {
        assert_eq!(open_file(&bytes).unwrap(), text);
    }
    let json = format!("\u{feff}// Mine\n{:#}", game("shogi").rules.to_json());
    let opened = Draft::read(&open_file(json.as_bytes()).unwrap());
    assert_eq!(opened.rules().unwrap().model(), game("shogi").rules.model());
}

#[test]
fn a_file_with_problems_opens_but_anything_else_is_refused() {
    assert!(open_file(b"name = 'Half done'\n[rules]\nlien = {}").is_ok());
    for (bytes, reason) in [
        (&b""[..], "not a rule file"),
        (b"[package]\nedition = '2024'", "not a rule file"),
        (b"{\"dependencies\": {}}", "not a rule file"),
        (b"\x89PNG\r\n\x1a\n\0\0", "UTF-8"),
        (b"format = 1\nname = 'Caf\xe9'", "UTF-8"),
        (b"```toml\nformat = 1\n```", "Remove the backticks"),
        (b"Dear friend,\nhere is my game.", "cannot be read on line 1"),
        (&[b'#'; 140_000], "larger than 128 KiB"),
    ] {
        let refusal = open_file(bytes).unwrap_err().0;
        assert!(refusal.contains(reason), "{refusal}");
    }
}
