//! The records of runs, kept until the rest of their measurement is done.

use super::Storage;
use sea_orm::entity::prelude::*;
use sea_orm::{ConnectionTrait, QuerySelect};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "finished_run")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub basis: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub number: i32,
    /// A `RunRecord` as gzipped JSON.
    pub record: Vec<u8>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Storage {
    pub async fn finished_runs(&self, basis: &str) -> Result<Vec<Model>, DbErr> {
        Entity::find().filter(Column::Basis.eq(basis)).all(&self.0).await
    }
}

pub(super) async fn numbers(
    database: &impl ConnectionTrait,
    basis: &str,
) -> Result<Vec<i32>, DbErr> {
    let runs = Entity::find().filter(Column::Basis.eq(basis));
    runs.select_only().column(Column::Number).into_tuple().all(database).await
}

pub(super) async fn delete(database: &impl ConnectionTrait, basis: &str) -> Result<(), DbErr> {
    Entity::delete_many().filter(Column::Basis.eq(basis)).exec(database).await.map(drop)
}
