//! Reports about games, kept until the operator has dealt with them.

use super::{Moment, Storage, stored_games};
use sea_orm::entity::prelude::*;
use sea_orm::{IntoActiveModel, QueryOrder};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "report")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    pub game: String,
    pub reason: String,
    pub created_at: Moment,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {
    #[sea_orm(
        belongs_to = "stored_games::Entity",
        from = "Column::Game",
        to = "stored_games::Column::Id"
    )]
    Game,
}

impl Related<stored_games::Entity> for Entity {
    fn to() -> RelationDef {
        Relation::Game.def()
    }
}

impl ActiveModelBehavior for ActiveModel {}

impl Storage {
    /// Oldest first, each with its game.
    pub async fn reports(&self) -> Result<Vec<(Model, stored_games::Model)>, DbErr> {
        let reports = Entity::find().order_by_asc(Column::CreatedAt);
        let reports = reports.find_also_related(stored_games::Entity).all(&self.0).await?;
        Ok(reports.into_iter().filter_map(|(report, game)| Some((report, game?))).collect())
    }

    /// How many reports there are about this game, and about all games.
    pub async fn count_reports(&self, game: &str) -> Result<(u64, u64), DbErr> {
        let about = Entity::find().filter(Column::Game.eq(game)).count(&self.0).await?;
        Ok((about, Entity::find().count(&self.0).await?))
    }

    pub async fn add_report(&self, report: Model) -> Result<(), DbErr> {
        Entity::insert(report.into_active_model()).exec_without_returning(&self.0).await.map(drop)
    }

    /// Deletes the report that has this id or those about the game that has, and counts them.
    pub async fn delete_reports(&self, id: &str) -> Result<u64, DbErr> {
        let which = sea_orm::Condition::any().add(Column::Id.eq(id)).add(Column::Game.eq(id));
        Ok(Entity::delete_many().filter(which).exec(&self.0).await?.rows_affected)
    }
}
