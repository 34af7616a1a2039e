//! Members' saved drafts. Every query names the owner.

use super::{Moment, Storage};
use schemars::JsonSchema;
use sea_orm::entity::prelude::*;
use sea_orm::{IntoActiveModel, QueryOrder};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "draft")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    pub owner: String,
    pub name: String,
    pub revision: i32,
    pub saved_at: Moment,
    /// The id of the game that it was opened from.
    pub origin: Option<String>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

#[derive(Clone, Debug, DerivePartialModel, Serialize, JsonSchema)]
#[sea_orm(entity = "Entity")]
pub struct DraftSummary {
    pub id: String,
    pub name: String,
    /// Counts the saves.
    pub revision: i32,
    /// Milliseconds since 1970.
    pub saved_at: Moment,
}

impl Model {
    pub fn summary(&self) -> DraftSummary {
        let Model { id, name, revision, saved_at, .. } = self;
        DraftSummary {
            id: id.clone(),
            name: name.clone(),
            revision: *revision,
            saved_at: *saved_at,
        }
    }
}

impl Storage {
    pub async fn draft(&self, owner: &str, id: &str) -> Result<Option<Model>, DbErr> {
        owned_by(owner).filter(Column::Id.eq(id)).one(&self.0).await
    }

    pub async fn drafts(&self, owner: &str) -> Result<Vec<Model>, DbErr> {
        latest_first(owner).all(&self.0).await
    }

    pub async fn draft_summaries(&self, owner: &str) -> Result<Vec<DraftSummary>, DbErr> {
        latest_first(owner).into_partial_model().all(&self.0).await
    }

    /// Gives false if its owner already has the most drafts allowed.
    pub async fn add_draft(&self, draft: Model, most: u64) -> Result<bool, DbErr> {
        let transaction = self.begin_as(&draft.owner).await?;
        if owned_by(&draft.owner).count(&transaction).await? >= most {
            return Ok(false);
        }
        Entity::insert(draft.into_active_model()).exec_without_returning(&transaction).await?;
        transaction.commit().await.map(|()| true)
    }

    /// Gives false unless the stored draft is the revision before this one.
    pub async fn advance_draft(&self, draft: Model) -> Result<bool, DbErr> {
        let update = Entity::update_many()
            .filter(Column::Id.eq(&draft.id))
            .filter(Column::Owner.eq(&draft.owner))
            .filter(Column::Revision.eq(draft.revision.saturating_sub(1)))
            .set(draft.into_active_model().reset_all());
        Ok(update.exec(&self.0).await?.rows_affected == 1)
    }

    /// Gives false if there was no such draft.
    pub async fn delete_draft(&self, owner: &str, id: &str) -> Result<bool, DbErr> {
        let delete = Entity::delete_by_id(id).filter(Column::Owner.eq(owner));
        Ok(delete.exec(&self.0).await?.rows_affected == 1)
    }
}

fn owned_by(owner: &str) -> Select<Entity> {
    Entity::find().filter(Column::Owner.eq(owner))
}

fn latest_first(owner: &str) -> Select<Entity> {
    owned_by(owner).order_by_desc(Column::SavedAt).order_by_desc(Column::Id)
}
