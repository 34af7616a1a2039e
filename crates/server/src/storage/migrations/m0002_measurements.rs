//! The results of measurements, the work still to do, and the games whose scores are kept current.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::{
    big_integer, big_integer_null, blob, boolean, double, integer, string, string_null, text,
    text_null,
};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let mut measurements = Table::create();
        measurements
            .table("measurement")
            .col(string("basis").primary_key())
            .col(integer("runs_done"))
            .col(text_null("problem"))
            .col(big_integer("work_limit"))
            .col(big_integer_null("retry_at"))
            .col(big_integer("changed_at"))
            .col(text_null("score"));
        schema.create_table(measurements).await?;

        let mut finished = runs_of("measurement", "finished_run");
        finished.col(blob("record")).primary_key(Index::create().col("basis").col("number"));
        schema.create_table(finished).await?;

        let mut orders = Table::create();
        orders
            .table("work_order")
            .col(string("basis").primary_key())
            .col(integer("waiters"))
            .col(text("text"));
        schema.create_table(orders).await?;

        let mut pending = runs_of("work_order", "pending_run");
        pending
            .col(string("ticket").primary_key())
            .col(string_null("client"))
            .col(integer("priority"))
            .col(big_integer("queued_at"))
            .col(boolean("has_job"))
            .col(string_null("holder"))
            .col(double("progress"));
        schema.create_table(pending).await?;

        let mut games = Table::create();
        games
            .table("scored_game")
            .col(string("id").primary_key())
            .col(string("rules"))
            .col(string("basis"))
            .col(string_null("former_basis"))
            .col(string("edition"))
            .col(big_integer("added_at"));
        schema.create_table(games).await?;

        let indexed = [
            ("measurement", "changed_at"),
            ("scored_game", "basis"),
            ("scored_game", "former_basis"),
        ];
        for (table, column) in indexed {
            let mut index = Index::create();
            index.name(format!("{table}_by_{column}")).table(table).col(column);
            schema.create_index(index).await?;
        }

        let mut queue = Table::create();
        queue.table("queue").col(integer("id").primary_key()).col(string("edition"));
        schema.create_table(queue).await?;
        let mut row = Query::insert();
        row.into_table("queue").columns(["id", "edition"]).values_panic([1.into(), "".into()]);
        schema.exec_stmt(row).await
    }
}

/// The start of a table of runs that are deleted with their row in `parent`.
fn runs_of(parent: &'static str, name: &'static str) -> TableCreateStatement {
    let mut key = ForeignKey::create();
    key.from(name, "basis").to(parent, "basis").on_delete(ForeignKeyAction::Cascade);
    Table::create()
        .table(name)
        .col(string("basis"))
        .col(integer("number"))
        .foreign_key(&mut key)
        .take()
}
