//! Games between friends.

use super::Id;
use super::events::{as_event_stream, event_stream};
use super::key::{self, Key};
use crate::app::{App, Shared};
use crate::clock::now;
use crate::failure::Failure;
use crate::friends::{
    Action, ClockReading, GameResult, Player, Record, Snapshot, Status, TimeControl,
};
use crate::limits::Client;
use crate::storage::Stored;
use aide::axum::ApiRouter;
use aide::axum::routing::{get_with, post_with};
use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use boardwright_core::Side;
use boardwright_table::View;
use futures_util::StreamExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub fn routes() -> ApiRouter<Arc<App>> {
    let create = post_with(create, |route| {
        route.id("createFriendGame").summary("Start a game").security_requirement(key::SCHEME)
    });
    let read = get_with(read, |route| {
        route.id("getFriendGame").summary("Get a game and, given a key, its seat")
    });
    let act = post_with(act, |route| {
        let summary = "Join, move, resign or make an offer";
        route.id("actInFriendGame").summary(summary).security_requirement(key::SCHEME)
    });
    let follow = get_with(follow, |route| {
        let route = route.id("followFriendGame").summary("Follow a game live");
        route.response_with::<200, Json<FriendGame>, _>(as_event_stream)
    });
    ApiRouter::new()
        .api_route("/api/friend-games", create)
        .api_route("/api/friend-games/{id}", read)
        .api_route("/api/friend-games/{id}/actions", act)
        .api_route("/api/friend-games/{id}/events", follow)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewFriendGame {
    /// A library id.
    game: String,
    /// The side that its creator takes. It is drawn at random unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<TimeControl>,
}

/// A game, and the asker's place in it.
#[derive(Serialize, JsonSchema)]
struct Seated {
    /// Null for a spectator.
    seat: Option<Side>,
    game: FriendGame,
}

#[derive(Serialize, JsonSchema)]
struct FriendGame {
    /// Its page is `/friend/ID`.
    id: String,
    /// A library id.
    game: String,
    /// Rises with every change. Ignore a game whose version is lower than the one you hold.
    version: i32,
    status: Status,
    view: View,
    clock: Option<ClockReading>,
    /// The side that is offering a draw.
    draw_offer: Option<Side>,
    /// The side that is offering a rematch.
    rematch_offer: Option<Side>,
    /// The id of the rematch, once it is agreed.
    rematch: Option<String>,
    result: Option<GameResult>,
}

impl FriendGame {
    fn new(Snapshot { stored: Stored { id, version, record }, view }: &Snapshot) -> FriendGame {
        FriendGame {
            id: id.clone(),
            game: record.game.clone(),
            version: *version,
            status: record.status(),
            view: view.clone(),
            clock: record.clock.as_ref().map(|clock| clock.read(now())),
            draw_offer: record.draw_offer,
            rematch_offer: record.rematch_offer,
            rematch: record.rematch.clone(),
            result: record.result,
        }
    }
}

fn seated(snapshot: &Snapshot, player: Option<Player>) -> Json<Seated> {
    let seat = player.and_then(|player| snapshot.stored.record.seat_of(&player));
    Json(Seated { seat, game: FriendGame::new(snapshot) })
}

async fn create(
    State(app): Shared,
    client: Client,
    key: Key,
    Json(NewFriendGame { game, side, clock }): Json<NewFriendGame>,
) -> Result<Json<Seated>, Failure> {
    let host = key.required()?;
    let clock = clock.map(TimeControl::checked).transpose()?;
    app.limits.new_games.admit(client)?;
    let drawn = Side::BOTH[getrandom::u32().map_err(Failure::internal)? as usize % 2];
    let record = Record::new(game, host.clone(), side.unwrap_or(drawn), clock);
    let snapshot = app.friends.create(client, record).await?;
    Ok(seated(&snapshot, Some(host)))
}

async fn read(
    State(app): Shared,
    client: Client,
    Key(player): Key,
    Path(Id { id }): Path<Id>,
) -> Result<Json<Seated>, Failure> {
    let snapshot = app.friends.update(client, &id, None).await?;
    Ok(seated(&snapshot, player))
}

async fn act(
    State(app): Shared,
    client: Client,
    key: Key,
    Path(Id { id }): Path<Id>,
    Json(action): Json<Action>,
) -> Result<Json<Seated>, Failure> {
    let player = key.required()?;
    app.limits.actions.admit(client)?;
    let snapshot = app.friends.update(client, &id, Some((player.clone(), action))).await?;
    Ok(seated(&snapshot, Some(player)))
}

async fn follow(
    State(app): Shared,
    client: Client,
    Path(Id { id }): Path<Id>,
) -> Result<Response, Failure> {
    let place = app.limits.streams.take(client)?;
    let changes = app.friends.clone().follow(client, id).await?;
    Ok(event_stream(&app, place, changes.map(|snapshot| FriendGame::new(&snapshot))))
}
