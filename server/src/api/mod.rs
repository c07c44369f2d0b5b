//! The routes under `api/`, which `openapi.json` describes.

mod extract;
mod games;
mod limits;
mod operations;
mod socket;

use std::sync::Arc;

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{any, get, post};

use self::limits::Limits;
use crate::failure::Failure;
use crate::metrics::{Answer, Metrics};
use crate::options::Options;
use crate::referee::Referee;
use crate::shutdown::Shutdown;

/// What the handlers share.
struct Api {
    referee: Arc<Referee>,
    limits: Arc<Limits>,
    metrics: Arc<Metrics>,
    shutdown: Shutdown,
}

type Shared = State<Arc<Api>>;

pub fn routes(
    referee: Arc<Referee>,
    options: &Options,
    metrics: Arc<Metrics>,
    shutdown: Shutdown,
) -> Router {
    let api = Arc::new(Api {
        referee,
        limits: Limits::start(options),
        metrics,
        shutdown,
    });
    Router::new()
        .route("/api/games", post(games::create))
        .route("/api/games/{id}", get(games::show))
        .route("/api/games/{id}/socket", get(socket::open))
        .route("/api/games/{id}/join", post(games::join))
        .route("/api/games/{id}/terms", post(games::change_terms))
        .route("/api/games/{id}/name", post(games::rename))
        .route("/api/games/{id}/moves", post(games::play))
        .route("/api/games/{id}/pass", post(games::pass))
        .route("/api/games/{id}/choose", post(games::choose))
        .route("/api/games/{id}/presence", post(games::show_presence))
        .route("/api/games/{id}/resign", post(games::resign))
        .route("/api/games/{id}/claim", post(games::claim))
        .route("/api/games/{id}/offer", post(games::offer))
        .route("/api/games/{id}/accept", post(games::accept))
        .route("/api/games/{id}/decline", post(games::decline))
        .route("/api/server.json", get(operations::about))
        .route("/api/openapi.json", get(operations::openapi))
        .route("/api/health", get(operations::health))
        .route("/api/metrics", get(operations::metrics))
        .route("/api/{*path}", any(async || Failure::NoPath))
        .method_not_allowed_fallback(async || Failure::Method)
        .route_layer(middleware::from_fn_with_state(api.clone(), finish))
        .with_state(api)
}

/// Counts and logs each answer, and keeps it out of caches. A game's id lets anyone join or watch,
/// so only the pattern of the path is recorded.
async fn finish(State(api): Shared, path: MatchedPath, request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    let (route, status) = (path.as_str().to_owned(), response.status().as_u16());
    tracing::debug!(route, status, "answered");
    (api.metrics
        .requests
        .get_or_create(&Answer { route, status }))
    .inc();
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    response
}
