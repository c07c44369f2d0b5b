//! How well the computer plays.

use crate::Rules;

/// A strength of play, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Any legal move.
    Random,
    /// By rule, with no search: win, else block, else build.
    Easy,
    /// A shallow search, the same on every device.
    Medium,
    /// A deeper search, the same on every device.
    Hard,
    /// All that the engine has, in about a second.
    Best,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 5] = [
        Self::Random,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Best,
    ];

    /// The level's name in links and on the command line.
    pub const fn name(self) -> &'static str {
        ["random", "easy", "medium", "hard", "best"][self as usize]
    }

    /// Whether this level plays differently from the next one up, under these rules.
    #[doc(hidden)]
    pub fn is_distinct(self, rules: &Rules) -> bool {
        self != Self::Hard || rules.grid().area() > 9
    }

    /// Whether this level never gives away the result of any position, under these rules.
    #[doc(hidden)]
    pub fn is_perfect(self, rules: &Rules) -> bool {
        self == Self::Best && rules.players() == 2 && rules.grid().area() <= 9
    }
}
