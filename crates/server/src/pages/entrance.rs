//! The forms for signing up, signing in and recovering an account.

use crate::app::{App, Shared};
use crate::failure::Failure;
use crate::limits::Client;
use crate::members::{Member, Visitor};
use axum::Router;
use axum::extract::{Form, FromRequestParts, Query, State};
use axum::http::Method;
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use boardwright_pages::{Door, Entrance};
use serde::Deserialize;
use std::sync::Arc;

pub const ACCOUNT: &str = "/account";

pub fn routes() -> Router<Arc<App>> {
    let mut routes = Router::new().route("/sign-out", post(sign_out));
    for door in [Door::SignUp, Door::SignIn, Door::Recover] {
        let form = get(move |app, visitor, query| show(door, app, visitor, query));
        let form =
            form.post(move |app, client, visitor, sent| enter(door, app, client, visitor, sent));
        routes = routes.route(door.address(), form);
    }
    routes
}

/// The member who is asking for a page. Anyone else is sent to sign in first.
pub struct SignedIn(pub Member);

impl<S: Send + Sync> FromRequestParts<S> for SignedIn {
    type Rejection = Response;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<SignedIn, Response> {
        let visitor = Visitor::from_request_parts(request, state).await;
        visitor.map_err(IntoResponse::into_response)?.member.map(SignedIn).ok_or_else(|| {
            let path = request.uri.path();
            let is_page = request.method == Method::GET && path != ACCOUNT;
            let query = if is_page { format!("?next={path}") } else { String::new() };
            Redirect::to(&format!("{}{query}", Door::SignIn.address())).into_response()
        })
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    handle: String,
    password: String,
    code: String,
    next: String,
}

impl Fields {
    /// Only an address on this site. Browsers read `//` and `/\` as the start of another's.
    fn next(&self) -> Option<&str> {
        let is_plain = self.next.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
        (is_plain && self.next.starts_with('/') && !self.next.starts_with("//"))
            .then_some(&self.next)
    }
}

async fn show(
    door: Door,
    State(app): Shared,
    visitor: Visitor,
    Query(query): Query<Fields>,
) -> Response {
    let next = query.next();
    if visitor.member.is_some() && door != Door::Recover {
        return Redirect::to(next.unwrap_or(ACCOUNT)).into_response();
    }
    let form = Entrance { door, next, handle: "", code: "", trouble: None };
    Html(app.site().entrance(&form)).into_response()
}

async fn enter(
    door: Door,
    State(app): Shared,
    client: Client,
    visitor: Visitor,
    Form(fields): Form<Fields>,
) -> Response {
    // Reloading the page with the recovery code sends the form again.
    let is_sender = |member: &Member| member.handle() == fields.handle.trim();
    if door == Door::SignUp && visitor.member.as_ref().is_some_and(is_sender) {
        return Redirect::to(fields.next().unwrap_or(ACCOUNT)).into_response();
    }
    admit(door, &app, client, &visitor, &fields).await.unwrap_or_else(|failure| {
        let Fields { handle, code, .. } = &fields;
        let trouble = Some(failure.message.as_str());
        let page =
            app.site().entrance(&Entrance { door, next: fields.next(), handle, code, trouble });
        failure.on_page(page)
    })
}

async fn admit(
    door: Door,
    app: &App,
    client: Client,
    visitor: &Visitor,
    fields: &Fields,
) -> Result<Response, Failure> {
    let (handle, password) = (&fields.handle, fields.password.clone());
    let next = fields.next().unwrap_or(ACCOUNT);
    let ((member, code), news) = match door {
        Door::SignIn => {
            visitor.sign_in(&app.accounts.verify(client, handle, password).await?).await?;
            return Ok(Redirect::to(next).into_response());
        }
        Door::SignUp => (
            app.accounts.sign_up(client, handle, password).await?,
            "Your account is ready, and you are signed in.",
        ),
        Door::Recover => (
            app.accounts.recover(client, handle, fields.code.clone(), password).await?,
            "Your password is reset, and you are signed in. The code that you used is spent.",
        ),
    };
    visitor.sign_in(&member).await?;
    Ok(Html(app.site().recovery_code(member.handle(), &code, news, next)).into_response())
}

async fn sign_out(visitor: Visitor) -> Result<Redirect, Failure> {
    visitor.sign_out().await.map(|()| Redirect::to("/"))
}
