//! Games between friends, and the heartbeat that their clocks rely on.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::{big_integer, big_integer_null, integer, string, text};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let mut games = Table::create();
        games
            .table("friend_game")
            .col(string("id").primary_key())
            .col(integer("version"))
            .col(text("record"))
            .col(big_integer_null("deadline"))
            .col(big_integer("saved_at"));
        schema.create_table(games).await?;

        for column in ["deadline", "version"] {
            let mut index = Index::create();
            index.name(format!("friend_game_by_{column}")).table("friend_game").col(column);
            schema.create_index(index).await?;
        }

        let mut heartbeat = Table::create();
        heartbeat.table("heartbeat").col(integer("id").primary_key()).col(big_integer("at"));
        schema.create_table(heartbeat).await?;
        let mut row = Query::insert();
        row.into_table("heartbeat").columns(["id", "at"]).values_panic([1.into(), 0.into()]);
        schema.exec_stmt(row).await
    }
}
