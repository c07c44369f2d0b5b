//! What the handlers take from a request. Each refuses with a [`Failure`].

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{self, Bytes, HttpBody};
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Request};
use axum::http::header;
use axum::http::request::Parts;
use http_body_util::{BodyExt, Limited};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tokio::time::timeout;

use super::Api;
use super::limits::Client;
use crate::failure::Failure;
use crate::room::Room;
use crate::secret;

const MAX_BODY_BYTES: usize = 4096;
const BODY_TIME: Duration = Duration::from_secs(10);

impl FromRequestParts<Arc<Api>> for Client {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, api: &Arc<Api>) -> Result<Self, Failure> {
        let ConnectInfo::<SocketAddr>(peer) =
            (parts.extensions.get()).expect("each connection adds its peer");
        Ok(api.limits.client(peer.ip(), &parts.headers))
    }
}

/// The game in the path, which may not exist, and who is asking.
pub struct Visit {
    pub room: Arc<Room>,
    pub client: Client,
    /// Empty if the request has none.
    pub token: String,
}

impl FromRequestParts<Arc<Api>> for Visit {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, api: &Arc<Api>) -> Result<Self, Failure> {
        let path = Path::<String>::from_request_parts(parts, api).await.ok();
        let Path(id) = path.filter(|id| secret::is_id(id)).ok_or(Failure::NoGame)?;
        let client = Client::from_request_parts(parts, api).await?;
        api.limits.admit_request(client, &id)?;
        let room = api.referee.rooms.enter(&id);
        if room.latest().is_none() {
            api.limits.admit_look_up(client)?;
        }
        let token = (parts.headers.get(header::AUTHORIZATION))
            .and_then(|value| value.to_str().ok()?.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("Bearer"))
            .map_or("", |(_, token)| token.trim());
        Ok(Self {
            room,
            client,
            token: token.into(),
        })
    }
}

/// A JSON object, whatever type it is labelled with. An empty body is an empty object.
pub struct Body<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, _: &S) -> Result<Self, Failure> {
        let bytes = (timeout(BODY_TIME, read(request.into_body())).await)
            .map_err(|_| Failure::Malformed("the body took too long to arrive".into()))??;
        let object: Map<String, Value> = match bytes.trim_ascii() {
            [] => Map::new(),
            text => serde_json::from_slice(text).map_err(|error| {
                Failure::Malformed(format!("the body is not a JSON object: {error}"))
            })?,
        };
        let fields = serde_path_to_error::deserialize(Value::Object(object));
        (fields.map(Self)).map_err(|error| Failure::Invalid(error.to_string()))
    }
}

async fn read(mut body: body::Body) -> Result<Bytes, Failure> {
    if body.size_hint().lower() <= MAX_BODY_BYTES as u64
        && let Ok(whole) = Limited::new(&mut body, MAX_BODY_BYTES).collect().await
    {
        return Ok(whole.to_bytes());
    }
    // The rest is read and thrown away. Closing on a client that is still sending would reset the
    // connection, and lose the answer.
    tokio::spawn(timeout(BODY_TIME, async move {
        while let Some(Ok(_)) = body.frame().await {}
    }));
    Err(Failure::TooLarge(MAX_BODY_BYTES))
}
