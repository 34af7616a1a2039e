//! The way to back up and restore that `docs/hosting.md` gives.

use crate::database::{Database, on_both, output_of, sqlite_file};
use crate::measuring::{TINY_REPORT, kept, tiny};
use crate::members::browser::{Browser, assert_says};
use crate::postgres::{POSTGRES, tool};
use crate::support::{Seat, wait_until};
use serde_json::{Value, json};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

fn back_up_and_restore(database: &Database) -> Database {
    let folder = TempDir::new().unwrap();
    let backup = folder.path().join("site.backup");
    match database {
        Database::Sqlite(_) => {
            database.sql(&format!(".backup {}", backup.display()));
            let data = TempDir::new().unwrap();
            fs::create_dir(sqlite_file(&data).parent().unwrap()).unwrap();
            fs::copy(backup, sqlite_file(&data)).unwrap();
            Database::Sqlite(data)
        }
        Database::Postgres(name) => {
            let (mut dump, mut restore) =
                (Command::new(tool("pg_dump")), Command::new(tool("pg_restore")));
            output_of(
                dump.args(["--format", "custom", "--file"]).arg(&backup).arg(POSTGRES.url(name)),
            );
            let restored = POSTGRES.create_database();
            output_of(
                restore.args(["--no-owner", "--dbname", &POSTGRES.url(&restored)]).arg(backup),
            );
            Database::Postgres(restored)
        }
    }
}

fn a_backup_of_a_running_site_brings_back_its_members_games_and_jobs(database: &Database) {
    let site = database.serve(&["--no-worker"]);
    let ann = Browser::member(&site, "ann");
    let game = ann.publish(json!({ "text": tiny(0) }));
    let [host, _] = Seat::pair(&site, "chess", Value::Null);
    let saved = host.play(0, "e2e4").json();

    let restored = back_up_and_restore(database);
    let site = restored.serve(&[]);
    assert_eq!(ann.moved_to(&site).handle(), "ann");
    assert_says(site.visitor().get(&format!("/games/{game}")), 200, "Secret plan");
    assert_eq!(Seat::at(&site, "host", &host.id).read(), saved);
    wait_until("it was measured", || kept(&site.visitor(), &tiny(0))["report"] == *TINY_REPORT);
}

on_both!(a_backup_of_a_running_site_brings_back_its_members_games_and_jobs);
