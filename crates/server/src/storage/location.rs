//! Where the database is, and how to connect to it.

use sea_orm::sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sea_orm::sqlx::sqlite::{
    SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous,
};
use sea_orm::sqlx::{self, ConnectOptions, PgConnection, PgPool, SqlitePool};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, io};

const FILE: &str = "boardwright.sqlite";
const POSTGRES_CONNECTIONS: u32 = 10;
const POSTGRES_PATIENCE: Duration = Duration::from_secs(10);

/// It is never displayed with its password.
#[derive(Clone)]
pub enum Location {
    /// The folder that holds a SQLite file.
    Folder(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

/// It does not quote the URL, in which a mistake could make a password look like any other part.
#[derive(Debug, thiserror::Error)]
#[error(
    "the database's URL is not of the form postgres://USER:PASSWORD@HOST:PORT/NAME?OPTION=VALUE"
)]
pub struct BadUrl;

impl Location {
    pub fn postgres(url: &str) -> Result<Location, BadUrl> {
        let url = url.trim();
        let (scheme, rest) = url.split_once("://").ok_or(BadUrl)?;
        let is_postgres =
            ["postgres", "postgresql"].iter().any(|known| scheme.eq_ignore_ascii_case(known));
        // With one of these unescaped in it, a password would be read as a host and a name.
        let is_password_split =
            rest.rsplit_once('@').is_some_and(|(user, _)| user.contains(['/', '?', '#']));
        if !is_postgres || is_password_split {
            return Err(BadUrl);
        }
        let options: PgConnectOptions = url.parse().map_err(|_| BadUrl)?;
        Ok(Location::Postgres(options.disable_statement_logging().into()))
    }

    /// False only for a folder with no database in it.
    pub fn exists(&self) -> bool {
        !matches!(self, Location::Folder(folder) if !folder.join(FILE).exists())
    }
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Location::Folder(folder) => write!(out, "the database in {}", folder.display()),
            Location::Postgres(options) => {
                let name = options.get_database().unwrap_or(options.get_username());
                let socket = options.get_socket().and_then(|folder| folder.to_str());
                let host = socket.unwrap_or(options.get_host());
                write!(out, "the PostgreSQL database {name} at {host}:{}", options.get_port())
            }
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// Creates the folder and the file if need be. There is one connection, so writers take turns.
pub async fn sqlite_pool(folder: &Path) -> sqlx::Result<SqlitePool> {
    std::fs::create_dir_all(folder)?;
    let file = std::path::absolute(folder.join(FILE))?;
    create_privately(&file)?;
    let options = SqliteConnectOptions::new()
        .filename(file)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // Deleted text is overwritten, not left in the file's free pages.
        .pragma("secure_delete", "ON")
        .disable_statement_logging();
    let pool = SqlitePoolOptions::new().max_connections(1).test_before_acquire(false);
    pool.connect_with(options).await
}

/// Sessions and private drafts are not for the machine's other users. SQLite gives its own files
/// the permissions of this one.
fn create_privately(file: &Path) -> io::Result<()> {
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(file) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

pub fn postgres_pool(options: &PgConnectOptions) -> PgPool {
    let pool = PgPoolOptions::new().max_connections(POSTGRES_CONNECTIONS);
    pool.acquire_timeout(POSTGRES_PATIENCE).connect_lazy_with(options.clone())
}

/// Unlike a pool, which tries until its time is up, this says why it cannot connect.
pub async fn postgres_connection(options: &PgConnectOptions) -> sqlx::Result<PgConnection> {
    let connecting = tokio::time::timeout(POSTGRES_PATIENCE, options.connect());
    connecting.await.map_err(io::Error::from)?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_way_of_writing_a_password_gets_it_shown() {
        for odd in ["", "/", "?", "#", "@", ":", "%", "%2F", " ", "@x/", "?host=", "?dbname="] {
            for password in [format!("123{odd}secret"), format!("secret{odd}")] {
                let url = format!("postgres://ann:{password}@db.example:6543/games");
                let shown = format!("{:?}", Location::postgres(&url));
                assert!(!shown.contains("secret") && !shown.contains("123"), "{url}: {shown}");
            }
        }
    }

    #[cfg(unix)]
    #[tokio::test]
    async fn only_its_owner_can_read_a_new_database() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let pool = sqlite_pool(folder.path()).await.unwrap();
        sqlx::query("CREATE TABLE secret (word)").execute(&pool).await.unwrap();
        let files = folder.path().read_dir().unwrap().map(|file| file.unwrap().metadata().unwrap());
        let modes: Vec<_> = files.map(|file| file.permissions().mode() & 0o777).collect();
        assert_eq!(modes, [0o600; 3]);
    }

    #[test]
    fn a_url_is_read_as_people_paste_it() {
        let location = Location::postgres(" PostgreSQL://ann:a%2Fb@db.example:6543/games\r\n");
        assert_eq!(
            location.unwrap().to_string(),
            "the PostgreSQL database games at db.example:6543"
        );
        for other in ["games", "sqlite://games", "mysql://db.example/games"] {
            assert!(Location::postgres(other).is_err());
        }
    }
}
