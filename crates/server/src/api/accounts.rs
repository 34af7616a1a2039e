//! Signing up, in and out.

use crate::app::{App, Shared};
use crate::failure::Failure;
use crate::limits::Client;
use crate::members::{Member, Visitor};
use aide::axum::ApiRouter;
use aide::axum::routing::{get_with, post_with};
use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub fn routes() -> ApiRouter<Arc<App>> {
    let session = get_with(session, |route| route.id("getSession").summary("See who is signed in"))
        .post_with(sign_in, |route| route.id("signIn").summary("Sign in"))
        .delete_with(sign_out, |route| route.id("signOut").summary("Sign out"));
    let sign_up =
        post_with(sign_up, |route| route.id("signUp").summary("Make an account and sign in"));
    ApiRouter::new().api_route("/api/session", session).api_route("/api/members", sign_up)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Credentials {
    handle: String,
    password: String,
}

#[derive(Serialize, JsonSchema)]
struct Session {
    /// Null for a visitor who is not signed in.
    member: Option<Profile>,
}

#[derive(Serialize, JsonSchema)]
struct Profile {
    handle: String,
}

#[derive(Serialize, JsonSchema)]
struct NewAccount {
    member: Profile,
    /// Resets a lost password. It is given only this once.
    recovery_code: String,
}

impl Profile {
    fn of(member: &Member) -> Profile {
        Profile { handle: member.handle().to_owned() }
    }
}

async fn session(visitor: Visitor) -> Json<Session> {
    Json(Session { member: visitor.member.as_ref().map(Profile::of) })
}

async fn sign_in(
    State(app): Shared,
    client: Client,
    visitor: Visitor,
    Json(Credentials { handle, password }): Json<Credentials>,
) -> Result<Json<Session>, Failure> {
    let member = app.accounts.verify(client, &handle, password).await?;
    visitor.sign_in(&member).await?;
    Ok(Json(Session { member: Some(Profile::of(&member)) }))
}

async fn sign_out(visitor: Visitor) -> Result<Json<Session>, Failure> {
    visitor.sign_out().await?;
    Ok(Json(Session { member: None }))
}

async fn sign_up(
    State(app): Shared,
    client: Client,
    visitor: Visitor,
    Json(Credentials { handle, password }): Json<Credentials>,
) -> Result<Json<NewAccount>, Failure> {
    let (member, recovery_code) = app.accounts.sign_up(client, &handle, password).await?;
    visitor.sign_in(&member).await?;
    Ok(Json(NewAccount { member: Profile::of(&member), recovery_code }))
}
