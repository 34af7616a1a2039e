use crate::database::{Database, on_both};
use crate::running::{RunningSite, program};
use crate::support::{Seat, clock, moves_of, take_turns, terminate};
use serde_json::Value;
use std::time::Duration;

fn a_crash_loses_no_seat_move_or_offer(database: &Database) {
    let mut site = database.serve(&[]);
    let seats = Seat::pair(&site, "chess", Value::Null);
    take_turns(&seats, "e2e4 e7e5 g1f3");
    let before = seats[1].act("offer_draw").json();

    site.kill();
    let site = database.serve(&[]);
    let guest = Seat::at(&site, "guest", &seats[0].id);
    assert_eq!(guest.read(), before);
    assert_eq!(guest.follow().next().unwrap(), before["game"]);
    assert_eq!(moves_of(&guest.play(3, "b8c6").json()["game"]["view"]).len(), 4);
}

fn no_clock_runs_while_the_server_is_down(database: &Database) {
    let mut site = database.serve(&[]);
    let seats = Seat::pair(&site, "chess", clock(3, 0));
    take_turns(&seats, "e2e4 e7e5");

    site.kill();
    std::thread::sleep(Duration::from_millis(3100));
    let site = database.serve(&[]);
    let game = Seat::at(&site, "host", &seats[0].id).read()["game"].take();
    assert_eq!(game["status"], "playing");
    assert_eq!(game["clock"]["running"], "first");
}

fn a_signal_ends_streams_and_the_server_cleanly(database: &Database) {
    let mut site = database.serve(&[]);
    let mut stream = Seat::host(&site, "chess", Value::Null).follow();
    stream.next().unwrap();
    terminate(&mut site.process);
    assert!(stream.next().is_none());
}

on_both!(
    a_crash_loses_no_seat_move_or_offer,
    no_clock_runs_while_the_server_is_down,
    a_signal_ends_streams_and_the_server_cleanly,
);

#[test]
fn a_port_in_use_or_an_unusable_folder_is_reported() {
    let site = RunningSite::start(&[]);
    let file = tempfile::NamedTempFile::new().unwrap();
    for (port, words) in [(site.address.rsplit(':').next().unwrap(), "--port"), ("0", "--data")] {
        let mut serve = program();
        let output =
            serve.args(["serve", "--port", port, "--data"]).arg(file.path()).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains(words));
    }
}
