use super::browser::{Browser, assert_leads_to, id_in, line_game, serve};
use crate::database::{Database, on_both};
use crate::support::assert_refused;
use serde_json::{Value, json};

fn a_draft_is_private_and_a_stale_tab_cannot_overwrite_it(database: &Database) {
    let site = serve(database);
    let (ann, bob) = (Browser::member(&site, "ann"), Browser::member(&site, "bob"));
    let unplayable = "\u{feff}name = \r\n";
    let id =
        id_in(&ann.save(json!({ "name": " A\n\0idea ", "text": unplayable, "from": "chess" })));
    let path = format!("/api/drafts/{id}");
    let draft = ann.get(&path).json();
    assert_eq!([&draft["name"], &draft["text"], &draft["from"]], ["A idea", unplayable, "chess"]);

    let edit = |revision, text| json!({ "id": id, "revision": revision, "name": "", "text": text });
    assert_refused(Browser::at(&site).get(&path), 401, "unauthorized", "Sign in");
    assert_eq!(bob.get("/api/drafts").json(), json!([]));
    for reply in [bob.get(&path), bob.save(edit(1, "mine")), bob.call("DELETE", &path, Value::Null)]
    {
        assert_refused(reply, 404, "not_found", "no such draft");
    }
    assert_eq!(ann.get("/api/drafts/%00").status, 404);
    assert_eq!(bob.get(&format!("/games/{id}")).status, 404);

    let tabs = ["one", "two", "three", "four"];
    let statuses = std::thread::scope(|scope| {
        let (ann, edit) = (&ann, &edit);
        tabs.map(|tab| scope.spawn(move || ann.save(edit(1, tab))))
            .map(|it| it.join().unwrap().status)
    });
    let winner = ann.get(&path).json()["text"].take();
    assert_eq!(statuses, tabs.map(|tab| if winner == tab { 200 } else { 409 }));
    // A save whose reply was lost can be sent again.
    assert_eq!(ann.save(edit(1, winner.as_str().unwrap())).json()["revision"], 2);

    let too_long = "#".repeat(128 * 1024 + 1);
    assert_refused(ann.save(edit(2, &too_long)), 413, "too_large", "128 KiB");
    assert_refused(ann.save(edit(2, "a\nb\0")), 400, "bad_request", "Line 2");
    assert_eq!(ann.get(&path).json()["text"], winner);

    let add = || ann.save(json!({ "name": "Another", "text": "" }));
    for _ in 1..100 {
        add().json();
    }
    assert_refused(add(), 409, "conflict", "100 drafts");
    assert_leads_to(ann.submit(&format!("/account/drafts/{id}/delete"), &[]), "/account");
    assert_eq!(add().status, 200);
}

fn killing_the_server_loses_nothing_that_it_acknowledged(database: &Database) {
    let mut site = serve(database);
    let ann = Browser::member(&site, "ann");
    let link = ann.share(json!({ "text": line_game("Shared", 3) }));
    let game = ann.publish(json!({ "text": line_game("Published", 3) }));
    let draft = id_in(&ann.save(json!({ "name": "Draft", "text": "1" })));
    for revision in 1..10 {
        let text = (revision + 1).to_string();
        ann.save(json!({ "id": draft, "revision": revision, "name": "Draft", "text": text }))
            .json();
    }
    site.kill();

    let site = serve(database);
    let ann = ann.moved_to(&site);
    assert_eq!(ann.get(&format!("/api/drafts/{draft}")).json()["text"], "10");
    for (id, name) in [(&link, "Shared"), (&game, "Published")] {
        assert_eq!(ann.get(&format!("/api/games/{id}/source")).json()["text"], line_game(name, 3));
    }
    assert_eq!(ann.listed("/shelf"), [game]);
}

on_both!(
    a_draft_is_private_and_a_stale_tab_cannot_overwrite_it,
    killing_the_server_loses_nothing_that_it_acknowledged,
);
