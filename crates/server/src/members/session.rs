//! The cookie by which a member is known, and the guards on every route that reads it.

use super::{Accounts, Member};
use crate::app::App;
use crate::failure::{Failure, FailureCode};
use crate::storage::SessionStore;
use aide::axum::ApiRouter;
use axum::extract::{FromRequestParts, Request, State};
use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, Entry, ORIGIN, SET_COOKIE};
use axum::http::request::Parts;
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum_login::{AuthManagerLayerBuilder, AuthSession};
use std::sync::Arc;
use tower_http::csrf::{CsrfLayer, ProtectionError};
use tower_sessions::cookie::{SameSite, time::Duration};
use tower_sessions::{Expiry, Session, SessionManagerLayer};

pub const COOKIE: &str = "boardwright";
const LIFETIME: Duration = Duration::days(30);

type Routes = ApiRouter<Arc<App>>;

/// Lets these routes know who is asking, and refuses any change that another site asks for.
pub fn with_sessions(app: &App, routes: Routes) -> Routes {
    let routes = match app.storage.sessions() {
        SessionStore::Sqlite(store) => with_store(app, routes, store),
        SessionStore::Postgres(store) => with_store(app, routes, store),
    };
    let refuse = |_: ProtectionError| {
        let message = "This request came from another site, so nothing was done.";
        Failure::new(FailureCode::Forbidden, message).into_response()
    };
    routes
        .route_layer(CsrfLayer::new().with_rejection_response(refuse))
        .route_layer(from_fn_with_state(app.behind_proxy, keep_private))
}

fn with_store(
    app: &App,
    routes: Routes,
    store: impl tower_sessions::SessionStore + Clone,
) -> Routes {
    let sessions = SessionManagerLayer::new(store)
        .with_name(COOKIE)
        .with_http_only(true)
        // Lax, so that a member who follows a link from elsewhere arrives signed in.
        .with_same_site(SameSite::Lax)
        // `keep_private` decides, for each request.
        .with_secure(false)
        .with_expiry(Expiry::OnInactivity(LIFETIME));
    routes.route_layer(AuthManagerLayerBuilder::new(app.accounts.clone(), sessions).build())
}

/// Keeps a reply out of caches unless it says otherwise, and its cookie off plain HTTP unless that
/// is how the site is reached.
async fn keep_private(State(behind_proxy): State<bool>, request: Request, next: Next) -> Response {
    // A browser names the site's scheme in every request that can sign someone in.
    let origin = request.headers().get(ORIGIN);
    let is_secure =
        origin.map_or(behind_proxy, |origin| !origin.as_bytes().starts_with(b"http://"));
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    if is_secure && let Entry::Occupied(cookies) = headers.entry(SET_COOKIE) {
        for cookie in cookies {
            let secure = HeaderValue::from_bytes(&[cookie.as_bytes(), b"; Secure"].concat());
            *cookie = secure.expect("both parts are valid");
        }
    }
    response
}

/// Whoever is asking, signed in or not. Only a route inside [`with_sessions`] can take one.
pub struct Visitor {
    pub member: Option<Member>,
    auth: AuthSession<Accounts>,
    session: Session,
}

impl Visitor {
    pub async fn sign_in(&self, member: &Member) -> Result<(), Failure> {
        // `login` keeps the id of a session in which someone is already signed in.
        if self.member.is_some() {
            self.session.cycle_id().await.map_err(Failure::internal)?;
        }
        self.auth.login(member).await.map_err(Failure::internal)
    }

    pub async fn sign_out(&self) -> Result<(), Failure> {
        self.auth.logout().await.map(drop).map_err(Failure::internal)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Visitor, Failure> {
        let auth = request.extensions.get::<AuthSession<Accounts>>().cloned();
        let both = auth.zip(request.extensions.get::<Session>().cloned());
        let (auth, session) = both.ok_or_else(|| Failure::internal("a route has no sessions"))?;
        Ok(Visitor { member: auth.user().await, auth, session })
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Member {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<Member, Failure> {
        let visitor = Visitor::from_request_parts(request, state).await?;
        visitor.member.ok_or_else(|| Failure::new(FailureCode::Unauthorized, "Sign in to do this."))
    }
}

impl aide::OperationInput for Visitor {}

impl aide::OperationInput for Member {
    fn operation_input(
        _: &mut aide::generate::GenContext,
        operation: &mut aide::openapi::Operation,
    ) {
        operation.security.push([(COOKIE.to_owned(), Vec::new())].into_iter().collect());
    }
}
