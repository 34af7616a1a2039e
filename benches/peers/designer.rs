//! The designer's targets, through the API of a server with its default settings.

use crate::Options;
use crate::running::{RunningSite, Visitor, events, program};
use crate::table::Table;
use crate::timing::{SAMPLES, percentile, time};
use boardwright_table::Level;
use miette::{IntoDiagnostic, Result};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

const SHELF_GAMES: usize = 24;
/// No library game is as large as these.
const LARGE_DESIGNS: [(&str, &str); 2] = [
    (
        "six in a row on 22x22",
        "format = 1\nname = 'Lines'\nboard.size = [22, 22]\npieces.stone = {}\n\
         rules = { placement = {}, line.length = 6 }\n",
    ),
    (
        "chess on 16x16",
        "format = 1\nname = 'Armies'\nboard.size = [16, 16]\n\
         pieces = { king.royal = true, queen = {}, rook = {}, bishop = {}, knight = {}, pawn = {} }\n\
         rules = { check = {}, promotion.into.pawn = 'queen', repetition = {} }\n\
         [setup.both]\nking = 'i1'\nqueen = 'f1-h1'\nrook = ['a1-b1', 'o1-p1']\n\
         bishop = 'j1-n1'\nknight = 'c1-e1'\npawn = 'rank 2'\n",
    ),
];

pub fn measure(options: &Options) -> Result<Table> {
    let data = tempfile::tempdir().into_diagnostic()?;
    let mut serve = program();
    let site = RunningSite::launch(
        serve.args(["--json", "serve", "--port", "0", "--data"]).arg(data.path()),
    );
    let browser = site.visitor().with("accept-encoding", "gzip");
    let mut designer = Designer { browser, edits: 0 };
    let mut table = Table::of_limits("The designer");

    let library = boardwright_library::ids().filter(|id| options.includes(id));
    let mut timings = Vec::new();
    for (name, text) in
        library.filter_map(|id| Some((id, boardwright_library::text(id)?))).chain(LARGE_DESIGNS)
    {
        let feedback = options.median(|| Ok(designer.time_feedback(text)))?;
        let reading = options.median(|| Ok(designer.time_reading(text)))?;
        timings.push((name, [feedback, reading]));
    }
    for (column, (what, most)) in
        [("an edit", 50.0), ("a first reading", 1000.0)].into_iter().enumerate()
    {
        timings.sort_by(|a, b| a.1[column].total_cmp(&b.1[column]));
        for (rank, index) in [("median", timings.len() / 2), ("slowest", timings.len() - 1)] {
            let (name, times) = timings[index];
            table.limit_row(format!("ms for {what}, {rank} game ({name})"), times[column], most);
        }
    }

    let chess = boardwright_library::text("chess").expect("chess is in the library");
    let seconds = designer.time_run(chess);
    table.limit_row("Seconds for each run of a chess variant".to_owned(), seconds, 10.0);
    let [view, reply] = designer.time_play_while_measuring(chess);
    table.limit_row("ms to confirm a move while it is measured".to_owned(), view, 100.0);
    table.limit_row("ms for the computer's move meanwhile".to_owned(), reply, 100.0);

    let game = designer.fill_shelf();
    for (name, page) in [("`/shelf`", "/shelf"), ("`/`", "/"), ("a member's game", &game)] {
        let times = (0..SAMPLES).map(|_| time(|| designer.browser.get(page))).collect();
        let name = format!("ms for {name}, with {SHELF_GAMES} games published");
        table.limit_row(name, percentile(times, 50), 5.0);
    }

    table.note(format!(
        "The games are the library's and {} larger ones. Each edit makes rules that the server has \
         not seen, and counts their review and the drawing of the board. Times during a \
         measurement are 99th percentiles, against level {}.",
        LARGE_DESIGNS.len(),
        Level::MIDDLE.number(),
    ));
    Ok(table)
}

struct Designer {
    browser: Visitor,
    edits: u32,
}

impl Designer {
    /// Gives the game a move limit that is new, so that nothing kept applies, and too high to matter.
    fn edit(&mut self, text: &str) -> Value {
        self.edits += 1;
        let limit = json!({ "moves": 4000 + self.edits });
        let edits = [json!({ "op": "set", "path": ["rules", "move-limit"], "value": limit })];
        self.browser.post("/api/design/edit", json!({ "text": text, "edits": edits })).json()
    }

    fn time_feedback(&mut self, text: &str) -> f64 {
        let started = Instant::now();
        let draft = self.edit(text);
        let review = self.browser.post("/api/design/review", draft.clone()).json();
        assert_eq!(review["playable"], true, "{}", review["problems"]);
        self.browser.post("/api/studio/canvas", draft).json();
        started.elapsed().as_secs_f64() * 1e3
    }

    fn time_reading(&mut self, text: &str) -> f64 {
        let draft = self.edit(text);
        time(|| self.browser.post("/api/reading", draft))
    }

    fn time_run(&mut self, text: &str) -> f64 {
        let (draft, started) = (self.edit(text), Instant::now());
        let runs = runs_of_measurement(&self.browser, draft);
        started.elapsed().as_secs_f64() / runs
    }

    fn time_play_while_measuring(&mut self, text: &str) -> [f64; 2] {
        let (draft, browser) = (self.edit(text), &self.browser);
        let mut times = [Vec::new(), Vec::new()];
        std::thread::scope(|scope| {
            let measuring = scope.spawn(|| runs_of_measurement(browser, draft));
            while !measuring.is_finished() {
                let moves = ["e2e4", "e7e5", "g1f3"];
                let search = json!({ "moves": moves, "level": Level::MIDDLE });
                times[0].push(time(|| {
                    browser.post("/api/games/chess/view", json!({ "moves": moves }))
                }));
                times[1].push(time(|| browser.post("/api/games/chess/computer-move", search)));
                std::thread::sleep(Duration::from_millis(120));
            }
        });
        times.map(|times| percentile(times, 99))
    }

    /// Publishes games whose scores are known already, and gives the address of the last.
    fn fill_shelf(&self) -> String {
        let account = json!({ "handle": "benchmark", "password": "a long enough password" });
        let joined = self.browser.post("/api/members", account);
        let cookie = joined.header("set-cookie").split(';').next().unwrap_or_default();
        let member = self.browser.with("cookie", cookie);
        let publish = |number| {
            let text = format!("format = 1\nname = 'Game {number}'\nextends = 'chess'\n");
            member.post("/api/publications", json!({ "text": text })).json()["address"].take()
        };
        let addresses: Vec<_> = (0..SHELF_GAMES).map(publish).collect();
        addresses[SHELF_GAMES - 1].as_str().expect("an address").to_owned()
    }
}

/// Waits for a draft to be measured.
fn runs_of_measurement(browser: &Visitor, draft: Value) -> f64 {
    let browser = browser.with("content-type", "application/json");
    let reply = browser.open("POST", "/api/measurements", &draft.to_string());
    let last = events(reply.into_body()).last().expect("the server says how it ended");
    assert_eq!(last["state"], "done", "{}", last["problem"]);
    last["runs"].as_f64().expect("a number of runs")
}
