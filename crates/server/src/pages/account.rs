//! A member's own pages.

use super::entrance::{ACCOUNT, SignedIn};
use super::{Page, download, when};
use crate::app::{App, Shared};
use crate::failure::Failure;
use crate::limits::Client;
use crate::members::{self, Member, Visitor, drafts};
use crate::storage::{DraftSummary, GameRow};
use axum::Router;
use axum::extract::{Form, Path, State};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};
use boardwright_pages::{Holdings, OwnGame, Saved, SettingsForm};
use serde::Deserialize;
use std::sync::Arc;

const SETTINGS: &str = "/account/settings";

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(ACCOUNT, get(holdings))
        .route(SETTINGS, get(settings))
        .route("/account/password", form(SettingsForm::Password))
        .route("/account/recovery-code", form(SettingsForm::RecoveryCode))
        .route("/account/delete", form(SettingsForm::Delete))
        .route("/account/export", get(export))
        .route("/account/drafts/{id}/delete", get(ask_to_delete_draft).post(delete_draft))
}

async fn holdings(State(app): Shared, SignedIn(member): SignedIn) -> Page {
    let saved = |DraftSummary { id, name, saved_at, .. }| Saved { id, name, saved: when(saved_at) };
    let own = |game: GameRow| OwnGame {
        id: game.id,
        name: game.name,
        version: game.version,
        created: when(game.created_at),
        is_withdrawn: game.is_withdrawn,
        is_taken_down: game.is_taken_down,
    };
    let stored = app.storage.stored_games_of(member.id()).await?.into_iter();
    let listed = stored.filter(|game| game.is_latest || game.is_shared()).map(own);
    let (links, games) = listed.partition(|game| game.version == 0);
    let drafts = app.storage.draft_summaries(member.id()).await?.into_iter().map(saved).collect();
    let (handle, joined) = (member.handle(), when(member.joined_at()));
    Ok(Html(app.site().account(&Holdings { handle, joined, drafts, games, links })))
}

async fn settings(State(app): Shared, SignedIn(member): SignedIn) -> Html<String> {
    Html(settings_page(&app, &member, None))
}

fn settings_page(
    app: &App,
    member: &Member,
    outcome: Option<(SettingsForm, Result<&str, &str>)>,
) -> String {
    app.site().account_settings(member.handle(), when(member.joined_at()), outcome)
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    password: String,
    new_password: String,
}

fn form(form: SettingsForm) -> MethodRouter<Arc<App>> {
    let answer = move |State(app): Shared, client, visitor, SignedIn(member), Form(fields)| async move {
        match change(form, &app, client, &visitor, &member, fields).await {
            Ok(page) => Html(page).into_response(),
            Err(failure) => {
                let page = settings_page(&app, &member, Some((form, Err(&failure.message))));
                failure.on_page(page)
            }
        }
    };
    get(Redirect::to(SETTINGS)).post(answer)
}

async fn change(
    form: SettingsForm,
    app: &App,
    client: Client,
    visitor: &Visitor,
    member: &Member,
    Fields { password, new_password }: Fields,
) -> Result<String, Failure> {
    match form {
        SettingsForm::Password => {
            let changing = app.accounts.change_password(client, member, [password, new_password]);
            visitor.sign_in(&changing.await?).await?;
            let news = "Your password is changed, and you are signed out everywhere else.";
            Ok(settings_page(app, member, Some((form, Ok(news)))))
        }
        SettingsForm::RecoveryCode => {
            let code = app.accounts.replace_recovery_code(client, member, password).await?;
            let news = "Your old code no longer works.";
            Ok(app.site().recovery_code(member.handle(), &code, news, SETTINGS))
        }
        SettingsForm::Delete => {
            app.accounts.delete(client, member, password).await?;
            visitor.sign_out().await?;
            Ok(app.site().farewell())
        }
    }
}

async fn export(State(app): Shared, SignedIn(member): SignedIn) -> Result<Response, Failure> {
    let name = format!("boardwright-{}", member.handle());
    Ok(download(&name, "json", "application/json", members::export(&app, &member).await?))
}

async fn ask_to_delete_draft(
    State(app): Shared,
    SignedIn(member): SignedIn,
    Path(id): Path<String>,
) -> Page {
    let draft = drafts::open(&app, &member, &id).await?;
    let consequence =
        "This deletes the saved draft, but nothing that you shared or published from it.";
    Ok(Html(app.site().deletion(&draft.name, consequence)))
}

async fn delete_draft(
    State(app): Shared,
    SignedIn(member): SignedIn,
    Path(id): Path<String>,
) -> Result<Redirect, Failure> {
    drafts::delete(&app, &member, &id).await.map(|()| Redirect::to(ACCOUNT))
}
