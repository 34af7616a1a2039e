//! A past moment, in words.

use askama::Template;
use std::time::{Duration, SystemTime};

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// Follows a verb: "3 hours ago", or "on 4 January 2027".
#[derive(Clone, Copy, Template)]
#[template(source = r#"<time datetime="{{ stamp() }}">{{ words() }}</time>"#, ext = "html")]
pub struct When {
    since_1970: Duration,
    age: Duration,
}

impl When {
    /// Both are milliseconds since 1970.
    pub fn new(then: i64, now: i64) -> When {
        // Another server's clock may be ahead of this one.
        let [since_1970, age] =
            [then, now - then].map(|span| Duration::from_millis(span.max(0).unsigned_abs()));
        When { since_1970, age }
    }

    /// Such as `2027-01-04T09:30:00Z`.
    pub fn stamp(&self) -> String {
        humantime::format_rfc3339_seconds(SystemTime::UNIX_EPOCH + self.since_1970).to_string()
    }

    fn words(&self) -> String {
        let (count, unit) = match self.age.as_secs() {
            ..MINUTE => return "just now".to_owned(),
            seconds @ ..HOUR => (seconds / MINUTE, "minute"),
            seconds @ ..DAY => (seconds / HOUR, "hour"),
            seconds if seconds < 14 * DAY => (seconds / DAY, "day"),
            _ => return format!("on {}", self.date()),
        };
        format!("{count} {unit}{} ago", if count == 1 { "" } else { "s" })
    }

    fn date(&self) -> String {
        let stamp = self.stamp();
        let number = |digits: &str| digits.parse::<usize>().expect("a stamp is made of numbers");
        format!("{} {} {}", number(&stamp[8..10]), MONTHS[number(&stamp[5..7]) - 1], &stamp[..4])
    }
}

#[cfg(test)]
mod tests {
    use super::When;

    #[test]
    fn a_recent_moment_is_told_by_its_age_and_an_old_one_by_its_date() {
        let billion_seconds = 1_000_000_000_000;
        for (seconds_later, words) in [
            (-5, "just now"),
            (59, "just now"),
            (60, "1 minute ago"),
            (7_300, "2 hours ago"),
            (86_400, "1 day ago"),
            (14 * 86_400, "on 9 September 2001"),
        ] {
            let when = When::new(billion_seconds, billion_seconds + seconds_later * 1000);
            assert_eq!(when.words(), words);
        }
    }
}
