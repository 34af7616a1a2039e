//! The address of each page.

mod account;
mod entrance;
mod games;
mod shelf;

use crate::app::{App, Shared};
use crate::clock::now;
use crate::failure::Failure;
use crate::limits::Client;
use crate::members::with_sessions;
use crate::storage::Moment;
use axum::Router;
use axum::extract::{Path, Query, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use boardwright_pages::{LibraryQuery, Site, When};
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

type Page = Result<Html<String>, Failure>;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/", get(shelf::home))
        .route("/games", get(library))
        .route("/shelf", get(shelf::shelf))
        .route("/play/{id}", get(play))
        .route("/friend/{id}", get(friend_game))
        .route("/how-to-play", fixed(Site::how_to_play))
        .route("/guides", fixed(Site::guides))
        .route("/guides/{slug}", named("guide", Site::guide))
        .route("/scoring", fixed(Site::scoring))
        .route("/rules", fixed(Site::rules))
        .route("/palette", fixed(Site::palette))
        .route("/design", fixed(Site::design))
        .route("/about", fixed(Site::about))
}

/// The pages that know who is asking.
pub fn member_routes(app: &App) -> Router<Arc<App>> {
    let routes = entrance::routes().merge(account::routes()).merge(games::routes());
    with_sessions(app, routes.into()).into()
}

fn fixed(write: fn(&Site) -> String) -> MethodRouter<Arc<App>> {
    get(move |State(app): Shared| async move { Html(write(&app.site())) })
}

/// The page of whichever `thing` the end of the address names.
fn named(thing: &'static str, write: fn(&Site, &str) -> Option<String>) -> MethodRouter<Arc<App>> {
    get(move |State(app): Shared, Path(name): Path<String>| async move {
        found(write(&app.site(), &name), thing)
    })
}

async fn library(State(app): Shared, Query(query): Query<LibraryQuery>) -> Html<String> {
    Html(app.site().library(&query))
}

async fn play(State(app): Shared, client: Client, Path(id): Path<String>) -> Page {
    Ok(Html(app.site().play(&app.catalogue.get(client, &id).await?.loaded, None)))
}

async fn friend_game(State(app): Shared, client: Client, Path(id): Path<String>) -> Page {
    let game = app.friends.library_game(&id).await?;
    Ok(Html(app.site().play(&app.catalogue.get(client, &game).await?.loaded, Some(&id))))
}

fn found(page: Option<String>, thing: &str) -> Page {
    page.map(Html).ok_or_else(|| Failure::not_found(format!("There is no such {thing}.")))
}

fn when(moment: Moment) -> When {
    When::new(moment, now())
}

/// A file to save. Only the plain letters and digits of `name` reach the header.
fn download(name: &str, extension: &str, content_type: &str, body: Vec<u8>) -> Response {
    let letters: String = name.nfkd().filter(|&letter| !is_combining_mark(letter)).collect();
    let words = letters.split(|letter: char| !letter.is_ascii_alphanumeric());
    let stem = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-").to_lowercase();
    let stem = if stem.is_empty() { "game" } else { &stem };
    let disposition = format!("attachment; filename=\"{stem}.{extension}\"");
    ([(CONTENT_TYPE, content_type), (CONTENT_DISPOSITION, &disposition)], body).into_response()
}
