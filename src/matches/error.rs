//! Why a match could not be made, or refused an action.

use crate::rules::Refusal;

/// Why a match could not be made, or refused an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its variant's description")]
pub enum MatchError {
    #[error(transparent)]
    Move(#[from] Refusal),
    #[error("a finished game can't be changed")]
    Finished,
    #[error("the game has not ended")]
    Unfinished,
    #[error("another offer is waiting for an answer")]
    OfferPending,
    #[error("there is no such offer")]
    NoOffer,
    #[error("there is no such move")]
    NoSuchMove,
    #[error("the game takes {expected} players")]
    PlayerCount { expected: usize },
    #[error("the choice of who starts doesn't fit the players")]
    Starter,
    #[error("a name takes at most 40 characters")]
    LongName,
    #[error("Swap2 is for five in a row, and its choices must fit the stones")]
    Swap2,
    #[error("a colour must be chosen first")]
    ChoiceDue,
    #[error("that is not a choice to be made now")]
    NoChoice,
}

impl MatchError {
    /// Its name in the server's answers.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Move(refusal) => refusal.name(),
            Self::Finished => Refusal::GameOver.name(),
            Self::Unfinished => "unfinished",
            Self::OfferPending => "offer-pending",
            Self::NoOffer => "no-offer",
            Self::NoSuchMove => "no-such-move",
            Self::PlayerCount { .. } => "player-count",
            Self::Starter => "starter",
            Self::LongName => "long-name",
            Self::Swap2 => "swap2",
            Self::ChoiceDue => "choice-due",
            Self::NoChoice => "no-choice",
        }
    }
}
