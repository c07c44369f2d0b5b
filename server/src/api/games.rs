//! The requests that make, show and change a game.

use std::ops::RangeInclusive;
use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use inarow::internals::matches::{Choice, OfferKind, RemoteAction, TimeControl};
use inarow::{Cell, Rules};
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::{Body, Visit};
use super::limits::Client;
use super::{Api, Shared};
use crate::failure::Failure;
use crate::game::{LiveGame, Moment, Name, Revision, Terms};
use crate::secret;

const HOUR_MS: u64 = 60 * 60 * 1000;
const INITIAL_MS: RangeInclusive<u64> = 1..=24 * HOUR_MS;
const INCREMENT_MS: RangeInclusive<u64> = 0..=HOUR_MS;
const MIN_KEY: usize = 32;

/// The answer that is a game's state.
pub struct Shown(Arc<Revision>);

impl IntoResponse for Shown {
    fn into_response(self) -> Response {
        let json = HeaderValue::from_static("application/json");
        (
            [(header::CONTENT_TYPE, json)],
            Bytes::from(self.0.state.clone()),
        )
            .into_response()
    }
}

/// A player's own secret, which finds their seat again. Without one the server makes one up.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Key(String);

impl Default for Key {
    fn default() -> Self {
        Self(secret::new_id())
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        match key.len() {
            MIN_KEY.. => Ok(Self(key)),
            _ => Err(format!("a key takes at least {MIN_KEY} random characters")),
        }
    }
}

#[derive(Deserialize)]
pub struct NewGame {
    rules: String,
    name: Option<Name>,
    key: Option<Key>,
    mark: Option<String>,
    clock: Option<TimeControl>,
    swap2: Option<bool>,
}

fn read_terms(
    rules: &str,
    clock: Option<TimeControl>,
    swap2: Option<bool>,
) -> Result<Terms, Failure> {
    Ok(Terms {
        rules: (rules.parse()).map_err(|error| Failure::Invalid(format!("rules: {error}")))?,
        control: clock.map(check_clock).transpose()?,
        has_swap2: swap2.unwrap_or(false),
    })
}

fn check_clock(control: TimeControl) -> Result<TimeControl, Failure> {
    let times = [
        ("initialMs", control.initial_ms, INITIAL_MS),
        ("incrementMs", control.increment_ms, INCREMENT_MS),
    ];
    for (field, ms, range) in times {
        if !range.contains(&ms) {
            let (least, most) = range.into_inner();
            return Err(Failure::Invalid(format!(
                "clock.{field}: it must be from {least} to {most}"
            )));
        }
    }
    Ok(control)
}

fn seat_for(mark: Option<String>, rules: &Rules) -> Result<usize, Failure> {
    let Some(wanted) = mark else {
        return Ok(secret::draw(rules.players()));
    };
    let letters: Vec<_> = rules.marks().iter().map(ToString::to_string).collect();
    (letters
        .iter()
        .position(|letter| letter.eq_ignore_ascii_case(wanted.trim())))
    .ok_or_else(|| Failure::Invalid(format!("mark: this game has {}", letters.join(", "))))
}

pub async fn create(
    State(api): Shared,
    client: Client,
    Body(body): Body<NewGame>,
) -> Result<(StatusCode, Json<Value>), Failure> {
    let terms = read_terms(&body.rules, body.clock, body.swap2)?;
    let seat = seat_for(body.mark, &terms.rules)?;
    let mut game = LiveGame::new(terms)?;
    api.limits.admit_new_game(client)?;
    let (Key(key), name) = (body.key.unwrap_or_default(), body.name.unwrap_or_default());
    let (_, mark, token) = game.join(&key, name, seat, api.referee.moment())?;
    let id = secret::new_id();
    api.referee.create(&id, game).await?;
    let answer = json!({ "id": id, "token": token, "mark": mark.to_string() });
    Ok((StatusCode::CREATED, Json(answer)))
}

pub async fn show(State(api): Shared, visit: Visit) -> Result<Shown, Failure> {
    api.referee.current(&visit.room).await.map(Shown)
}

#[derive(Deserialize)]
pub struct Joining {
    name: Option<Name>,
    key: Option<Key>,
}

pub async fn join(
    State(api): Shared,
    visit: Visit,
    Body(body): Body<Joining>,
) -> Result<Json<Value>, Failure> {
    let (Key(key), name) = (body.key.unwrap_or_default(), body.name.unwrap_or_default());
    let join = |game: &mut LiveGame, moment| game.join(&key, name.clone(), 0, moment);
    let (_, (seat, mark, token)) = api.referee.change(&visit.room, join).await?;
    Ok(Json(
        json!({ "token": token, "seat": seat, "mark": mark.to_string() }),
    ))
}

/// Changes the game for the seat whose token the request has.
async fn as_seat(
    api: &Api,
    visit: &Visit,
    edit: impl Fn(&mut LiveGame, usize, Moment) -> Result<(), Failure>,
) -> Result<Shown, Failure> {
    let edit = |game: &mut LiveGame, moment| edit(game, game.seat_of(&visit.token)?, moment);
    Ok(Shown(api.referee.change(&visit.room, edit).await?.0))
}

#[derive(Deserialize)]
pub struct NewTerms {
    rules: String,
    clock: Option<TimeControl>,
    swap2: Option<bool>,
}

pub async fn change_terms(
    State(api): Shared,
    visit: Visit,
    Body(body): Body<NewTerms>,
) -> Result<Shown, Failure> {
    let terms = read_terms(&body.rules, body.clock, body.swap2)?;
    as_seat(&api, &visit, |game, seat, _| game.change_terms(seat, terms)).await
}

#[derive(Deserialize)]
pub struct Renaming {
    name: Name,
}

pub async fn rename(
    State(api): Shared,
    visit: Visit,
    Body(Renaming { name }): Body<Renaming>,
) -> Result<Shown, Failure> {
    as_seat(&api, &visit, |game, seat, _| {
        game.rename(seat, name.clone())
    })
    .await
}

#[derive(Deserialize)]
pub struct Move {
    ply: usize,
    cell: i64,
}

pub async fn play(
    State(api): Shared,
    visit: Visit,
    Body(Move { ply, cell }): Body<Move>,
) -> Result<Shown, Failure> {
    let cell = Cell::new(cell.try_into().unwrap_or(usize::MAX));
    as_seat(&api, &visit, |game, seat, moment| {
        game.play(seat, ply, cell, moment)
    })
    .await
}

#[derive(Deserialize)]
pub struct Pass {
    ply: usize,
}

pub async fn pass(
    State(api): Shared,
    visit: Visit,
    Body(Pass { ply }): Body<Pass>,
) -> Result<Shown, Failure> {
    as_seat(&api, &visit, |game, seat, moment| {
        game.play(seat, ply, Cell::PASS, moment)
    })
    .await
}

#[derive(Deserialize)]
pub struct Choosing {
    ply: usize,
    choice: Choice,
}

pub async fn choose(
    State(api): Shared,
    visit: Visit,
    Body(Choosing { ply, choice }): Body<Choosing>,
) -> Result<Shown, Failure> {
    as_seat(&api, &visit, |game, seat, moment| {
        game.choose(seat, ply, choice, moment)
    })
    .await
}

pub async fn resign(State(api): Shared, visit: Visit) -> Result<Shown, Failure> {
    as_seat(&api, &visit, |game, seat, moment| {
        game.act(RemoteAction::Resign(seat), moment)
    })
    .await
}

pub async fn show_presence(State(api): Shared, visit: Visit) -> Result<Shown, Failure> {
    as_seat(&api, &visit, |game, seat, moment| {
        game.show_presence(seat, moment);
        Ok(())
    })
    .await
}

pub async fn claim(State(api): Shared, visit: Visit) -> Result<Shown, Failure> {
    as_seat(&api, &visit, LiveGame::claim).await
}

#[derive(Deserialize)]
pub struct Proposal {
    kind: OfferKind,
    /// The position that it is about, so that one which is sent late doesn't apply to another.
    ply: Option<usize>,
}

async fn negotiate(
    api: &Api,
    visit: &Visit,
    Proposal { kind, ply }: Proposal,
    action: fn(usize, OfferKind) -> RemoteAction,
) -> Result<Shown, Failure> {
    as_seat(api, visit, |game, seat, moment| {
        let had_rematch = game.rematch_id().is_some();
        game.check_ply(ply)?;
        game.act(action(seat, kind), moment)?;
        if !had_rematch && game.rematch_id().is_some() {
            api.limits.admit_new_game(visit.client)?;
        }
        Ok(())
    })
    .await
}

pub async fn offer(
    State(api): Shared,
    visit: Visit,
    Body(body): Body<Proposal>,
) -> Result<Shown, Failure> {
    negotiate(&api, &visit, body, RemoteAction::Offer).await
}

pub async fn accept(
    State(api): Shared,
    visit: Visit,
    Body(body): Body<Proposal>,
) -> Result<Shown, Failure> {
    negotiate(&api, &visit, body, RemoteAction::Accept).await
}

pub async fn decline(
    State(api): Shared,
    visit: Visit,
    Body(body): Body<Proposal>,
) -> Result<Shown, Failure> {
    negotiate(&api, &visit, body, |_, kind| RemoteAction::Decline(kind)).await
}
