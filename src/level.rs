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

    /// The level with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(is_named)
    }

    /// Whether this level plays differently from the next one up, under these rules.
    pub fn is_distinct(self, rules: &Rules) -> bool {
        // On nine cells, `hard` already sees to the end of the game.
        self != Self::Hard || rules.grid().area() > 9
    }
}
