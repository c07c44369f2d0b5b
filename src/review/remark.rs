//! What a review says about one move.

use super::Turn;
use crate::Cell;
use crate::engine::Value;

/// The kind of mistake that a move was, if it was one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing was found against it.
    Fine,
    /// It turned a game that could be held into a lost one.
    Lost,
    /// It let a win go.
    MissedWin,
    /// With three or four players, it left the next player a win that it could have blocked.
    MissedBlock,
    /// It is proved to have lowered the final margin.
    LostPoints,
    /// It looks much worse than another move, which is no proof.
    Doubtful,
}

impl Verdict {
    /// The verdict's name in JavaScript.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fine => "fine",
            Self::Lost => "lost",
            Self::MissedWin => "missed-win",
            Self::MissedBlock => "missed-block",
            Self::LostPoints => "lost-points",
            Self::Doubtful => "doubtful",
        }
    }
}

/// A verdict with its reasons. Both values are for the player who made the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The kind of mistake.
    pub verdict: Verdict,
    /// Whole sentences, or nothing for an unremarkable move.
    pub text: String,
    /// Whether the verdict is certain.
    pub is_proved: bool,
    /// The worth of the position before the move. Only two-player games have values.
    pub before: Option<Value>,
    /// The worth of the move, with plies counted from before it.
    pub after: Option<Value>,
    /// The moves that should have been played, the best first.
    pub better: Vec<Cell>,
    /// The play that punishes the mistake, starting with the reply.
    pub line: Vec<Cell>,
}

impl Turn {
    pub(super) fn remark(&self, verdict: Verdict, text: String, better: Vec<Cell>) -> Remark {
        let punishment = match verdict {
            Verdict::Lost => self.reply.len(),
            Verdict::LostPoints | Verdict::Doubtful => self.reply.len().min(1),
            _ => 0,
        };
        Remark {
            verdict,
            text,
            is_proved: self.best.value.is_proof() && self.played.is_proof(),
            before: Some(self.best.value),
            after: Some(self.played),
            better,
            line: self.reply[..punishment].to_vec(),
        }
    }

    pub(super) fn unremarkable(&self) -> Remark {
        self.remark(Verdict::Fine, String::new(), Vec::new())
    }

    /// Whether this is the player's first move.
    pub(super) fn is_opening(&self) -> bool {
        self.game.moves().len() < 2
    }

    /// A mistake that the opponent later repaid did not lose the game.
    pub(super) fn lost_the_game(&self) -> &'static str {
        if self.went_on_to_lose {
            "lost the game"
        } else {
            "could have lost the game"
        }
    }
}
