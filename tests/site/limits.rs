use crate::running::RunningSite;
use crate::support::{Seat, assert_refused, wait_for_health};
use serde_json::{Value, json};
use std::io::Write;
use std::net::TcpStream;

const THINK: &str = "/api/games/go-9x9/computer-move";

/// Asks for the longest search there is. Dropping the connection is leaving.
fn start_long_search(site: &RunningSite) -> TcpStream {
    let host = site.address.trim_start_matches("http://");
    let mut connection = TcpStream::connect(host).unwrap();
    let body = json!({ "level": 8 }).to_string();
    let head = format!("host: {host}\r\ncontent-type: application/json\r\ncontent-length");
    write!(connection, "POST {THINK} HTTP/1.1\r\n{head}: {}\r\n\r\n{body}", body.len()).unwrap();
    wait_for_health(site, "searches", 1);
    connection
}

#[test]
fn a_busy_server_says_so_and_serves_the_rest_until_the_searcher_leaves() {
    let site = RunningSite::start(&["--search-threads", "1", "--search-queue", "0"]);
    let (visitor, searcher) = (site.visitor(), start_long_search(&site));

    let refusal = visitor.post(THINK, json!({ "level": 1 }));
    assert_eq!(refusal.header("retry-after"), "2");
    assert_refused(refusal, 503, "busy", "busy");
    assert_eq!(visitor.get("/play/chess").status, 200);
    assert_eq!(visitor.post("/api/games/chess/view", json!({})).status, 200);

    drop(searcher);
    wait_for_health(&site, "abandoned_searches", 1);
    wait_for_health(&site, "searches", 0);
    assert_eq!(visitor.post(THINK, json!({ "level": 1 })).status, 200);
}

#[test]
fn searches_are_rationed_for_each_client_that_a_proxy_names() {
    let site = RunningSite::start(&["--searches-per-minute", "1", "--behind-proxy"]);
    let ask = |from| site.visitor().with("x-forwarded-for", from).post(THINK, json!({"level": 1}));
    assert_eq!(ask("192.0.2.1").status, 200);
    let refusal = ask("192.0.2.9, 192.0.2.1");
    assert!((1..=60).contains(&refusal.header("retry-after").parse().unwrap()));
    assert_refused(refusal, 429, "rate_limited", "Too many");
    assert_eq!(ask("192.0.2.2").status, 200);
    assert_eq!([ask("2001:db8::1").status, ask("2001:db8::2").status], [200, 429]);
}

#[test]
fn without_a_proxy_a_client_cannot_name_itself() {
    let site = RunningSite::start(&["--searches-per-minute", "1"]);
    let ask = |from| site.visitor().with("x-forwarded-for", from).post(THINK, json!({"level": 1}));
    assert_eq!([ask("192.0.2.1").status, ask("192.0.2.2").status], [200, 429]);
}

#[test]
fn a_request_may_fill_the_stated_size_and_no_more() {
    let site = RunningSite::start(&[]);
    let visitor = site.visitor().with("content-type", "application/json");
    let padded = |bytes: usize| format!("{{}}{}", " ".repeat(bytes - 2));
    let send = |bytes| visitor.send("POST", "/api/games/chess/view", &padded(bytes));
    assert_eq!(send(512 * 1024).status, 200);
    assert_refused(send(512 * 1024 + 1), 413, "too_large", "512 KiB");
}

#[test]
fn new_friend_games_are_rationed() {
    let site = RunningSite::start(&[]);
    let host = site.visitor().with_key("host");
    let create = |_| host.post("/api/friend-games", json!({ "game": "reversi" })).status;
    let statuses: Vec<_> = (0..60).map(create).collect();
    assert_eq!(statuses[..30], [200; 30]);
    assert!(statuses.contains(&429));
}

#[test]
fn a_client_has_only_so_many_streams_and_gets_them_back() {
    let site = RunningSite::start(&[]);
    let host = Seat::host(&site, "reversi", Value::Null);
    let streams: Vec<_> = (0..64).map(|_| host.follow()).collect();
    let another = site.visitor().get(&format!("/api/friend-games/{}/events", host.id));
    assert_refused(another, 429, "rate_limited", "Too many");
    drop(streams);
    wait_for_health(&site, "streams", 0);
}
