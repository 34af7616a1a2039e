use crate::running::RunningSite;
use crate::support::Seat;
use serde_json::Value;
use std::collections::BTreeSet;

#[test]
fn every_link_leads_somewhere_under_a_strict_policy() {
    let site = RunningSite::start(&[]);
    let visitor = site.visitor();
    let friend_page = format!("/friend/{}", Seat::host(&site, "mill", Value::Null).id);
    let mut waiting = vec!["/".to_owned(), friend_page];
    let mut seen = BTreeSet::from_iter(waiting.clone());
    while let Some(path) = waiting.pop() {
        let reply = visitor.get(&path);
        assert_eq!(reply.status, 200, "{path}");
        let policy = reply.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{path}");
        if reply.header("content-type").starts_with("text/html") {
            let links = reply.text().split("href=\"/").skip(1);
            let links = links.map(|link| format!("/{}", link.split(['"', '#']).next().unwrap()));
            let links = links.chain(reply.files().into_iter().map(str::to_owned));
            let links = links.map(|link| link.replace("&#38;", "&").replace("&amp;", "&"));
            waiting.extend(links.filter(|link| seen.insert(link.clone())));
        }
    }
    for path in ["/games/chess", "/play/reversi", "/guides", "/scoring", "/assets/play.js"] {
        assert!(seen.contains(path), "nothing links to {path}");
    }
}

#[test]
fn a_wrong_address_gets_a_page_in_which_it_stays_text() {
    let site = RunningSite::start(&[]);
    for path in
        ["/nothing", "/games/x", "/play/x", "/friend/x", "/assets/x.js", "/pictures/%3Cblink%3E/x"]
    {
        let reply = site.visitor().get(path);
        assert_eq!((reply.status, reply.header("content-type")), (404, "text/html; charset=utf-8"));
        assert!(reply.text().contains("<main") && !reply.text().contains("<blink>"), "{path}");
    }
}

#[test]
fn the_about_page_gives_the_operators_contact() {
    let site = RunningSite::start(&["--contact", "keeper@example.org"]);
    assert!(site.visitor().get("/about").text().contains("keeper@example.org"));
}

#[test]
fn files_are_compressed_and_fetched_only_once() {
    let site = RunningSite::start(&[]);
    let visitor = site.visitor();
    let page = visitor.get("/play/chess");
    assert!(page.files().len() >= 3);
    for file in page.files() {
        let (plain, packed) =
            (visitor.get(file), visitor.with("accept-encoding", "gzip").get(file));
        assert!(packed.bytes_sent < plain.bytes_sent.max(1000), "{file}");
        assert_eq!(packed.body, plain.body, "{file}");
        assert_eq!(plain.header("cache-control").contains("immutable"), file.contains("?v="));
        let again = visitor.with("if-none-match", plain.header("etag")).get(file);
        assert_eq!((again.status, again.body.len()), (304, 0), "{file}");
    }
}

#[test]
fn browser_code_can_come_from_a_folder_and_from_nowhere_outside_it() {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().join("dist");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(data.path().join("outside.js"), "").unwrap();
    let site = RunningSite::start(&["--web", folder.to_str().unwrap()]);
    for code in ["before", "after"] {
        std::fs::write(folder.join("play.js"), code).unwrap();
        assert_eq!(site.visitor().get("/assets/play.js").text(), code);
    }
    assert_eq!(site.visitor().get("/assets/..%2Foutside.js").status, 404);
}
