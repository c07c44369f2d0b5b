//! What anyone with a game's id may know of it: the `State` of `openapi.json`.

use inarow::Mark;
use inarow::internals::matches::{Choice, OfferKind, RemoteMatch, TimeControl};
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
    swap2: Option<Swap2<'a>>,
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
    seat: usize,
    mark: Letter,
    name: &'a Name,
    wins: u32,
    connected: bool,
    gone_at: Option<Time>,
    remaining_ms: Option<u64>,
}

#[derive(Serialize)]
struct Swap2<'a> {
    choices: &'a [Choice],
    step: Option<&'static str>,
    by: Option<Letter>,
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

struct Letter(Mark);

impl Serialize for Letter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'a> State<'a> {
    pub fn new(id: &'a str, version: i64, game: &'a LiveGame, played: &RemoteMatch) -> Self {
        let (ending, letter) = (played.ending(), |seat| Letter(played.mark_of(seat)));
        let step = played.step().filter(|_| ending.is_none());
        let winner = ending.and_then(|ending| ending.winner);
        let players = game.seats.iter().enumerate().filter_map(|(index, seat)| {
            let seat = seat.as_ref()?;
            Some(Player {
                seat: index,
                mark: letter(index),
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
            turn: (ending.is_none()).then(|| Letter(played.game().turn())),
            winner: winner.map(letter),
            swap2: game.swap2.as_deref().map(|choices| Swap2 {
                choices,
                step: step.map(|step| step.name()),
                by: step.map(|_| letter(played.player_to_move())),
            }),
            players: players.collect(),
            draws: game.draws_with(played),
            clock: played.clock().map(|clock| Clock {
                control: clock.control,
                deadline: played.deadline(),
            }),
            offer: played.offer().map(|offer| Offer {
                kind: offer.kind,
                by: letter(offer.by),
                agreed: offer.agreed.iter().copied().map(letter).collect(),
            }),
            ending: ending.map(|ending| Ending {
                cause: ending.cause.name(),
                by: ending.cause.forfeiter().map(letter),
                at: ending.at,
            }),
            rematch: game.rematch_id(),
        }
    }
}
