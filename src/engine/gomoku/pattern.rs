//! What a stone would make: a [`Pattern`] on each of its four lines, and the [`Threat`] that they
//! add up to.

use super::fouls::SUSPECT;
use super::lines::{BLACK, Side};

/// Which lines win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Five or more.
    Freestyle,
    /// Exactly five.
    Exact,
    /// Exactly five for Black, who has forbidden points, and five or more for White.
    Renju,
}

impl Rule {
    /// The rule by which `side`'s own lines are judged.
    pub(super) fn of_side(self, side: Side) -> Self {
        match self {
            Self::Renju if side != BLACK => Self::Freestyle,
            _ => self,
        }
    }
}

/// What a stone would make on one line, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    Nothing,
    /// In Renju, a black overline, or two black fours on this one line.
    Foul,
    OpenTwo,
    Three,
    OpenThree,
    /// One point completes a five.
    Four,
    /// Two points complete a five, so one stone cannot stop it.
    OpenFour,
    Five,
}

impl Pattern {
    const ALL: [Self; 8] = [
        Self::Nothing,
        Self::Foul,
        Self::OpenTwo,
        Self::Three,
        Self::OpenThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];

    /// Whether these are forbidden to Black in Renju, however its threes turn out.
    pub(super) fn are_foul(patterns: [Self; 4]) -> bool {
        let fours = patterns.iter().filter(|&&pattern| pattern >= Self::Four);
        (patterns.contains(&Self::Foul) || fours.count() > 1) && !patterns.contains(&Self::Five)
    }

    /// Four patterns from three bits each.
    pub(super) fn unpack(packed: u16) -> [Self; 4] {
        [0, 3, 6, 9].map(|shift| Self::ALL[usize::from(packed >> shift) % 8])
    }
}

/// What a stone would make on all four lines together, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    Nothing,
    OpenThree,
    DoubleThree,
    Four,
    /// A four with a closed three, so that another four can follow it.
    FourAndMore,
    FourThree,
    /// An open four, or two fours: either way, two points complete a five.
    OpenFour,
    Five,
}

impl Threat {
    /// The threats that force a single reply, strongest first.
    pub const FOURS: [Self; 3] = [Self::FourThree, Self::FourAndMore, Self::Four];

    /// The threat of a side whose lines are judged by `rule`.
    pub fn of(patterns: [Pattern; 4], rule: Rule) -> Self {
        let count = |wanted| patterns.iter().filter(|&&found| found == wanted).count();
        match (count(Pattern::Four), count(Pattern::OpenThree)) {
            _ if count(Pattern::Five) > 0 => Self::Five,
            (_, threes) if rule == Rule::Renju && (threes > 1 || Pattern::are_foul(patterns)) => {
                SUSPECT
            }
            _ if count(Pattern::OpenFour) > 0 => Self::OpenFour,
            (2.., _) => Self::OpenFour,
            (1, 1..) => Self::FourThree,
            (1, 0) if count(Pattern::Three) > 0 => Self::FourAndMore,
            (1, 0) => Self::Four,
            (0, 2..) => Self::DoubleThree,
            (0, 1) => Self::OpenThree,
            (0, 0) => Self::Nothing,
        }
    }
}

/// The points that one side could use in one direction from a point, with its stones there.
/// Bit `i` is set where it has a stone `i + 1` steps away, and one higher bit marks the first point
/// that it cannot use.
pub type RayBits = u8;

/// Finds the pattern between two rays, remembering the answers.
pub struct Classifier {
    rule: Rule,
    known: Vec<Option<Pattern>>,
}

impl Classifier {
    pub fn new(rule: Rule) -> Self {
        Self {
            rule,
            known: vec![None; 64 * 64],
        }
    }

    pub fn pattern(&mut self, left: RayBits, right: RayBits) -> Pattern {
        let slot = usize::from(left) * 64 + usize::from(right);
        let pattern = self.known[slot].unwrap_or_else(|| self.classify(left, right));
        self.known[slot] = Some(pattern);
        pattern
    }

    fn classify(&mut self, left: RayBits, right: RayBits) -> Pattern {
        let run = |bits: RayBits| bits.trailing_ones().min(bits.ilog2());
        let length = run(left) + 1 + run(right);
        match (length, self.rule) {
            (5, _) | (6.., Rule::Freestyle) => return Pattern::Five,
            (6.., Rule::Exact) => return Pattern::Nothing,
            (6.., Rule::Renju) => return Pattern::Foul,
            _ => {}
        }
        let grown = |bits: RayBits| {
            (0..bits.ilog2())
                .map(move |step| bits | 1 << step)
                .filter(move |&more| more != bits)
        };
        let next = grown(left).map(|more| (more, right));
        let next = next.chain(grown(right).map(|more| (left, more)));
        let (mut fives, mut best) = (0, Pattern::Nothing);
        for (left, right) in next {
            let pattern = self.pattern(left, right);
            fives += u32::from(pattern == Pattern::Five);
            best = best.max(pattern);
        }
        match (fives, best) {
            (0, Pattern::OpenFour) => Pattern::OpenThree,
            (0, Pattern::Four) => Pattern::Three,
            (0, Pattern::OpenThree) => Pattern::OpenTwo,
            (0, _) => Pattern::Nothing,
            (1, _) => Pattern::Four,
            _ if self.rule == Rule::Renju && length < 4 => Pattern::Foul,
            _ => Pattern::OpenFour,
        }
    }
}
