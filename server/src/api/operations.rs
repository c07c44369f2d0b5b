//! What the server says about itself.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde_json::{Value, json};

use super::Shared;
use crate::failure::Failure;

/// A static copy of the site has a file at this path, which says that there is no live play.
pub async fn about() -> Json<Value> {
    Json(json!({ "live": true }))
}

pub async fn openapi() -> impl IntoResponse {
    let description = include_str!("../../openapi.json");
    ([(header::CONTENT_TYPE, "application/json")], description)
}

/// It fails if the database refused the last heartbeat.
pub async fn health(State(api): Shared) -> Result<Json<Value>, Failure> {
    api.referee.servers.check_health()?;
    Ok(Json(json!({ "status": "ok" })))
}

pub async fn metrics(State(api): Shared) -> impl IntoResponse {
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, format)], api.metrics.to_text())
}
