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
        Strength::from_name(name)?.level()
    }

    /// Whether this level plays differently from the next one up, under these rules.
    pub fn is_distinct(self, rules: &Rules) -> bool {
        // On nine cells, `hard` already sees to the end of the game.
        self != Self::Hard || rules.grid().area() > 9
    }
}

/// Every level that the page and the command line offer, weakest first: each [`Level`], which is
/// exhaustive and so can't grow, and the beginner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// [`Level::Random`].
    Random,
    /// Like a person who is learning: it usually takes a win, and often overlooks a threat.
    Beginner,
    /// [`Level::Easy`].
    Easy,
    /// [`Level::Medium`].
    Medium,
    /// [`Level::Hard`].
    Hard,
    /// [`Level::Best`].
    Best,
}

impl Strength {
    /// Every strength, weakest first.
    pub const ALL: [Self; 6] = [
        Self::Random,
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Best,
    ];

    /// The [`Level`] that plays at this strength. The beginner has none.
    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Random => Some(Level::Random),
            Self::Beginner => None,
            Self::Easy => Some(Level::Easy),
            Self::Medium => Some(Level::Medium),
            Self::Hard => Some(Level::Hard),
            Self::Best => Some(Level::Best),
        }
    }

    /// The name in links and on the command line.
    pub const fn name(self) -> &'static str {
        match self.level() {
            Some(level) => level.name(),
            None => "beginner",
        }
    }

    /// The strength with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let is_named = |strength: &Self| strength.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(is_named)
    }

    /// The strengths that play differently under these rules, weakest first.
    pub fn offered(rules: &Rules) -> impl Iterator<Item = Self> {
        let is_distinct = |strength: &Self| strength.level().is_none_or(|l| l.is_distinct(rules));
        Self::ALL.into_iter().filter(is_distinct)
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        match level {
            Level::Random => Self::Random,
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
            Level::Best => Self::Best,
        }
    }
}
