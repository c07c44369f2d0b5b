//! What one player proposes, and all the others must accept.

use super::{Cause, Match, MatchError, RemoteMatch, Time};

/// What is proposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "server", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum OfferKind {
    /// To end the match with no winner. It lapses when someone moves who has not accepted it.
    Draw,
    /// To go back to before the proposer's last move or choice. It lapses with any move.
    TakeBack,
    /// To play again, once the match has ended.
    Rematch,
}

/// An offer that stands. A match has at most one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
pub struct Offer {
    /// What is proposed.
    pub kind: OfferKind,
    /// The index of the player who proposed it.
    pub by: usize,
    /// The players who want it, the proposer included.
    pub agreed: Vec<usize>,
}

impl Offer {
    pub(super) fn outlasts_move_by(&self, player: usize) -> bool {
        self.kind == OfferKind::Draw && self.agreed.contains(&player)
    }
}

impl RemoteMatch {
    /// The offer that stands.
    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    /// Whether everyone has agreed to play again. Starting that match is the caller's job.
    pub fn is_rematch_agreed(&self) -> bool {
        let is_unanimous = |offer: &Offer| offer.agreed.len() == self.lineup.players.len();
        (self.offer.as_ref()).is_some_and(is_unanimous)
    }

    /// To propose what already stands is to accept it, so offers that cross have one outcome. Two
    /// players' take-backs are different moves, so the second is refused.
    pub(super) fn propose(
        &mut self,
        player: usize,
        kind: OfferKind,
        now: Time,
    ) -> Result<(), MatchError> {
        self.check_player(player)?;
        match kind {
            OfferKind::Rematch if self.ending.is_none() => return Err(MatchError::Unfinished),
            OfferKind::Rematch => {}
            OfferKind::Draw | OfferKind::TakeBack => self.check_unfinished()?,
        }
        if kind == OfferKind::TakeBack && self.played.taken_back_by(player).is_none() {
            return Err(MatchError::NoSuchMove);
        }
        let standing = self.offer.get_or_insert(Offer {
            kind,
            by: player,
            agreed: Vec::new(),
        });
        if standing.kind != kind || (kind == OfferKind::TakeBack && standing.by != player) {
            return Err(MatchError::OfferPending);
        }
        self.accept(player, kind, now)
    }

    pub(super) fn accept(
        &mut self,
        player: usize,
        kind: OfferKind,
        now: Time,
    ) -> Result<(), MatchError> {
        self.check_player(player)?;
        let players = self.lineup.players.len();
        let offer = self.standing(kind)?;
        if !offer.agreed.contains(&player) {
            offer.agreed.push(player);
        }
        let by = offer.by;
        match kind {
            _ if offer.agreed.len() < players => Ok(()),
            OfferKind::Draw => self.end(Cause::Agreement, now),
            OfferKind::TakeBack => self.take_back(by, now),
            OfferKind::Rematch => Ok(()),
        }
    }

    pub(super) fn decline(&mut self, kind: OfferKind) -> Result<(), MatchError> {
        if self.is_rematch_agreed() {
            return Err(MatchError::NoOffer);
        }
        self.standing(kind)?;
        self.offer = None;
        Ok(())
    }

    fn standing(&mut self, kind: OfferKind) -> Result<&mut Offer, MatchError> {
        let offer = self.offer.as_mut().filter(|offer| offer.kind == kind);
        offer.ok_or(MatchError::NoOffer)
    }

    /// Time that was used is not given back.
    fn take_back(&mut self, player: usize, now: Time) -> Result<(), MatchError> {
        let earlier = (self.played.taken_back_by(player)).ok_or(MatchError::NoSuchMove)?;
        self.stop_clock(now);
        self.offer = None;
        if let Some(clock) = &mut self.clock {
            clock.running_since = (earlier.ply() > 0).then_some(now);
        }
        self.played = earlier;
        Ok(())
    }
}

impl Match {
    /// The match before a player's last move or choice, if there is one.
    fn taken_back_by(&self, player: usize) -> Option<Self> {
        let last_move = self.movers(&self.game).rposition(|mover| mover == player);
        let choices = self.choices().filter(|&(_, chooser, _)| chooser == player);
        let mut earlier = self.clone();
        match choices.last() {
            Some((stones, ..)) if Some(stones) > last_move => earlier.take_back_choice(stones),
            _ => earlier.cut_to(last_move?),
        }
        Some(earlier)
    }
}
