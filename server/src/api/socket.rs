//! The WebSocket that sends a game's state. A client need send nothing, and can change no game by it.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use serde::Deserialize;
use tokio::time::{Instant, sleep, timeout};

use super::extract::Visit;
use super::limits::SocketPermit;
use super::{Api, Shared};
use crate::failure::Failure;
use crate::room::{Attendance, Room};
use crate::time;

const MAX_MESSAGE_BYTES: usize = 256;
const MESSAGES_A_SECOND: u32 = 20;
/// A socket that is silent for this long is pinged, and after as long again is dropped.
const SILENCE: Duration = Duration::from_secs(8);
const RETRY: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum ClientMessage {
    /// Shows the token's seat as connected.
    Token(String),
    /// Asks for the server's time. A browser can't see the protocol's own pings.
    Ping,
}

/// A close code, and its reason.
struct Close(u16, &'static str);

const EXPIRED: Close = Close(4404, "the game has expired");
const LOST: Close = Close(close_code::AWAY, "no answer");

pub async fn open(
    State(api): Shared,
    Visit { room, client, .. }: Visit,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Failure> {
    let permit = api.limits.admit_socket(client)?;
    Box::pin(api.referee.current(&room)).await?;
    let upgrade = upgrade.map_err(|rejection| Failure::Malformed(rejection.body_text()))?;
    // By default each socket would have a buffer of 128 kB.
    let upgrade = (upgrade
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .write_buffer_size(0))
    .max_frame_size(MAX_MESSAGE_BYTES)
    .max_message_size(MAX_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(move |socket| {
        // Boxed, so that the futures which pass it on don't each hold room for it.
        let connection = Box::new(Connection {
            socket,
            api,
            room,
            attendance: None,
            _permit: permit,
        });
        connection.run()
    }))
}

struct Connection {
    socket: WebSocket,
    api: Arc<Api>,
    room: Arc<Room>,
    attendance: Option<Attendance>,
    _permit: SocketPermit,
}

impl Connection {
    async fn run(mut self: Box<Self>) {
        let delay = self.api.shutdown.delay();
        self.api.metrics.sockets.inc();
        let Err(Close(code, reason)) = self.exchange().await;
        self.api.metrics.sockets.dec();
        let reason = reason.into();
        let _ = self
            .send(Message::Close(Some(CloseFrame { code, reason })))
            .await;
        drop((self.socket, delay));
        // Through a restart, a player counts as connected until this server's heartbeat lapses.
        if self.attendance.take().is_some() && code != close_code::RESTART {
            let referee = &self.api.referee;
            while let Err(Failure::Unavailable(_)) = Box::pin(referee.catch_up(&self.room)).await {
                sleep(RETRY).await;
            }
        }
    }

    async fn exchange(&mut self) -> Result<std::convert::Infallible, Close> {
        let mut revisions = self.room.subscribe();
        revisions.mark_changed();
        let mut shutdown = pin!(self.api.shutdown.begun());
        let mut silence = pin!(sleep(SILENCE));
        let mut is_pinged = false;
        let (mut second, mut messages) = (Instant::now(), 0);
        loop {
            tokio::select! {
                biased;
                _ = revisions.changed() => {
                    let revision = revisions.borrow_and_update().clone().ok_or(EXPIRED)?;
                    self.send(Message::Text(revision.state.clone())).await?;
                }
                message = self.socket.recv() => {
                    let now = Instant::now();
                    silence.as_mut().reset(now + SILENCE);
                    is_pinged = false;
                    if now - second >= Duration::from_secs(1) {
                        (second, messages) = (now, 0);
                    }
                    messages += 1;
                    if messages > MESSAGES_A_SECOND {
                        return Err(Close(close_code::POLICY, "too many messages"));
                    }
                    let unreadable = Close(close_code::PROTOCOL, "a frame was mangled or too large");
                    Box::pin(self.handle(message.ok_or(LOST)?.map_err(|_| unreadable)?)).await?;
                }
                () = &mut silence => {
                    if std::mem::replace(&mut is_pinged, true) {
                        return Err(LOST);
                    }
                    silence.as_mut().reset(Instant::now() + SILENCE);
                    self.send(Message::Ping(Default::default())).await?;
                }
                () = &mut shutdown => return Err(Close(close_code::RESTART, "the server is stopping")),
            }
        }
    }

    async fn handle(&mut self, message: Message) -> Result<(), Close> {
        let request = match message {
            Message::Text(text) => serde_json::from_str(&text).ok(),
            Message::Binary(_) => None,
            // The library answers these, and after a close the stream ends.
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return Ok(()),
        };
        match request.ok_or(Close(close_code::UNSUPPORTED, "not a message of this API"))? {
            ClientMessage::Ping => {
                (self.send(Message::text(format!(r#"{{"now":{}}}"#, time::now())))).await
            }
            ClientMessage::Token(token) => self.attend(&token).await,
        }
    }

    async fn attend(&mut self, token: &str) -> Result<(), Close> {
        let referee = &self.api.referee;
        let seat = match self.room.latest().ok_or(EXPIRED)?.game.seat_of(token) {
            Ok(seat) => seat,
            // The seat may just have been taken through another server.
            Err(_) => (referee.read(&self.room).await)
                .map_err(|_| Close(close_code::AGAIN, "the database is unavailable"))?
                .game
                .seat_of(token)
                .map_err(|_| Close(4401, "not a token of this game"))?,
        };
        self.attendance = Some(self.room.attend(seat));
        // A slow database must not keep this socket from answering. If it fails, the upkeep tries again.
        let (referee, room) = (referee.clone(), self.room.clone());
        tokio::spawn(async move { referee.catch_up(&room).await.ok() });
        Ok(())
    }

    async fn send(&mut self, message: Message) -> Result<(), Close> {
        let sent = timeout(SILENCE, self.socket.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(LOST)
    }
}
