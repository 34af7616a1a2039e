//! Who is signed in, kept by `tower-sessions` in a table of its own.

use super::Storage;
use sea_orm::{DbBackend, DbErr};
use tower_sessions::ExpiredDeletion;
use tower_sessions_sqlx_store::{PostgresStore, SqliteStore};

pub enum SessionStore {
    Sqlite(SqliteStore),
    Postgres(PostgresStore),
}

impl Storage {
    pub fn sessions(&self) -> SessionStore {
        if self.0.get_database_backend() == DbBackend::Postgres {
            SessionStore::Postgres(PostgresStore::new(
                self.0.get_postgres_connection_pool().clone(),
            ))
        } else {
            SessionStore::Sqlite(SqliteStore::new(self.0.get_sqlite_connection_pool().clone()))
        }
    }
}

impl SessionStore {
    pub(super) async fn migrate(&self) -> Result<(), DbErr> {
        let result = match self {
            SessionStore::Sqlite(store) => store.migrate().await,
            SessionStore::Postgres(store) => store.migrate().await,
        };
        result.map_err(|error| DbErr::Migration(error.to_string()))
    }

    pub async fn delete_expired(&self) -> Result<(), DbErr> {
        let result = match self {
            SessionStore::Sqlite(store) => store.delete_expired().await,
            SessionStore::Postgres(store) => store.delete_expired().await,
        };
        result.map_err(|error| DbErr::Custom(error.to_string()))
    }
}
