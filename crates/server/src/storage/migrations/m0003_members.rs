//! Members, their drafts and games, reports, and the counts behind throttling.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::{big_integer, boolean, integer, text, text_null};

#[derive(DeriveMigrationName)]
pub struct Migration;

const INDEXES: [(&str, &[&str]); 9] = [
    ("draft", &["owner"]),
    ("stored_game", &["series", "version"]),
    ("stored_game", &["owner"]),
    ("stored_game", &["digest"]),
    ("stored_game", &["parent_series", "created_at", "id"]),
    ("stored_game", &["is_latest", "created_at", "id"]),
    ("stored_game", &["shared_size"]),
    ("report", &["game"]),
    ("throttle", &["ends_at"]),
];

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        for table in [member(), draft(), stored_game(), stored_text(), report(), throttle()] {
            schema.create_table(table).await?;
        }
        for (table, columns) in INDEXES {
            let mut index = Index::create();
            index.name(format!("{table}_by_{}", columns[0])).table(table);
            for &column in columns {
                index.col(column);
            }
            schema.create_index(index).await?;
        }
        Ok(())
    }
}

fn member() -> TableCreateStatement {
    Table::create()
        .table("member")
        .col(text("id").primary_key())
        .col(text("handle"))
        .col(text("folded_handle").unique_key())
        .col(text("password_hash"))
        .col(text("recovery_hash"))
        .col(text("known_clients"))
        .col(big_integer("joined_at"))
        .take()
}

fn draft() -> TableCreateStatement {
    Table::create()
        .table("draft")
        .col(text("id").primary_key())
        .col(text("owner"))
        .col(text("name"))
        .col(integer("revision"))
        .col(big_integer("saved_at"))
        .col(text_null("origin"))
        .col(text("text"))
        .foreign_key(reference("owner", "member").on_delete(ForeignKeyAction::Cascade))
        .take()
}

fn stored_game() -> TableCreateStatement {
    Table::create()
        .table("stored_game")
        .col(text("id").primary_key())
        .col(text("series"))
        .col(integer("version"))
        .col(boolean("is_latest"))
        .col(boolean("is_withdrawn"))
        .col(boolean("is_taken_down"))
        .col(boolean("is_erased"))
        .col(text_null("owner"))
        .col(text_null("author"))
        .col(text_null("parent"))
        .col(text_null("parent_series"))
        .col(text("name"))
        .col(text("blurb"))
        .col(text("note"))
        .col(text("identity"))
        .col(text("digest"))
        .col(integer("shared_size"))
        .col(big_integer("created_at"))
        .col(big_integer("opened_at"))
        .foreign_key(&mut reference("owner", "member"))
        .take()
}

fn stored_text() -> TableCreateStatement {
    Table::create()
        .table("stored_text")
        .col(text("id").primary_key())
        .col(text_null("cover"))
        .col(text("text"))
        .foreign_key(&mut reference("id", "stored_game"))
        .take()
}

fn report() -> TableCreateStatement {
    Table::create()
        .table("report")
        .col(text("id").primary_key())
        .col(text("game"))
        .col(text("reason"))
        .col(big_integer("created_at"))
        .foreign_key(&mut reference("game", "stored_game"))
        .take()
}

fn throttle() -> TableCreateStatement {
    Table::create()
        .table("throttle")
        .col(text("key").primary_key())
        .col(integer("used"))
        .col(big_integer("ends_at"))
        .take()
}

fn reference(column: &'static str, table: &'static str) -> ForeignKeyCreateStatement {
    ForeignKey::create().from_col(column).to(table, "id").take()
}
