//! A match between people who are apart, as a server referees it.

use std::ops::Deref;

use super::{Action, Cause, Clock, Match, MatchError, Offer, OfferKind, Time};

/// Something that can be done to a remote match. A number is a player's index in the lineup.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RemoteAction {
    /// What can be done to any match, such as a move.
    Board(Action),
    /// The player resigns.
    Resign(usize),
    /// The player forfeits, having left. Whether someone has left is the caller's to judge.
    Abandon(usize),
    /// The player makes an offer.
    Offer(usize, OfferKind),
    /// The player accepts the offer that stands.
    Accept(usize, OfferKind),
    /// The offer that stands is declined, or withdrawn.
    Decline(OfferKind),
    /// Lets a flag fall if its time has come, as every other action does first.
    CheckClock,
}

/// A [`Match`] with a clock, offers and forfeits.
#[derive(Clone, Debug)]
pub struct RemoteMatch {
    pub(super) played: Match,
    pub(super) clock: Option<Clock>,
    pub(super) offer: Option<Offer>,
}

impl Deref for RemoteMatch {
    type Target = Match;

    fn deref(&self) -> &Match {
        &self.played
    }
}

impl RemoteMatch {
    /// A match with a new clock or none, or with the clock and the offer that were stored.
    ///
    /// # Errors
    /// The clock must have a time for each player.
    pub fn new(
        played: Match,
        clock: Option<Clock>,
        offer: Option<Offer>,
    ) -> Result<Self, MatchError> {
        let expected = played.lineup.players.len();
        if (clock.as_ref()).is_some_and(|clock| clock.remaining_ms.len() != expected) {
            return Err(MatchError::PlayerCount { expected });
        }
        Ok(Self {
            played,
            clock,
            offer,
        })
    }

    /// The match after an action at the time `now`.
    ///
    /// # Errors
    /// Those of [`Match::apply`], and an offer or an answer may be out of place.
    pub fn apply(&self, action: RemoteAction, now: Time) -> Result<Self, MatchError> {
        let mut next = self.clone();
        next.check_clock(now)?;
        match action {
            RemoteAction::Board(action) => next.act_on_board(action, now)?,
            RemoteAction::Resign(player) => next.end(Cause::Resignation(player), now)?,
            RemoteAction::Abandon(player) => next.end(Cause::Absence(player), now)?,
            RemoteAction::Offer(player, kind) => next.propose(player, kind, now)?,
            RemoteAction::Accept(player, kind) => next.accept(player, kind, now)?,
            RemoteAction::Decline(kind) => next.decline(kind)?,
            RemoteAction::CheckClock => {}
        }
        Ok(next)
    }

    fn act_on_board(&mut self, action: Action, now: Time) -> Result<(), MatchError> {
        let is_move = matches!(action, Action::Play { .. } | Action::Choose { .. });
        let (mover, was_under_way) = (self.player_to_move(), self.ending().is_none());
        self.played = self.played.apply(action, now)?;
        if !is_move || !was_under_way {
            return Ok(());
        }
        // In Swap2 a player does several things in one turn, which earns one increment.
        let is_turn_over = self.player_to_move() != mover;
        if let Some(clock) = &mut self.clock {
            clock.press(mover, now, is_turn_over);
        }
        self.offer.take_if(|offer| !offer.outlasts_move_by(mover));
        if self.ending().is_some() {
            self.close(now);
        }
        Ok(())
    }

    pub(super) fn end(&mut self, cause: Cause, at: Time) -> Result<(), MatchError> {
        self.played.end(cause, at)?;
        self.close(at);
        Ok(())
    }

    /// Once the match has ended, no clock runs and no offer stands.
    fn close(&mut self, at: Time) {
        self.stop_clock(at);
        self.offer = None;
    }
}
