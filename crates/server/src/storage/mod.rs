//! The database. Only [`Storage::open`] knows that it is SQLite.

mod drafts;
mod friend_games;
mod heartbeat;
mod members;
mod migrations;
mod reports;
mod sessions;
mod stored_games;
mod stored_texts;
mod throttles;

pub use drafts::{DraftSummary, Model as DraftRow};
pub use friend_games::Stored;
pub use members::Model as MemberRow;
pub use reports::Model as ReportRow;
pub use sessions::SessionStore;
pub use stored_games::{Keeping, Model as GameRow, ShelfFilter};
pub use stored_texts::Model as TextRow;
pub use throttles::Model as Throttle;

use sea_orm::sqlx::sqlite::{SqliteJournalMode, SqliteSynchronous};
use sea_orm::{ConnectOptions, Database, DatabaseConnection, DbErr};
use sea_orm_migration::MigratorTrait;
use std::path::Path;

const FILE: &str = "boardwright.sqlite";

/// Milliseconds since 1970.
pub type Moment = i64;

/// A write is on the disk by the time that it returns.
#[derive(Clone)]
pub struct Storage(DatabaseConnection);

impl Storage {
    /// Creates the folder and the database if need be, and brings the tables up to date.
    pub async fn open(folder: &Path) -> Result<Storage, DbErr> {
        let unusable = |error: std::io::Error| DbErr::Custom(error.to_string());
        std::fs::create_dir_all(folder).map_err(unusable)?;
        let file = std::path::absolute(folder.join(FILE)).map_err(unusable)?;
        // The path is set apart from the URL, where `?` and `%` would have meanings.
        let mut options = ConnectOptions::new("sqlite://");
        options.sqlx_logging(false).test_before_acquire(false).map_sqlx_sqlite_opts(
            move |sqlite| {
                sqlite
                    .filename(&file)
                    .create_if_missing(true)
                    .journal_mode(SqliteJournalMode::Wal)
                    .synchronous(SqliteSynchronous::Full)
            },
        );
        let connection = Database::connect(options).await?;
        migrations::Migrator::up(&connection, None).await?;
        let storage = Storage(connection);
        storage.sessions().migrate().await?;
        Ok(storage)
    }

    pub async fn ping(&self) -> Result<(), DbErr> {
        self.0.ping().await
    }

    pub async fn close(&self) -> Result<(), DbErr> {
        self.0.close_by_ref().await
    }
}
