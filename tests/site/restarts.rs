use crate::running::{RunningSite, serve};
use crate::support::{Seat, clock, moves_of, take_turns};
use serde_json::Value;
use std::process::Command;
use std::time::Duration;

/// Kills the server with no warning, and starts another on the same data.
fn crash(site: &mut RunningSite, downtime: Duration) {
    site.process.kill().unwrap();
    site.process.wait().unwrap();
    std::thread::sleep(downtime);
    (site.process, site.address) = serve(&site.data, &[]);
}

#[test]
fn a_crash_loses_no_seat_move_or_offer() {
    let mut site = RunningSite::start(&[]);
    let seats = Seat::pair(&site, "chess", Value::Null);
    take_turns(&seats, "e2e4 e7e5 g1f3");
    let before = seats[1].act("offer_draw").json();

    crash(&mut site, Duration::ZERO);
    let guest = Seat::at(&site, "guest", &seats[0].id);
    assert_eq!(guest.read(), before);
    assert_eq!(guest.follow().next().unwrap(), before["game"]);
    assert_eq!(moves_of(&guest.play(3, "b8c6").json()["game"]["view"]).len(), 4);
}

#[test]
fn no_clock_runs_while_the_server_is_down() {
    let mut site = RunningSite::start(&[]);
    let seats = Seat::pair(&site, "chess", clock(3, 0));
    take_turns(&seats, "e2e4 e7e5");

    crash(&mut site, Duration::from_millis(3100));
    let game = Seat::at(&site, "host", &seats[0].id).read()["game"].take();
    assert_eq!(game["status"], "playing");
    assert_eq!(game["clock"]["running"], "first");
}

#[cfg(unix)]
#[test]
fn a_signal_ends_streams_and_the_server_cleanly() {
    let mut site = RunningSite::start(&[]);
    let mut stream = Seat::host(&site, "chess", Value::Null).follow();
    stream.next().unwrap();
    let signal = format!("kill -TERM {}", site.process.id());
    assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    assert!(stream.next().is_none());
    assert!(site.process.wait().unwrap().success());
}

#[test]
fn a_port_in_use_or_an_unusable_folder_is_reported() {
    let site = RunningSite::start(&[]);
    let file = site.data.path().join("file");
    std::fs::write(&file, "").unwrap();
    for (port, words) in [(site.address.rsplit(':').next().unwrap(), "--port"), ("0", "--data")] {
        let mut serve = Command::new(env!("CARGO_BIN_EXE_boardwright"));
        let output = serve.args(["serve", "--port", port, "--data"]).arg(&file).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains(words));
    }
}
