//! Members' accounts.

use super::{Moment, Storage, stored_games};
use sea_orm::entity::prelude::*;
use sea_orm::{
    ConnectionTrait, DatabaseTransaction, IntoActiveModel, SqlErr, TransactionTrait, UpdateMany,
};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "member")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    pub handle: String,
    /// The handle in lower case, which no two members share.
    pub folded_handle: String,
    pub password_hash: String,
    pub recovery_hash: String,
    /// Marks of the clients that last signed in, latest first and separated by spaces.
    pub known_clients: String,
    pub joined_at: Moment,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Storage {
    pub async fn member(&self, id: &str) -> Result<Option<Model>, DbErr> {
        Entity::find_by_id(id).one(&self.0).await
    }

    pub async fn member_called(&self, folded_handle: &str) -> Result<Option<Model>, DbErr> {
        Entity::find().filter(Column::FoldedHandle.eq(folded_handle)).one(&self.0).await
    }

    /// Gives false if the handle is taken.
    pub async fn add_member(&self, member: &Model) -> Result<bool, DbErr> {
        let insert = Entity::insert(member.clone().into_active_model());
        match insert.exec_without_returning(&self.0).await {
            Err(error) if matches!(error.sql_err(), Some(SqlErr::UniqueConstraintViolation(_))) => {
                Ok(false)
            }
            result => result.map(|_| true),
        }
    }

    /// Gives false, and changes nothing, if either secret is no longer as it was `before`.
    pub async fn replace_secrets(&self, before: &Model, after: &Model) -> Result<bool, DbErr> {
        let update = update(&before.id)
            .filter(Column::PasswordHash.eq(&before.password_hash))
            .filter(Column::RecoveryHash.eq(&before.recovery_hash))
            .col_expr(Column::PasswordHash, Expr::value(&after.password_hash))
            .col_expr(Column::RecoveryHash, Expr::value(&after.recovery_hash));
        Ok(update.exec(&self.0).await?.rows_affected == 1)
    }

    pub async fn set_known_clients(&self, id: &str, clients: &str) -> Result<(), DbErr> {
        let update = update(id).col_expr(Column::KnownClients, Expr::value(clients));
        update.exec(&self.0).await.map(drop)
    }

    /// Deletes a member with their drafts, and erases their games.
    pub async fn delete_member(&self, id: &str) -> Result<(), DbErr> {
        let transaction = self.begin_as(id).await?;
        stored_games::erase(&transaction, stored_games::Column::Owner.eq(id)).await?;
        Entity::delete_by_id(id).exec(&transaction).await?;
        transaction.commit().await
    }

    /// A transaction that waits for any other of this member's, so that what it counts stays true.
    pub(super) async fn begin_as(&self, id: &str) -> Result<DatabaseTransaction, DbErr> {
        let transaction = self.0.begin().await?;
        lock(&transaction, id).await?;
        Ok(transaction)
    }
}

fn update(id: &str) -> UpdateMany<Entity> {
    Entity::update_many().filter(Column::Id.eq(id))
}

/// A write that changes nothing takes the lock in both databases.
async fn lock(transaction: &impl ConnectionTrait, id: &str) -> Result<(), DbErr> {
    let touch = update(id).col_expr(Column::JoinedAt, Expr::col(Column::JoinedAt));
    touch.exec(transaction).await.map(drop)
}
