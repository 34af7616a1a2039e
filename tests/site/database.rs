//! A new database of either kind, and the program's commands pointed at it.

use crate::postgres::{POSTGRES, tool};
use crate::running::{RunningSite, SERVE, program};
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub enum Database {
    Sqlite(TempDir),
    /// With its name.
    Postgres(String),
}

/// Makes two tests of each function that takes a `&Database`.
macro_rules! on_both {
    ($($test:ident),+ $(,)?) => {
        $(mod $test {
            use crate::database::Database;

            #[test]
            fn sqlite() {
                super::$test(&Database::sqlite());
            }

            #[test]
            fn postgres() {
                super::$test(&Database::postgres());
            }
        })+
    };
}
pub(crate) use on_both;

impl Database {
    pub fn sqlite() -> Database {
        Database::Sqlite(TempDir::new().unwrap())
    }

    pub fn postgres() -> Database {
        Database::Postgres(POSTGRES.create_database())
    }

    pub fn serve(&self, options: &[&str]) -> RunningSite {
        RunningSite::launch(self.command(SERVE).args(options))
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = program();
        command.args(arguments);
        match self {
            Database::Sqlite(data) => command.arg("--data").arg(folder(data)),
            Database::Postgres(name) => command.env("BOARDWRIGHT_DATABASE", POSTGRES.url(name)),
        };
        command
    }

    /// Everything that it holds, and for SQLite its free pages too.
    pub fn dump(&self) -> String {
        match self {
            Database::Sqlite(data) => {
                let files = std::fs::read_dir(folder(data)).unwrap();
                let bytes = files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap());
                String::from_utf8_lossy(&Vec::from_iter(bytes)).into_owned()
            }
            Database::Postgres(name) => {
                output_of(Command::new(tool("pg_dump")).arg(POSTGRES.url(name)))
            }
        }
    }

    /// Gives a line for each row, with `|` between the columns.
    pub fn sql(&self, sql: &str) -> String {
        match self {
            Database::Sqlite(data) => {
                let mut sqlite = Command::new("sqlite3");
                output_of(sqlite.args(["-cmd", ".timeout 60000"]).arg(sqlite_file(data)).arg(sql))
            }
            Database::Postgres(name) => POSTGRES.sql(name, sql),
        }
    }
}

fn folder(data: &TempDir) -> PathBuf {
    data.path().join("new ? folder")
}

pub fn sqlite_file(data: &TempDir) -> PathBuf {
    folder(data).join("boardwright.sqlite")
}

/// What a command that must succeed prints.
#[track_caller]
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
}
