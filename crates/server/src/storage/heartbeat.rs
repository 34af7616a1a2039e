//! One row, which says when any server was last known to be running.

use super::{Moment, Storage};
use sea_orm::entity::prelude::*;
use sea_orm::{ConnectionTrait, QuerySelect};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "heartbeat")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    id: i32,
    at: i64,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Storage {
    pub async fn last_heartbeat(&self) -> Result<Moment, DbErr> {
        let at = Entity::find().select_only().column(Column::At);
        Ok(at.into_tuple().one(&self.0).await?.unwrap_or_default())
    }

    /// Does nothing if `last` is no longer the last heartbeat.
    pub async fn beat(&self, last: Moment, now: Moment) -> Result<(), DbErr> {
        beat(&self.0, last, now).await.map(drop)
    }
}

/// Gives false if `last` is no longer the last heartbeat.
pub(super) async fn beat(
    database: &impl ConnectionTrait,
    last: Moment,
    now: Moment,
) -> Result<bool, DbErr> {
    let update = Entity::update_many().col_expr(Column::At, Expr::value(now));
    Ok(update.filter(Column::At.eq(last)).exec(database).await?.rows_affected == 1)
}
