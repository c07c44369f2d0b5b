//! What anyone with a game's id may know of it: the `State` of `openapi.json`.

use inarow::Mark;
use inarow::internals::matches::{Match, OfferKind, TimeControl};
use serde::{Serialize, Serializer};

use super::{LiveGame, Name};
use crate::time::Time;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State<'a> {
    id: &'a str,
    version: i64,
    record: &'a str,
    ply: usize,
    status: &'static str,
    turn: Option<Letter>,
    winner: Option<Letter>,
    players: Vec<Player<'a>>,
    draws: u32,
    clock: Option<Clock>,
    offer: Option<Offer>,
    ending: Option<Ending>,
    rematch: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Player<'a> {
    mark: Letter,
    name: &'a Name,
    wins: u32,
    connected: bool,
    gone_at: Option<Time>,
    remaining_ms: Option<u64>,
}

#[derive(Serialize)]
struct Clock {
    #[serde(flatten)]
    control: TimeControl,
    deadline: Option<Time>,
}

#[derive(Serialize)]
struct Offer {
    kind: OfferKind,
    by: Letter,
    agreed: Vec<Letter>,
}

#[derive(Serialize)]
struct Ending {
    cause: &'static str,
    by: Option<Letter>,
    at: Time,
}

/// The mark of the seat at this index.
struct Letter(usize);

impl Serialize for Letter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match Mark::ALL.get(self.0) {
            Some(mark) => serializer.collect_str(mark),
            None => Err(serde::ser::Error::custom("no such seat")),
        }
    }
}

impl<'a> State<'a> {
    pub fn new(id: &'a str, version: i64, game: &'a LiveGame, played: &Match) -> Self {
        let ending = played.ending();
        let winner = ending.and_then(|ending| ending.winner);
        let players = game.seats.iter().enumerate().filter_map(|(index, seat)| {
            let seat = seat.as_ref()?;
            Some(Player {
                mark: Letter(index),
                name: &seat.name,
                wins: seat.wins_with(index, played),
                connected: seat.is_connected(),
                gone_at: (!seat.is_connected()).then_some(seat.gone_at),
                remaining_ms: played.clock().map(|clock| clock.remaining_ms[index]),
            })
        });
        Self {
            id,
            version,
            record: &game.record,
            ply: played.ply(),
            status: match (ending, winner) {
                (None, _) if game.is_waiting() => "waiting",
                (None, _) => "playing",
                (Some(_), Some(_)) => "won",
                (Some(_), None) => "draw",
            },
            turn: (ending.is_none()).then(|| Letter(played.game().turn().index())),
            winner: winner.map(Letter),
            players: players.collect(),
            draws: game.draws_with(played),
            clock: played.clock().map(|clock| Clock {
                control: clock.control,
                deadline: played.deadline(),
            }),
            offer: played.offer().map(|offer| Offer {
                kind: offer.kind,
                by: Letter(offer.by),
                agreed: offer.agreed.iter().copied().map(Letter).collect(),
            }),
            ending: ending.map(|ending| Ending {
                cause: ending.cause.name(),
                by: ending.cause.forfeiter().map(Letter),
                at: ending.at,
            }),
            rematch: game.rematch_id(),
        }
    }
}
