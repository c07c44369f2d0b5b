//! The players' marks.

use std::fmt;

/// A player's mark. Players move in this order, and X starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// The cross.
    X,
    /// The ring.
    O,
    /// The triangle.
    T,
    /// The square.
    S,
}

impl Mark {
    /// Every mark, in the order of play.
    pub const ALL: [Self; 4] = [Self::X, Self::O, Self::T, Self::S];

    /// The mark's place in the order of play, from 0.
    pub const fn index(self) -> usize {
        self as usize
    }

    pub(crate) const fn letter(self) -> &'static str {
        ["X", "O", "T", "S"][self.index()]
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.letter())
    }
}
