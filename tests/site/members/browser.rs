//! A client that keeps its cookie and sends forms.

use crate::database::Database;
use crate::running::{Reply, RunningSite, Visitor};
use itertools::Itertools;
use serde_json::{Value, json};
use std::sync::Mutex;

pub const PASSWORD: &str = "correct horse";

/// A server that measures nothing, and believes what a client says its address is.
pub fn serve(database: &Database) -> RunningSite {
    database.serve(&["--behind-proxy", "--no-worker"])
}

/// A game of `length` in a row on three by three.
pub fn line_game(name: &str, length: u8) -> String {
    let name = Value::from(name);
    format!(
        "format = 1\nname = {name}\nboard.size = [3, 3]\npieces.stone = {{}}\n\
         [rules]\nplacement = {{}}\nline = {{ length = {length} }}\nfull-board = {{}}\n"
    )
}

pub struct Browser {
    visitor: Visitor,
    cookie: Mutex<String>,
}

impl Browser {
    pub fn at(site: &RunningSite) -> Browser {
        Browser { visitor: site.visitor_following(0), cookie: Mutex::default() }
    }

    pub fn member(site: &RunningSite, handle: &str) -> Browser {
        let browser = Browser::at(site);
        browser.sign_up(handle).json();
        browser
    }

    /// A copy, with its cookie, that talks to another server.
    pub fn moved_to(&self, site: &RunningSite) -> Browser {
        Browser { cookie: self.cookie().into(), ..Browser::at(site) }
    }

    pub fn with(&self, header: &'static str, value: &str) -> Browser {
        Browser { visitor: self.visitor.with(header, value), cookie: self.cookie().into() }
    }

    pub fn with_address(&self, number: u8) -> Browser {
        self.with("x-forwarded-for", &format!("192.0.2.{number}"))
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "text/plain", "")
    }

    pub fn call(&self, method: &str, path: &str, body: Value) -> Reply {
        self.send(method, path, "application/json", &body.to_string())
    }

    pub fn submit(&self, path: &str, fields: &[(&str, &str)]) -> Reply {
        let escaped = |text: &str| text.bytes().map(|byte| format!("%{byte:02X}")).join("");
        let body =
            fields.iter().map(|(name, value)| format!("{name}={}", escaped(value))).join("&");
        self.send("POST", path, "application/x-www-form-urlencoded", &body)
    }

    pub fn sign_up(&self, handle: &str) -> Reply {
        self.call("POST", "/api/members", json!({ "handle": handle, "password": PASSWORD }))
    }

    pub fn sign_in(&self, handle: &str, password: &str) -> Reply {
        self.call("POST", "/api/session", json!({ "handle": handle, "password": password }))
    }

    pub fn recover(&self, handle: &str, code: &str, password: &str) -> Reply {
        self.submit("/recover", &[("handle", handle), ("code", code), ("password", password)])
    }

    /// Null if nobody is signed in.
    pub fn handle(&self) -> Value {
        self.get("/api/session").json()["member"]["handle"].clone()
    }

    pub fn save(&self, draft: Value) -> Reply {
        self.call("PUT", "/api/drafts", draft)
    }

    #[track_caller]
    pub fn share(&self, draft: Value) -> String {
        id_in(&self.call("POST", "/api/links", draft))
    }

    pub fn try_to_publish(&self, draft: Value) -> Reply {
        self.call("POST", "/api/publications", draft)
    }

    #[track_caller]
    pub fn publish(&self, draft: Value) -> String {
        id_in(&self.try_to_publish(draft))
    }

    /// The ids of the members' games that a page lists.
    pub fn listed(&self, path: &str) -> Vec<String> {
        let page = self.get(path);
        let ids = between(page.text(), "class=\"whole\" href=\"/games/m-", "\"");
        ids.iter().map(|id| format!("m-{id}")).collect()
    }

    fn cookie(&self) -> String {
        self.cookie.lock().unwrap().clone()
    }

    fn send(&self, method: &str, path: &str, content_type: &str, body: &str) -> Reply {
        let visitor =
            self.visitor.with("cookie", &self.cookie()).with("content-type", content_type);
        let reply = visitor.send(method, path, body);
        if let Some((cookie, _)) = reply.header("set-cookie").split_once(';') {
            *self.cookie.lock().unwrap() = cookie.to_owned();
        }
        reply
    }
}

#[track_caller]
pub fn id_in(reply: &Reply) -> String {
    reply.json()["id"].as_str().unwrap().to_owned()
}

/// All that lies between `start` and the next `end`, each time.
pub fn between<'a>(html: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    html.split(start).skip(1).filter_map(|rest| Some(rest.split_once(end)?.0)).collect()
}

#[track_caller]
pub fn assert_says(reply: Reply, status: u16, words: &str) {
    let page = reply.text().split("<main").last().unwrap();
    assert!(reply.status == status && page.contains(words), "{} {page}", reply.status);
}

#[track_caller]
pub fn assert_leads_to(reply: Reply, address: &str) {
    assert_eq!((reply.status, reply.header("location")), (303, address), "{}", reply.text());
}
