//! Why a request was not carried out.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use inarow::internals::matches::MatchError;

use crate::database::Unavailable;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Malformed(String),
    #[error("{0}")]
    Invalid(String),
    #[error("that takes the token of a seat in this game")]
    Unauthorized,
    #[error("there is no such game: the link is wrong, or the game has expired")]
    NoGame,
    #[error("the API has no such path")]
    NoPath,
    #[error("that path doesn't take this method")]
    Method,
    #[error("the body is over the limit of {0} bytes")]
    TooLarge(usize),
    #[error("too many {0} from this address: try again soon")]
    TooMany(&'static str),
    #[error(transparent)]
    Refused(#[from] MatchError),
    #[error("the game is waiting for players")]
    Waiting,
    #[error("the game is no longer at that ply")]
    Stale,
    #[error("every seat is taken")]
    Full,
    #[error("someone has joined, so the terms stand")]
    Joined,
    #[error("the game is not waiting for a player who is gone")]
    NotGone,
    #[error("the database could not confirm that: send it again soon")]
    Unavailable(#[from] Unavailable),
    #[error("the stored game is damaged, or comes from a newer server")]
    Unreadable,
}

impl Failure {
    fn status_and_reason(&self) -> (StatusCode, &'static str) {
        match self {
            Self::Malformed(_) => (StatusCode::BAD_REQUEST, "malformed"),
            Self::Invalid(_) => (StatusCode::UNPROCESSABLE_ENTITY, "invalid"),
            Self::Unauthorized => (StatusCode::UNAUTHORIZED, "unauthorized"),
            Self::NoGame | Self::NoPath => (StatusCode::NOT_FOUND, "not-found"),
            Self::Method => (StatusCode::METHOD_NOT_ALLOWED, "method"),
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too-large"),
            Self::TooMany(_) => (StatusCode::TOO_MANY_REQUESTS, "too-many"),
            Self::Refused(error) => (StatusCode::CONFLICT, error.name()),
            Self::Waiting => (StatusCode::CONFLICT, "waiting"),
            Self::Stale => (StatusCode::CONFLICT, "stale"),
            Self::Full => (StatusCode::CONFLICT, "full"),
            Self::Joined => (StatusCode::CONFLICT, "joined"),
            Self::NotGone => (StatusCode::CONFLICT, "not-gone"),
            Self::Unavailable(_) => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
            Self::Unreadable => (StatusCode::INTERNAL_SERVER_ERROR, "unreadable"),
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let (status, reason) = self.status_and_reason();
        let body = serde_json::json!({ "reason": reason, "message": self.to_string() });
        let advice = match self {
            Self::Unauthorized => Some((header::WWW_AUTHENTICATE, "Bearer")),
            Self::TooMany(_) | Self::Unavailable(_) => Some((header::RETRY_AFTER, "1")),
            _ => None,
        };
        let advice = advice.map(|(name, value)| [(name, HeaderValue::from_static(value))]);
        (status, advice, Json(body)).into_response()
    }
}
