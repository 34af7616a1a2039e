//! Allowances that hold across servers and restarts.

use crate::clock::now;
use crate::failure::Failure;
use crate::limits::Client;
use crate::storage::{Storage, Throttle};
use std::fmt::Display;
use std::time::Duration;

const QUARTER_HOUR: Duration = Duration::from_secs(15 * 60);
const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub const SIGN_UPS: Allowance = Allowance::new("new accounts from your address", 60, HOUR);
pub const NEW_DRAFTS: Allowance = Allowance::new("new drafts from your address", 200, DAY);
pub const SHARED_KIB: Allowance = Allowance::new("links shared from your address", 4096, DAY);
pub const PUBLISHING_BY_CLIENT: Allowance =
    Allowance::new("games published from your address", 200, DAY);
pub const PUBLISHING_BY_MEMBER: Allowance =
    Allowance::new("games published from this account", 50, DAY);
pub const REPORTS: Allowance = Allowance::new("reports from your address", 10, HOUR);
pub const CONFIRMATIONS: Allowance =
    Allowance::new("wrong passwords on this account's settings", 8, QUARTER_HOUR);
pub const EXPORTS: Allowance = Allowance::new("downloads of this account's data", 10, HOUR);

const GUESSES_BY_CLIENT: Allowance =
    Allowance::new("failed attempts from your address", 30, QUARTER_HOUR);
/// Low enough that one client cannot use up the allowance of a handle.
const GUESSES_BY_CLIENT_AT_HANDLE: Allowance =
    Allowance::new("failed attempts at this handle from your address", 8, QUARTER_HOUR);
/// Shared by all the clients that have not lately signed in to it.
pub const GUESSES_AT_HANDLE: Allowance =
    Allowance::new("failed attempts at this handle", 25, QUARTER_HOUR);

/// How much of something may be done in a period, which starts with the first of it.
pub struct Allowance {
    /// Follows "There have been too many".
    what: &'static str,
    most: i32,
    period: Duration,
}

/// Someone's use of an allowance.
pub struct Tally {
    allowance: Allowance,
    key: String,
}

impl Allowance {
    const fn new(what: &'static str, most: i32, period: Duration) -> Allowance {
        Allowance { what, most, period }
    }

    pub fn of(self, who: impl Display) -> Tally {
        let key = blake3::hash(format!("{}: {who}", self.what).as_bytes()).to_string();
        Tally { allowance: self, key }
    }
}

impl Tally {
    pub async fn spend(&self, storage: &Storage, amount: i32) -> Result<(), Failure> {
        let (Allowance { what, most, period }, now) = (&self.allowance, now());
        let ends_at = now + period.as_millis() as i64;
        let spending = Throttle { key: self.key.clone(), used: amount, ends_at };
        if storage.spend(spending, *most, now).await? {
            return Ok(());
        }
        let count = storage.throttle(&self.key, now).await?;
        let wait = Duration::from_millis(count.map_or(0, |it| it.ends_at.abs_diff(now)));
        let message = format!("There have been too many {what}. Try again in {}.", in_words(wait));
        Err(Failure::rate_limited(wait).saying(message))
    }
}

/// What one guess at a member's `secret` counts against, for the client who makes it.
pub fn guess(secret: &str, client: Client, handle: &str) -> Vec<Tally> {
    let at_handle = GUESSES_BY_CLIENT_AT_HANDLE.of(format!("{client} {secret} {handle}"));
    vec![GUESSES_BY_CLIENT.of(client), at_handle]
}

/// Spends one from each tally, or from none if any is used up.
pub async fn spend_all(storage: &Storage, tallies: &[Tally]) -> Result<(), Failure> {
    for (spent, tally) in tallies.iter().enumerate() {
        if let Err(refusal) = tally.spend(storage, 1).await {
            refund(storage, &tallies[..spent]).await?;
            return Err(refusal);
        }
    }
    Ok(())
}

pub async fn refund(storage: &Storage, tallies: &[Tally]) -> Result<(), Failure> {
    let keys: Vec<_> = tallies.iter().map(|tally| tally.key.clone()).collect();
    Ok(storage.refund(&keys).await?)
}

fn in_words(wait: Duration) -> String {
    match wait.as_secs().div_ceil(60) {
        0 | 1 => "a minute".to_owned(),
        minutes @ 2..=90 => format!("{minutes} minutes"),
        minutes => format!("{} hours", minutes.div_ceil(60)),
    }
}
