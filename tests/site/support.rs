//! Short ways to question a running site.

use crate::running::{PATIENCE, Reply, RunningSite, Visitor, events};
use serde_json::{Value, json};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

#[track_caller]
pub fn assert_refused(reply: Reply, status: u16, code: &str, words: &str) {
    assert_eq!(reply.status, status, "{}", reply.text());
    let failure: Value = serde_json::from_slice(&reply.body).unwrap();
    assert_eq!(failure["code"], code);
    assert!(failure["message"].as_str().unwrap().contains(words), "{failure}");
}

#[track_caller]
pub fn wait_until(what: &str, mut has_happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(started.elapsed() < PATIENCE, "it never happened that {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[track_caller]
pub fn wait_for_health(site: &RunningSite, key: &str, wanted: u64) {
    let visitor = site.visitor();
    let has_come = || visitor.get("/api/health").json()[key] == wanted;
    wait_until(&format!("`{key}` came to {wanted}"), has_come);
}

pub fn signal(process: &Child, name: &str) {
    let kill = format!("kill -{name} {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Asks a process to stop, and sees that it does so cleanly.
pub fn terminate(process: &mut Child) {
    signal(process, "TERM");
    assert!(process.wait().unwrap().success());
}

pub fn moves_of(view: &Value) -> Vec<&str> {
    view["history"].as_array().unwrap().iter().map(|turn| turn["text"].as_str().unwrap()).collect()
}

/// One visitor's dealings with one friend game.
pub struct Seat {
    visitor: Visitor,
    pub id: String,
}

impl Seat {
    pub fn at(site: &RunningSite, name: &str, id: &str) -> Seat {
        Seat { visitor: site.visitor().with_key(name), id: id.to_owned() }
    }

    /// A new game, in which `host` has the first side.
    pub fn host(site: &RunningSite, game: &str, clock: Value) -> Seat {
        let request = json!({ "game": game, "side": "first", "clock": clock });
        let created = site.visitor().with_key("host").post("/api/friend-games", request).json();
        Seat::at(site, "host", created["game"]["id"].as_str().unwrap())
    }

    /// A new game between `host` and `guest`.
    pub fn pair(site: &RunningSite, game: &str, clock: Value) -> [Seat; 2] {
        let host = Seat::host(site, game, clock);
        let guest = Seat::at(site, "guest", &host.id);
        assert_eq!(guest.act("join").json()["seat"], "second");
        [host, guest]
    }

    pub fn read(&self) -> Value {
        self.visitor.get(&self.path("")).json()
    }

    pub fn act(&self, action: &str) -> Reply {
        self.visitor.post(&self.path("/actions"), json!({ "type": action }))
    }

    pub fn play(&self, ply: usize, text: &str) -> Reply {
        let action = json!({ "type": "move", "move": text, "ply": ply });
        self.visitor.post(&self.path("/actions"), action)
    }

    pub fn follow(&self) -> impl Iterator<Item = Value> + use<> {
        events(self.visitor.open("GET", &self.path("/events"), "").into_body())
    }

    fn path(&self, tail: &str) -> String {
        format!("/api/friend-games/{}{tail}", self.id)
    }
}

/// Plays moves from the start with the seats taking turns, and gives the game after the last.
pub fn take_turns(seats: &[Seat; 2], moves: &str) -> Value {
    let mut game = Value::Null;
    for (ply, text) in moves.split(' ').enumerate() {
        game = seats[ply % 2].play(ply, text).json()["game"].take();
    }
    game
}

pub fn clock(initial_seconds: u32, increment_seconds: u32) -> Value {
    json!({ "initial_seconds": initial_seconds, "increment_seconds": increment_seconds })
}
