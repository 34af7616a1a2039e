//! The bulk of each stored game, kept apart so that listing games never reads it.

use super::Storage;
use sea_orm::QuerySelect;
use sea_orm::entity::prelude::*;

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "stored_text")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    /// SVG. A shared link is never listed, and has none.
    pub cover: Option<String>,
    /// A rule file that extends no other.
    pub text: String,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Storage {
    pub async fn stored_text(&self, id: &str) -> Result<Option<String>, DbErr> {
        self.part_of_stored_text(id, Column::Text).await
    }

    pub async fn stored_cover(&self, id: &str) -> Result<Option<String>, DbErr> {
        self.part_of_stored_text(id, Column::Cover).await
    }

    async fn part_of_stored_text(&self, id: &str, part: Column) -> Result<Option<String>, DbErr> {
        let select = Entity::find_by_id(id).select_only().column(part);
        Ok(select.into_tuple::<Option<String>>().one(&self.0).await?.flatten())
    }
}
