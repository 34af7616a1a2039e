use super::browser::{Browser, PASSWORD, assert_says, serve};
use crate::database::{Database, on_both};
use crate::support::assert_refused;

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

on_both!(guessing_is_throttled_across_servers_and_does_not_lock_the_owner_out);
