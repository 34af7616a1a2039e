//! One row, which stands for the whole queue of measurements.

use super::Storage;
use sea_orm::entity::prelude::*;
use sea_orm::{ConnectionTrait, DatabaseTransaction, QuerySelect, TransactionTrait};

/// A write that changes nothing takes the lock in both databases.
pub(super) const LOCK: &str = "UPDATE queue SET edition = edition";

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "queue")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    id: i32,
    /// That of the process that started last.
    edition: String,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Storage {
    pub async fn latest_edition(&self) -> Result<String, DbErr> {
        let edition = Entity::find().select_only().column(Column::Edition);
        Ok(edition.into_tuple().one(&self.0).await?.unwrap_or_default())
    }

    pub(super) async fn lock_queue(&self) -> Result<DatabaseTransaction, DbErr> {
        let transaction = self.0.begin().await?;
        lock(&transaction).await?;
        Ok(transaction)
    }
}

/// Every change to the queue, but for a run's progress, waits here for the one before.
pub(super) async fn lock(transaction: &impl ConnectionTrait) -> Result<(), DbErr> {
    transaction.execute_unprepared(LOCK).await.map(drop)
}

pub(super) async fn set_edition(transaction: &impl ConnectionTrait, to: &str) -> Result<(), DbErr> {
    Entity::update_many()
        .col_expr(Column::Edition, Expr::value(to))
        .exec(transaction)
        .await
        .map(drop)
}
