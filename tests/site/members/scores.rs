use super::browser::{Browser, assert_says, serve};
use crate::database::{Database, on_both};
use crate::measuring::{TINY_REPORT, kept, tiny, vast};
use crate::running::RunningSite;
use crate::support::wait_until;
use serde_json::json;

fn publishing_queues_four_runs_that_outlast_the_server(database: &Database) {
    let mut site = serve(database);
    let ann = Browser::member(&site, "ann");
    let (game, link) =
        (ann.publish(json!({ "text": tiny(0) })), ann.share(json!({ "text": tiny(0) })));
    let page = format!("/games/{game}");
    assert_says(ann.get(&page), 200, "0 of 4 runs done");
    assert_says(ann.get("/shelf"), 200, "being measured");

    // Deleting a game takes its runs out of the queue, where they would hold up the others.
    let regretted = ann.publish(json!({ "text": vast(0) }));
    assert_eq!(database.count("pending_run"), 8);
    ann.submit(&format!("/games/{regretted}/delete"), &[]);
    assert_eq!(database.count("pending_run"), 4);
    site.kill();

    let site = database.serve(&[]);
    let visitor = Browser::at(&site);
    let [score, margin] = ["score", "margin"].map(|key| TINY_REPORT[key].as_f64().unwrap());
    let headline = format!("{score:.3} ± {margin:.3} · 4 runs");
    wait_until("the shelf has the score", || visitor.get("/shelf").text().contains(&headline));
    for path in [page, format!("/games/{link}")] {
        let reply = visitor.get(&path);
        assert!(!reply.text().contains("<progress"));
        assert_says(reply, 200, &headline);
    }
}

#[test]
fn a_game_that_takes_too_much_work_says_so_and_can_still_be_played() {
    let site = RunningSite::start(&["--work-limit", "1000"]);
    let ann = Browser::member(&site, "ann");
    let game = ann.publish(json!({ "text": tiny(0) }));
    wait_until("it is given up", || ann.get("/shelf").text().contains("cannot be measured"));
    let page = ann.get(&format!("/games/{game}"));
    assert!(!page.text().contains("<progress"));
    let why = kept(&site.visitor(), &tiny(0))["problem"].take();
    assert_says(page, 200, why.as_str().unwrap().split('\'').next().unwrap());
    assert_eq!(ann.call("POST", &format!("/api/games/{game}/view"), json!({})).status, 200);
}

on_both!(publishing_queues_four_runs_that_outlast_the_server);
