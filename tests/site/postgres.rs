//! A real PostgreSQL, started once for all the tests and gone when they end, however they end.

use crate::database::output_of;
use crate::support::wait_until;
use std::fs::{self, File};
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

pub const PASSWORD: &str = "open-sesame";
const NOBODY: u32 = 65534;
/// Reading ends when the tests' process does, since that holds the other end of the pipe.
const RUN_UNTIL_ORPHANED: &str = r#"
    "$1" -D "$2/data" -k "$2" -h 127.0.0.1 -p "$3" -c fsync=off -c max_connections=500 &
    read line; kill -QUIT $!; wait; rm -rf "$2"
"#;

pub static POSTGRES: LazyLock<Postgres> = LazyLock::new(Postgres::start);

pub struct Postgres {
    pub folder: PathBuf,
    pub port: u16,
    databases: AtomicU32,
    _guardian: Child,
}

impl Postgres {
    fn start() -> Postgres {
        let initdb = tool("initdb");
        let folder = tempfile::tempdir().unwrap().keep();
        if folder.metadata().unwrap().uid() == 0 {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let settings = ["--no-sync", "--no-locale", "--encoding=UTF8", "--username=admin"];
        let access = ["--auth-local=trust", "--auth-host=scram-sha-256"];
        let mut initdb = as_owner(&folder, &initdb);
        output_of(initdb.arg("data").args(settings).args(access));

        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut guardian = as_owner(&folder, Path::new("sh"));
        guardian.args(["-c", RUN_UNTIL_ORPHANED, "sh"]).args([&tool("postgres"), &folder]);
        guardian.arg(port.to_string()).stdin(Stdio::piped()).stdout(Stdio::null());
        // In a group of its own, it outlives a Ctrl+C long enough to clean up.
        guardian.stderr(File::create(folder.join("log")).unwrap()).process_group(0);
        let postgres =
            Postgres { _guardian: guardian.spawn().unwrap(), folder, port, databases: 0.into() };
        let is_ready = || postgres.psql("postgres", "SELECT 1").output().unwrap().status.success();
        wait_until("PostgreSQL started", is_ready);
        postgres.sql("postgres", &format!("CREATE USER site PASSWORD '{PASSWORD}'"));
        postgres
    }

    /// Makes an empty database, whose owner has no special rights, and gives its name.
    pub fn create_database(&self) -> String {
        let name = format!("games{}", self.databases.fetch_add(1, Ordering::Relaxed));
        self.sql("postgres", &format!("CREATE DATABASE {name} OWNER site"));
        name
    }

    pub fn url(&self, name: &str) -> String {
        format!("postgres://site:{PASSWORD}@127.0.0.1:{}/{name}", self.port)
    }

    pub fn sql(&self, name: &str, sql: &str) -> String {
        output_of(&mut self.psql(name, sql))
    }

    fn psql(&self, name: &str, sql: &str) -> Command {
        let mut psql = Command::new(tool("psql"));
        psql.args(["-XAt", "-U", "admin", "-d", name, "-p", &self.port.to_string(), "-c", sql]);
        psql.arg("-h").arg(&self.folder);
        psql
    }
}

/// PostgreSQL refuses to run as root.
pub fn as_owner(folder: &Path, program: &Path) -> Command {
    let (mut command, owner) = (Command::new(program), folder.metadata().unwrap());
    command.current_dir(folder);
    if owner.uid() == NOBODY {
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}

/// One of PostgreSQL's programs, most of which Debian keeps off the `PATH`.
pub fn tool(name: &str) -> PathBuf {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut folders =
        versions.map(|version| version.path().join("bin")).chain(std::env::split_paths(&path));
    let lack = "these tests need PostgreSQL 13 or later, with initdb on the PATH \
                (on Debian: sudo apt-get install postgresql)";
    folders.find(|folder| folder.join("initdb").exists()).expect(lack).join(name)
}
