//! How much of each allowance has been used, counted where every server sees it.

use super::{Moment, Storage};
use sea_orm::entity::prelude::*;
use sea_orm::sea_query::OnConflict;
use sea_orm::{ExprTrait as _, IntoActiveModel};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "throttle")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub key: String,
    pub used: i32,
    /// When the count starts again.
    pub ends_at: Moment,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Storage {
    pub async fn throttle(&self, key: &str, now: Moment) -> Result<Option<Model>, DbErr> {
        Entity::find_by_id(key).filter(Column::EndsAt.gt(now)).one(&self.0).await
    }

    /// Adds `spending.used` to a count, or gives false if that would take it past `most`.
    pub async fn spend(&self, spending: Model, most: i32, now: Moment) -> Result<bool, DbErr> {
        let ended = Entity::delete_by_id(&spending.key).filter(Column::EndsAt.lte(now));
        ended.exec(&self.0).await?;
        let total = Expr::col((Entity, Column::Used)).add(spending.used);
        let mut add = OnConflict::column(Column::Key);
        add.value(Column::Used, total.clone()).action_and_where(total.lte(most));
        let insert = Entity::insert(spending.into_active_model()).on_conflict(add);
        Ok(insert.exec_without_returning(&self.0).await? == 1)
    }

    /// Takes one from each of these counts.
    pub async fn refund(&self, keys: &[String]) -> Result<(), DbErr> {
        let update = Entity::update_many().filter(Column::Key.is_in(keys));
        let update = update.filter(Column::Used.gt(0));
        update.col_expr(Column::Used, Expr::col(Column::Used).sub(1)).exec(&self.0).await.map(drop)
    }

    pub async fn delete_ended_throttles(&self, now: Moment) -> Result<(), DbErr> {
        Entity::delete_many().filter(Column::EndsAt.lte(now)).exec(&self.0).await.map(drop)
    }
}
