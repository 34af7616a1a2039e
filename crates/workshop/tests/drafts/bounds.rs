//! Texts made to be as costly as the limits allow.

use crate::support::*;
use boardwright_rules::limits::FILE_BYTES;
use itertools::Itertools;

const LARGEST_REVIEW: usize = 1 << 20;
const BIG: &str = "board.size = [22, 23]\n";

/// `start`, and then as many items as fit before `end`.
fn filled(start: &str, item: impl Fn(usize) -> String, end: &str) -> String {
    let mut room = FILE_BYTES - HEADING.len() - start.len() - end.len();
    let fits = |item: &String| room.checked_sub(item.len()).map(|left| room = left).is_some();
    format!("{start}{}{end}", (0..).map(item).take_while(fits).join(""))
}

fn rectangle(index: usize) -> String {
    let [one, other] = [index % 7, 21 - index / 7 % 7].map(|file| (b'a' + file as u8) as char);
    format!("'{one}{}-{other}{}',", 1 + index / 49 % 11, 23 - index / 539 % 11)
}

fn costly_texts() -> Vec<(&'static str, String)> {
    let long = "x".repeat(60_000);
    let stone = format!("{BIG}pieces.stone = {{}}\nrules.placement = {{}}\n");
    let all_moves = |each: &dyn Fn(usize) -> String| {
        let piece = |kind: usize| {
            format!(
                "pieces.p{kind}.moves = [{}]\n",
                (0..32).map(|it| each(kind * 32 + it)).join(",")
            )
        };
        format!(
            "{BIG}board.zones.z.cells = ['dark squares', 'a2']\n{}",
            (0..26).map(piece).join("")
        )
    };
    vec![
        ("cards", filled(&format!("{stone}rules.line = ["), |_| "{},".into(), "]")),
        ("moves", filled("pieces.a.moves = [", |_| "{},".into(), "]")),
        ("pieces", filled("[pieces]\n", |it| format!("p{it}={{}}\n"), "")),
        ("zones", filled(&format!("{stone}[board.zones]\n").replace(BIG, ""), |it| format!("z{it}={{}}\n"), "")),
        ("regions", filled(&format!("{stone}rules.goal.on = ["), rectangle, "]")),
        ("goals", filled(&format!("{stone}rules.connection.first = ["), |_| "'dark squares',".into(), "]")),
        ("markings", filled(&format!("{stone}appearance.dots = ["), rectangle, "]")),
        ("holes", filled(&format!("{stone}board.holes = ["), |_| "'a1',".into(), "]")),
        ("unknown regions", filled(
            &format!("{stone}{}rules.goal.on = [", (0..64).map(|it| format!("board.zones.z{it:039}.cells = 'a1'\n")).join("")),
            |it| format!("'y{:039}',", it * 7919), "]")),
        ("unknown pieces", filled(&format!("{stone}[rules.promotion.into]\n"), |it| format!("p{it}='q'\n"), "")),
        ("unknown keys", filled("", |it| format!("'🎲{it}'=1\n"), "")),
        ("syntax", filled("", |_| "[\n".into(), "")),
        ("removals", filled("extends = 'shogi'\nremove = [", |it| format!("'{it}',"), "]")),
        ("notes", filled("extends = 'chess'\nnotes = [", |_| "'a. b',".into(), "]")),
        ("lines", filled("pieces.king = {}\nboard.shape = 'graph'\nboard.lines = [", |it| format!("['a{}','b{}'],", 1 + it % 64, 1 + it / 64 % 64), "]")),
        ("long names", format!("board.cell-name = '{long}'\npieces.{long}.like = 'king'\nrules.line = [{}]", ["{}"; 32].join(","))),
        ("listed cells", all_moves(&|it| format!("{{ offsets = [[{}, {}]], from = ['z', 'c2'], to = ['z', 'e2'] }}", it % 5, 1 + it / 5 % 7))),
        ("listed zones", stone.clone() + &(0..64).map(|it| format!("board.zones.z{it} = {{ cells = ['dark squares', 'a2'], mirror = true }}\n")).join("")),
        ("long moves", all_moves(&|it| format!("{{ go = 'hop', offsets = [[{}, {}]] }}", it % 3, 1 + it / 3 % 11)) + "rules.check = {}\npieces.king = { royal = true, symbol = '+K' }\nsetup.both = { king = 'a1', p0 = 'ranks 2-11' }"),
        ("branching", format!("{BIG}pieces.stone = {{}}\nsetup = {{ first.stone = 'a1', second.stone = [{}] }}\nrules = {{ jump-capture = {{ long = true }}, capture-chain = {{}}, must-capture.most = true }}", "bdfhjlnprt".chars().cartesian_product((2..23).step_by(2)).map(|(file, rank)| format!("'{file}{rank}'")).join(","))),
    ]
}

#[test]
fn no_text_within_the_size_limit_makes_a_large_review() {
    for (name, body) in costly_texts() {
        let draft = draft(&body);
        assert!(draft.text().len() <= FILE_BYTES, "{name}");
        let size = serde_json::to_vec(&review(&draft, Some("chess"))).unwrap().len();
        assert!(size < LARGEST_REVIEW, "{name}: {size}");
    }
}
