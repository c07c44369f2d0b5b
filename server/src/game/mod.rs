//! A live game as it is stored: a `RemoteMatch`, and who may act in it. Nothing here does any I/O.
//!
//! The first seat always starts, and a seat's index is its player's in the `Match`. That is its
//! mark's too, unless Swap2 has exchanged the colours.

mod revision;
mod seat;
mod state;

pub use revision::Revision;
pub use seat::Name;

use inarow::internals::matches::{
    self, Action, Cause, Choice, Clock, Lineup, Match, MatchError, Offer, Player, RemoteAction,
    RemoteMatch, Starter, TimeControl,
};
use inarow::{Cell, Game, Mark, Refusal, Rules};
use serde::{Deserialize, Serialize};

use self::seat::Seat;
use crate::failure::Failure;
use crate::presence::Servers;
use crate::secret;
use crate::time::Time;

/// When something is done.
#[derive(Clone, Copy)]
pub struct Moment {
    pub now: Time,
    /// When a player who was last seen now will count as gone.
    pub gone_at: Time,
}

/// What the players agree to by joining.
#[derive(Clone, Copy)]
pub struct Terms {
    pub rules: Rules,
    pub control: Option<TimeControl>,
    pub has_swap2: bool,
}

/// Every later release must read this as JSON, so change it only with a migration.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LiveGame {
    record: String,
    /// If the game opens with Swap2, the choices that have been made in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    swap2: Option<Vec<Choice>>,
    /// In the order in which they start.
    seats: Vec<Option<Seat>>,
    /// See [`secret::token`]. A rematch keeps it, and so its players keep their tokens.
    salt: String,
    /// In the earlier games of this series of rematches.
    draws: u32,
    clock: Option<Clock>,
    offer: Option<Offer>,
    ending: Option<(Cause, Time)>,
    /// The id of the next game, once everyone has agreed to it.
    rematch: Option<String>,
}

impl LiveGame {
    pub fn new(
        Terms {
            rules,
            control,
            has_swap2,
        }: Terms,
    ) -> Result<Self, Failure> {
        let game = Self {
            record: format!("{rules}/"),
            swap2: has_swap2.then(Vec::new),
            seats: vec![None; rules.players()],
            salt: secret::new_id(),
            draws: 0,
            clock: control.map(|control| Clock::new(control, rules.players())),
            offer: None,
            ending: None,
            rematch: None,
        };
        let is_refused = has_swap2 && game.to_match().is_err();
        (!is_refused)
            .then_some(game)
            .ok_or(Failure::Invalid("swap2: it is for five in a row".into()))
    }

    fn is_waiting(&self) -> bool {
        self.seats.contains(&None)
    }

    fn to_match(&self) -> Result<RemoteMatch, Failure> {
        let game = Game::from_record(&self.record).map_err(|_| Failure::Unreadable)?;
        let player = Player {
            seat: matches::Seat::Human,
            name: String::new(),
        };
        let lineup = Lineup {
            players: vec![player; self.seats.len()],
            starter: Starter::ByTurns,
            first: 0,
            dice: Vec::new(),
            swap2: self.swap2.clone(),
        };
        let (cause, at) = self.ending.unwrap_or((Cause::Board, 0));
        Match::new(game, lineup, &[], at)
            .and_then(|played| played.with_ending(cause, at))
            .and_then(|played| RemoteMatch::new(played, self.clock.clone(), self.offer.clone()))
            .map_err(|_| Failure::Unreadable)
    }

    fn store(&mut self, played: &RemoteMatch, moment: Moment) -> Result<(), Failure> {
        let record = played.game().record().ok_or(Failure::Unreadable)?;
        if record != self.record || played.swap2() != self.swap2.as_deref() {
            (self.record, self.swap2) = (record, played.swap2().map(Vec::from));
            self.restart_waits(moment);
        }
        self.clock = played.clock().cloned();
        self.offer = played.offer().cloned();
        self.ending = played.ending().map(|ending| (ending.cause, ending.at));
        if played.is_rematch_agreed() {
            self.rematch.get_or_insert_with(secret::new_id);
        }
        Ok(())
    }

    /// Takes in what has happened with no request: a fallen flag, and players who came or went.
    pub fn catch_up(
        &mut self,
        servers: &Servers,
        has_socket_here: impl Fn(usize) -> bool,
        moment: Moment,
    ) -> Result<(), Failure> {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            if let Some(seat) = seat {
                seat.update_presence(servers, has_socket_here(index), moment);
            }
        }
        if self.clock.is_some() {
            self.store(
                &self
                    .to_match()?
                    .apply(RemoteAction::CheckClock, moment.now)?,
                moment,
            )?;
        }
        Ok(())
    }

    pub fn seat_of(&self, token: &str) -> Result<usize, Failure> {
        let hash = secret::hash(token);
        let holds = |seat: &Option<Seat>| seat.as_ref().is_some_and(|seat| seat.token_hash == hash);
        (self.seats.iter().position(holds)).ok_or(Failure::Unauthorized)
    }

    /// Gives the seat that this key holds, or else the first free one from `wanted` on, with its
    /// mark and token.
    pub fn join(
        &mut self,
        key: &str,
        name: Name,
        wanted: usize,
        moment: Moment,
    ) -> Result<(usize, Mark, String), Failure> {
        let token = secret::token(&self.salt, key);
        if let Ok(held) = self.seat_of(&token) {
            return Ok((held, self.to_match()?.mark_of(held), token));
        }
        let free = (wanted..self.seats.len()).find(|&index| self.seats[index].is_none());
        let index = free.ok_or(Failure::Full)?;
        self.seats[index] = Some(Seat {
            name,
            token_hash: secret::hash(&token),
            wins: 0,
            servers: Vec::new(),
            gone_at: moment.gone_at,
        });
        self.restart_waits(moment);
        Ok((index, Mark::ALL[index], token))
    }

    /// Until someone joins, the player who invited can change the game, and keep its link.
    pub fn change_terms(&mut self, seat: usize, terms: Terms) -> Result<(), Failure> {
        if self.seats.iter().flatten().count() > 1 {
            return Err(Failure::Joined);
        }
        let mut changed = Self::new(terms)?;
        changed.seats[seat % terms.rules.players()] = self.seats[seat].take();
        changed.salt = std::mem::take(&mut self.salt);
        *self = changed;
        Ok(())
    }

    /// A finished game keeps its names.
    pub fn rename(&mut self, seat: usize, name: Name) -> Result<(), Failure> {
        if self.ending.is_some() {
            return Err(MatchError::Finished.into());
        }
        if let Some(seat) = &mut self.seats[seat] {
            seat.name = name;
        }
        Ok(())
    }

    /// A move that the seat has already made at that ply changes nothing, and is not refused.
    pub fn play(
        &mut self,
        seat: usize,
        ply: usize,
        cell: Cell,
        moment: Moment,
    ) -> Result<(), Failure> {
        let played = self.to_match()?;
        if has_played(&played, seat, ply, cell) {
            return Ok(());
        }
        let action = Action::Play {
            cell,
            seat: matches::Seat::Human,
        };
        self.take_turn(&played, seat, ply, action, moment)
    }

    /// A choice in Swap2. As with a move, one that is sent again changes nothing.
    pub fn choose(
        &mut self,
        seat: usize,
        ply: usize,
        choice: Choice,
        moment: Moment,
    ) -> Result<(), Failure> {
        let played = self.to_match()?;
        if played.choices().any(|made| made == (ply, seat, choice)) {
            return Ok(());
        }
        let action = Action::Choose {
            choice,
            seat: matches::Seat::Human,
        };
        self.take_turn(&played, seat, ply, action, moment)
    }

    fn take_turn(
        &mut self,
        played: &RemoteMatch,
        seat: usize,
        ply: usize,
        action: Action,
        moment: Moment,
    ) -> Result<(), Failure> {
        self.check_begun()?;
        if self.ending.is_none() {
            (ply == played.ply()).then_some(()).ok_or(Failure::Stale)?;
            let is_due = played.player_to_move() == seat;
            is_due
                .then_some(())
                .ok_or(MatchError::from(Refusal::NotYourTurn))?;
        }
        self.store(
            &played.apply(RemoteAction::Board(action), moment.now)?,
            moment,
        )
    }

    /// Ends the game against the player to move, if that player is gone.
    pub fn claim(&mut self, seat: usize, moment: Moment) -> Result<(), Failure> {
        self.check_begun()?;
        let due = self.to_match()?.player_to_move();
        let is_gone = (self.seats[due].as_ref()).is_some_and(|due| due.is_gone(moment.now));
        if self.ending.is_none() && (due == seat || !is_gone) {
            return Err(Failure::NotGone);
        }
        self.act(RemoteAction::Abandon(due), moment)
    }

    /// For a player with no socket. It changes the game only once half of the wait has passed.
    pub fn show_presence(&mut self, seat: usize, moment: Moment) {
        if let Some(seat) = &mut self.seats[seat]
            && seat.is_gone(moment.now.midpoint(moment.gone_at))
        {
            seat.gone_at = moment.gone_at;
        }
    }

    pub fn act(&mut self, action: RemoteAction, moment: Moment) -> Result<(), Failure> {
        self.check_begun()?;
        self.store(&self.to_match()?.apply(action, moment.now)?, moment)
    }

    /// A player is waited for from the start of their turn, however long they were away before it.
    fn restart_waits(&mut self, moment: Moment) {
        for seat in self.seats.iter_mut().flatten() {
            seat.gone_at = moment.gone_at;
        }
    }

    pub fn check_ply(&self, expected: Option<usize>) -> Result<(), Failure> {
        match expected {
            Some(ply) if ply != self.to_match()?.ply() => Err(Failure::Stale),
            _ => Ok(()),
        }
    }

    fn check_begun(&self) -> Result<(), Failure> {
        (!self.is_waiting()).then_some(()).ok_or(Failure::Waiting)
    }

    pub fn rematch_id(&self) -> Option<&str> {
        self.rematch.as_deref()
    }

    /// The next game of the series, which the second player of this one starts.
    pub fn rematch(&self, moment: Moment) -> Result<Self, Failure> {
        let played = self.to_match()?;
        let terms = Terms {
            rules: *played.game().rules(),
            control: self.clock.as_ref().map(|clock| clock.control),
            has_swap2: self.swap2.is_some(),
        };
        let mut next = Self {
            seats: self.seats.clone(),
            salt: self.salt.clone(),
            draws: self.draws_with(&played),
            ..Self::new(terms)?
        };
        for (index, seat) in next.seats.iter_mut().flatten().enumerate() {
            seat.wins = seat.wins_with(index, &played);
            seat.servers.clear();
            seat.gone_at = moment.gone_at;
        }
        next.seats.rotate_left(1);
        Ok(next)
    }

    /// A forfeit among three or four has no winner, but is no draw either.
    fn draws_with(&self, played: &Match) -> u32 {
        self.draws
            + u32::from(
                played
                    .ending()
                    .is_some_and(|it| it.winner.is_none() && it.cause.forfeiter().is_none()),
            )
    }
}

/// Under gravity any cell of the column names the same move.
fn has_played(played: &Match, seat: usize, ply: usize, aim: Cell) -> bool {
    played.game().history().nth(ply).is_some_and(|made| {
        let landing = |then: Match| then.game().landing(aim) == Ok(made.cell);
        played.movers(played.game()).nth(ply) == Some(seat)
            && played.apply(Action::Seek(ply), 0).is_ok_and(landing)
    })
}
