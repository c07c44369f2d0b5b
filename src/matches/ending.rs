//! How a match ends, on the board or off it.

use super::{Match, MatchError, Time};

/// How and when a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The winner's index in the lineup, or `None` for a draw.
    pub winner: Option<usize>,
    /// What ended it.
    pub cause: Cause,
    /// When it ended.
    pub at: Time,
}

/// What ended a match. A number is the index of the player who forfeits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "server", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Cause {
    /// The last move won, or filled the board.
    Board,
    /// The players agreed to a draw.
    Agreement,
    /// The player resigned.
    Resignation(usize),
    /// The player's flag fell.
    Time(usize),
    /// The player left, and another ended the match.
    Absence(usize),
}

impl Cause {
    /// Its name in saved games and in the server's answers.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Agreement => "agreement",
            Self::Resignation(_) => "resignation",
            Self::Time(_) => "time",
            Self::Absence(_) => "absence",
        }
    }

    /// The cause with this name. `player` is who forfeits, if it is a forfeit.
    pub fn from_name(name: &str, player: usize) -> Option<Self> {
        let forfeits = [Self::Resignation, Self::Time, Self::Absence].map(|cause| cause(player));
        let mut causes = [Self::Board, Self::Agreement].into_iter().chain(forfeits);
        causes.find(|cause| cause.name() == name)
    }

    /// The player who forfeits, if anyone does.
    pub const fn forfeiter(self) -> Option<usize> {
        match self {
            Self::Board | Self::Agreement => None,
            Self::Resignation(player) | Self::Time(player) | Self::Absence(player) => Some(player),
        }
    }
}

impl Match {
    /// How the line ends, wherever the board stands in it.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The match, ended off the board after its last move. It restores one that was stored.
    ///
    /// # Errors
    /// The match must not have ended, and a forfeit must name one of its players.
    pub fn with_ending(mut self, cause: Cause, at: Time) -> Result<Self, MatchError> {
        if cause != Cause::Board {
            self.end(cause, at)?;
        }
        Ok(self)
    }

    /// A forfeit between two gives the other the win. Among more it gives nobody the win, since the
    /// board doesn't say who of the rest deserves it.
    pub(super) fn end(&mut self, cause: Cause, at: Time) -> Result<(), MatchError> {
        self.check_unfinished()?;
        let winner = match cause.forfeiter() {
            Some(player) => {
                self.check_player(player)?;
                (self.lineup.players.len() == 2).then(|| 1 - player)
            }
            None if cause == Cause::Board => self.game.winner().map(|mark| self.player_of(mark)),
            None => None,
        };
        self.ending = Some(Ending { winner, cause, at });
        Ok(())
    }

    pub(super) fn check_unfinished(&self) -> Result<(), MatchError> {
        self.ending.map_or(Ok(()), |_| Err(MatchError::Finished))
    }
}
