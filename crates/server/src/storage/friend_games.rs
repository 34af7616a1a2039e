//! Games between friends: one row each, changed only by whoever has read its latest version.

use super::{Moment, News, Storage, from_json, heartbeat, to_json};
use crate::friends::Record;
use sea_orm::entity::prelude::*;
use sea_orm::{ConnectionTrait, ExprTrait as _, IntoActiveModel, TransactionTrait};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "friend_game")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    id: String,
    version: i32,
    /// A [`Record`] as JSON.
    record: String,
    /// When the running clock runs out.
    deadline: Option<i64>,
    saved_at: i64,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

#[derive(Clone, Debug)]
pub struct Stored {
    pub id: String,
    /// Counts the changes since the game was created.
    pub version: i32,
    pub record: Record,
}

impl Stored {
    fn read(row: Model) -> Result<Stored, DbErr> {
        let record = from_json(&row.record)?;
        Ok(Stored { id: row.id, version: row.version, record })
    }

    fn row(&self, now: Moment) -> Result<ActiveModel, DbErr> {
        let row = Model {
            id: self.id.clone(),
            version: self.version,
            record: to_json(&self.record)?,
            deadline: self.record.deadline(),
            saved_at: now,
        };
        Ok(row.into_active_model().reset_all())
    }
}

impl Storage {
    pub async fn friend_game(&self, id: &str) -> Result<Option<Stored>, DbErr> {
        Entity::find_by_id(id).one(&self.0).await?.map(Stored::read).transpose()
    }

    pub async fn add_friend_game(&self, game: &Stored, now: Moment) -> Result<(), DbErr> {
        insert(&self.0, game, now).await
    }

    /// Saves a game, and with it the rematch that it has just led to. Saves nothing and gives false
    /// if the stored game is no longer the version before this one.
    pub async fn advance_friend_game(
        &self,
        game: &Stored,
        rematch: Option<&Stored>,
        now: Moment,
    ) -> Result<bool, DbErr> {
        let transaction = self.0.begin().await?;
        if !advance(&transaction, game, now).await? {
            return Ok(false);
        }
        if let Some(rematch) = rematch {
            insert(&transaction, rematch, now).await?;
        }
        let news = News::FriendGame { id: game.id.clone(), version: game.version };
        self.tell_others(&transaction, &news).await?;
        match game.record.deadline() {
            Some(_) => self.commit(transaction, News::Clock).await?,
            None => transaction.commit().await?,
        }
        Ok(true)
    }

    /// Beats, and changes every game whose clock had time left at the `last` heartbeat. Does nothing
    /// if another beat came first, so that no stretch of time is counted twice.
    pub async fn after_downtime(
        &self,
        last: Moment,
        now: Moment,
        change: impl Fn(&mut Record),
    ) -> Result<(), DbErr> {
        let transaction = self.0.begin().await?;
        if !heartbeat::beat(&transaction, last, now).await? {
            return Ok(());
        }
        let running = running_at(last).all(&transaction).await?;
        if running.is_empty() {
            return transaction.commit().await;
        }
        for row in running {
            let mut game = Stored::read(row)?;
            change(&mut game.record);
            game.version += 1;
            advance(&transaction, &game, now).await?;
        }
        self.commit(transaction, News::Anything).await
    }

    pub async fn was_any_clock_running(&self, at: Moment) -> Result<bool, DbErr> {
        Ok(running_at(at).one(&self.0).await?.is_some())
    }

    /// Deletes games in which nothing has happened since they were created.
    pub async fn delete_unused_friend_games(&self, created_before: Moment) -> Result<(), DbErr> {
        let unused = Column::Version.eq(0).and(Column::SavedAt.lt(created_before));
        Entity::delete_many().filter(unused).exec(&self.0).await.map(drop)
    }
}

fn running_at(moment: Moment) -> Select<Entity> {
    Entity::find().filter(Column::Deadline.gt(moment))
}

async fn insert(database: &impl ConnectionTrait, game: &Stored, now: Moment) -> Result<(), DbErr> {
    Entity::insert(game.row(now)?).exec_without_returning(database).await.map(drop)
}

async fn advance(
    database: &impl ConnectionTrait,
    game: &Stored,
    now: Moment,
) -> Result<bool, DbErr> {
    let latest = Column::Id.eq(&game.id).and(Column::Version.eq(game.version - 1));
    let updated = Entity::update_many().set(game.row(now)?).filter(latest).exec(database).await?;
    Ok(updated.rows_affected == 1)
}
