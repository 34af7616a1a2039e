use super::browser::{Browser, PASSWORD, assert_says, line_game, serve};
use crate::database::{Database, on_both};
use crate::support::assert_refused;
use serde_json::json;

fn guessing_is_throttled_across_servers_and_does_not_lock_the_owner_out(database: &Database) {
    let sites = [serve(database), serve(database)];
    let at = |site: usize, address| Browser::at(&sites[site % 2]).with_address(address);
    let code = at(0, 1).sign_up("ann").json()["recovery_code"].as_str().unwrap().to_owned();

    for turn in 0..8 {
        assert_eq!(at(turn, 2).sign_in("ann", "a wrong guess").status, 401);
    }
    let refusal = at(0, 2).sign_in("ANN ", PASSWORD);
    assert!(refusal.header("retry-after").parse::<u32>().unwrap() > 60);
    assert_refused(refusal, 429, "rate_limited", "at this handle from your address");
    assert_eq!(at(1, 3).sign_in("ann", PASSWORD).status, 200);

    // Many addresses together get 25 guesses, even when they all come at once.
    let statuses: Vec<_> = std::thread::scope(|scope| {
        let guess =
            |address| scope.spawn(move || at(address, address as u8).sign_in("ann", "guess"));
        Vec::from_iter((10..30).map(guess))
            .into_iter()
            .map(|it| it.join().unwrap().status)
            .collect()
    });
    let count = |status| statuses.iter().filter(|&&other| other == status).count();
    assert_eq!((count(401), count(429)), (25 - 8, 3));
    assert_eq!(at(0, 4).sign_in("ann", PASSWORD).status, 429);
    assert_eq!(at(0, 1).sign_in("ann", PASSWORD).status, 200);

    // From a new address the recovery code still gets the owner in, whatever strangers have tried.
    for turn in 0..32 {
        assert_eq!(at(turn, 40 + turn as u8 / 8).recover("ann", "aaaa", PASSWORD).status, 401);
    }
    assert_eq!(at(0, 40).recover("ann", &code, PASSWORD).status, 429);
    let owner = at(0, 5);
    assert_says(owner.recover("ann", &code, PASSWORD), 200, "Your password is reset");
    assert_eq!(owner.sign_in("ann", PASSWORD).status, 200);

    database.sql("update throttle set ends_at = 0");
    assert_eq!(at(0, 2).sign_in("ann", PASSWORD).status, 200);
}

fn what_is_stored_has_limits_that_say_what_to_do(database: &Database) {
    let site = serve(database);
    let ann = Browser::member(&site, "ann");
    let draft = |name| json!({ "text": line_game(name, 3) });
    let share = |browser: &Browser, name| browser.call("POST", "/api/links", draft(name));
    let (link, game) = (ann.share(draft("One")), ann.publish(draft("One")));
    let long_note =
        json!({ "text": line_game("Two", 3), "replaces": game, "note": "é".repeat(201) });
    assert_refused(ann.try_to_publish(long_note), 400, "bad_request", "200 characters");

    database.sql("update throttle set used = 4093");
    assert_refused(share(&ann, "Two"), 429, "rate_limited", "Try again in 24 hours");
    assert_refused(ann.try_to_publish(draft("Two")), 429, "rate_limited", "from this account");
    assert_refused(ann.sign_up("bob"), 429, "rate_limited", "new accounts");
    assert_eq!(ann.share(draft("One")), link);
    assert_eq!(share(&ann.with_address(1), "Two").status, 200);

    database.sql("delete from throttle");
    database.sql("update stored_game set shared_size = 4194304 where version = 0");
    assert_refused(share(&ann, "Three"), 409, "conflict", "no room for more links");
    assert_eq!(ann.try_to_publish(draft("Two")).status, 200);
}

on_both!(
    guessing_is_throttled_across_servers_and_does_not_lock_the_owner_out,
    what_is_stored_has_limits_that_say_what_to_do,
);
