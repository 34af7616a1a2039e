use super::browser::{Browser, PASSWORD, assert_leads_to, assert_says, between, line_game, serve};
use crate::database::{Database, on_both};
use crate::running::{Reply, RunningSite};
use crate::support::assert_refused;
use serde_json::{Value, json};

fn code_on(page: Reply) -> String {
    between(page.text(), "class=\"recovery-code\">", "<")[0].to_owned()
}

fn secrets_are_taken_as_typed_and_replacing_one_ends_what_it_allowed(database: &Database) {
    let site = serve(database);
    let (home, work) = (Browser::at(&site), Browser::at(&site));
    let code = code_on(home.submit("/sign-up", &[("handle", " Ann_1 "), ("password", PASSWORD)]));
    assert_eq!(home.handle(), "Ann_1");
    let reloaded = home.submit("/sign-up", &[("handle", " Ann_1 "), ("password", PASSWORD)]);
    assert_leads_to(reloaded, "/account");
    assert_refused(work.sign_up("ANN_1"), 409, "conflict", "is taken");
    for handle in ["an", "a b c", "<b>ann</b>", "аnn", "ann\0", &"a".repeat(21)] {
        assert_refused(work.sign_up(handle), 400, "bad_request", "A handle is 3 to 20");
        assert_refused(work.sign_in(handle, PASSWORD), 401, "unauthorized", "wrong");
    }
    let short = work.submit("/sign-up", &[("handle", "bob"), ("password", "1234567")]);
    assert!(short.text().contains("value=\"bob\"") && !short.text().contains("1234567"));
    assert_says(short, 400, "8 to 200 characters");
    assert_refused(work.sign_in("Ann_1", "Correct horse"), 401, "unauthorized", "wrong");
    assert_eq!(work.sign_in("aNN_1\n", PASSWORD).json()["member"]["handle"], "Ann_1");

    let change = |old| {
        home.submit(
            "/account/password",
            &[("password", old), ("new_password", "caf\u{e9} au lait")],
        )
    };
    assert_says(change("a wrong guess"), 403, "That is not your password");
    let stolen = home.moved_to(&site);
    assert_says(change(PASSWORD), 200, "Your password is changed");
    assert_eq!(
        [&home, &work, &stolen].map(Browser::handle),
        [json!("Ann_1"), Value::Null, Value::Null]
    );
    assert_eq!(work.sign_in("ann_1", PASSWORD).status, 401);
    assert_eq!(work.sign_in("ann_1", "cafe\u{301} au lait").status, 200);

    let lost = Browser::at(&site);
    assert_says(lost.recover("ann_1", "aaaa", "a third password"), 401, "recovery code is wrong");
    assert_says(lost.recover("ann_1", &code, "short"), 400, "8 to 200");
    let typed = format!(" {} ", code.to_uppercase().replace('-', " "));
    let second_code = code_on(lost.recover(" ANN_1", &typed, "a third password"));
    assert_eq!(
        [&lost, &home, &work].map(Browser::handle),
        [json!("Ann_1"), Value::Null, Value::Null]
    );
    assert_eq!(home.recover("ann_1", &code, PASSWORD).status, 401);

    let third_code =
        code_on(lost.submit("/account/recovery-code", &[("password", "a third password")]));
    assert_eq!(home.recover("ann_1", &second_code, PASSWORD).status, 401);
    let stored = database.sql("select * from member");
    assert!(stored.contains("$argon2id$"), "{stored}");
    for secret in ["third password", &third_code, &third_code.replace('-', ""), "127.0.0.1"] {
        assert!(!stored.contains(secret), "{stored}");
    }

    let copy = lost.moved_to(&site);
    assert_leads_to(lost.submit("/sign-out", &[]), "/");
    assert_eq!(copy.handle(), Value::Null);
    assert_eq!(home.recover("ann_1", &third_code, PASSWORD).status, 200);
}

#[test]
fn only_signing_in_sets_a_cookie_and_it_is_as_safe_as_the_connection_allows() {
    let site = RunningSite::start(&["--no-worker"]);
    let visitor = Browser::at(&site);
    let link = format!("/games/{}", visitor.share(json!({ "text": line_game("Noughts", 3) })));
    for path in ["/", "/shelf", "/games/chess", &link, "/sign-in", "/account", "/api/session"] {
        assert_eq!(visitor.get(path).header("set-cookie"), "", "{path}");
    }
    assert_eq!(visitor.sign_in("nobody", PASSWORD).header("set-cookie"), "");

    let plain = visitor.with("origin", &site.address).sign_up("ann");
    let cookie = plain.header("set-cookie");
    assert!(cookie.contains("HttpOnly") && cookie.contains("SameSite=Lax"), "{cookie}");
    assert!(!cookie.contains("Secure"), "{cookie}");
    let proxied =
        visitor.with("origin", "https://games.example").with("sec-fetch-site", "same-origin");
    assert!(proxied.sign_in("ann", PASSWORD).header("set-cookie").ends_with("; Secure"));

    visitor.sign_in("ann", PASSWORD).json();
    for path in ["/account", "/account/settings", "/account/export", "/api/drafts", &link] {
        let reply = visitor.get(path);
        assert_eq!((reply.status, reply.header("cache-control")), (200, "no-store"), "{path}");
    }
}

#[test]
fn another_site_can_change_nothing_and_cannot_be_the_next_address() {
    let site = RunningSite::start(&["--no-worker"]);
    let ann = Browser::member(&site, "ann");
    let id = ann.publish(json!({ "text": line_game("Noughts", 3) }));
    let forms =
        ["/sign-out", "/sign-in", "/sign-up", "/account/delete", &format!("/games/{id}/delete")];
    for (header, value) in [
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
        ("origin", "https://elsewhere.example"),
        ("origin", "null"),
    ] {
        let tricked = ann.with(header, value);
        for form in forms {
            let reply = tricked.submit(form, &[("handle", "ann"), ("password", PASSWORD)]);
            assert_says(reply, 403, "another site");
        }
        let save = tricked.save(json!({ "name": "", "text": "" }));
        assert_refused(save, 403, "forbidden", "another site");
    }
    assert_eq!((ann.handle(), ann.listed("/shelf")), (json!("ann"), vec![id]));

    let visitor = Browser::at(&site);
    assert_leads_to(visitor.get("/account/settings"), "/sign-in?next=/account/settings");
    for (next, address) in [
        ("/design?new", "/design?new"),
        ("//elsewhere.example", "/account"),
        ("/\\elsewhere.example", "/account"),
        ("/\t/elsewhere.example", "/account"),
        ("https://elsewhere.example", "/account"),
    ] {
        let fields = [("handle", "ann"), ("password", PASSWORD), ("next", next)];
        assert_leads_to(visitor.submit("/sign-in", &fields), address);
    }
}

on_both!(secrets_are_taken_as_typed_and_replacing_one_ends_what_it_allowed);
