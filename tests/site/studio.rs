//! Gestures on a draft, through the API.

use crate::running::RunningSite;
use crate::support::assert_refused;
use serde_json::json;

#[test]
fn a_blank_board_becomes_a_game_by_gestures_alone() {
    let site = RunningSite::start(&[]);
    let visitor = site.visitor();
    let icon = visitor.get("/api/studio/icons?search=sea%20dragon").json()["icons"][0].take();
    let man = json!({ "piece": "sea-dragon", "owner": "first" });
    let mut text = json!("format = 1\nname = 'Dragons'");
    for gesture in [
        json!({ "do": "resize", "size": [3, 4] }),
        json!({ "do": "add-piece", "piece": { "pictured": icon["name"] } }),
        json!({ "do": "teach", "piece": "sea-dragon", "from": [0, 0], "lesson": { "to": [1, 2] } }),
        json!({ "do": "stand", "places": [[0, 0]], "man": man, "mirror": true }),
    ] {
        let body = json!({ "text": text, "gesture": gesture });
        text = visitor.post("/api/studio/gesture", body).json()["text"].take();
    }
    let view = visitor.post("/api/games/draft/view", json!({ "text": text })).json();
    let moves = view["steps"].as_array().unwrap().iter().map(|step| &step["completes"]);
    assert_eq!(moves.collect::<Vec<_>>(), ["a1c2", "a1b3"]);

    let asked = json!({ "text": text, "piece": "sea-dragon", "from": [0, 0] });
    assert_eq!(
        visitor.post("/api/studio/practice", asked).json()["reach"][1]["place"],
        json!([1, 2])
    );
    let studio = visitor.post("/api/studio/canvas", json!({ "text": text })).json();
    assert_eq!(studio["canvas"]["spots"][9]["man"]["owner"], "second");
    assert_eq!(visitor.get("/api/studio/models").json()[0]["title"], "King");

    let unreadable = visitor.post("/api/studio/canvas", json!({ "text": "[board" }));
    assert_refused(unreadable, 400, "bad_request", "line 1");
}
