//! The address of each page.

use crate::app::{App, Shared};
use crate::failure::Failure;
use axum::Router;
use axum::extract::{Path, Query, State};
use axum::response::Html;
use axum::routing::{MethodRouter, get};
use boardwright_pages::{LibraryQuery, Site};
use std::sync::Arc;
use std::time::SystemTime;

type Page = Result<Html<String>, Failure>;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/", fixed(|site| site.home(SystemTime::now())))
        .route("/games", get(library))
        .route("/games/{id}", named("game", Site::game))
        .route("/play/{id}", named("game", Site::play))
        .route("/friend/{id}", get(friend_game))
        .route("/how-to-play", fixed(Site::how_to_play))
        .route("/guides", fixed(Site::guides))
        .route("/guides/{slug}", named("guide", Site::guide))
        .route("/scoring", fixed(Site::scoring))
        .route("/rules", fixed(Site::rules))
        .route("/design", fixed(Site::design))
        .route("/about", fixed(Site::about))
}

fn fixed(write: fn(&Site) -> String) -> MethodRouter<Arc<App>> {
    get(move |State(app): Shared| async move { Html(write(&app.site)) })
}

/// The page of whichever `thing` the end of the address names.
fn named(thing: &'static str, write: fn(&Site, &str) -> Option<String>) -> MethodRouter<Arc<App>> {
    get(move |State(app): Shared, Path(name): Path<String>| async move {
        found(write(&app.site, &name), thing)
    })
}

async fn library(State(app): Shared, Query(query): Query<LibraryQuery>) -> Html<String> {
    Html(app.site.library(&query))
}

async fn friend_game(State(app): Shared, Path(id): Path<String>) -> Page {
    let game = app.friends.library_game(&id).await?;
    found(app.site.friend(&game, &id), "game")
}

fn found(page: Option<String>, thing: &str) -> Page {
    page.map(Html).ok_or_else(|| Failure::not_found(format!("There is no such {thing}.")))
}
