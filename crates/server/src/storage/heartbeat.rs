//! One row, which says when a server was last known to be running.

use super::{Moment, Storage};
use sea_orm::entity::prelude::*;
use sea_orm::sea_query::OnConflict;
use sea_orm::{ConnectionTrait, IntoActiveModel};

const ONLY_ROW: i32 = 1;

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
    pub async fn last_heartbeat(&self) -> Result<Option<Moment>, DbErr> {
        Ok(Entity::find_by_id(ONLY_ROW).one(&self.0).await?.map(|row| row.at))
    }

    pub async fn beat(&self, now: Moment) -> Result<(), DbErr> {
        beat(&self.0, now).await
    }
}

pub(super) async fn beat(database: &impl ConnectionTrait, now: Moment) -> Result<(), DbErr> {
    let replace = OnConflict::column(Column::Id).update_column(Column::At).to_owned();
    let row = Model { id: ONLY_ROW, at: now }.into_active_model();
    Entity::insert(row).on_conflict(replace).exec_without_returning(database).await.map(drop)
}
