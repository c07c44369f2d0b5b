//! Chooses our rules for another program's game of five in a row.

use super::error::Fault;
use super::flaw::Flaw;
use super::renju::{read_as_nearest, read_under};
use super::{Document, Notice, Reading, RulesHint};
use crate::rules::{Goal, Rules, RulesError};

const FIVE: usize = 5;
/// A smaller board may be meant for another of our games.
const SMALLEST_GOMOKU: usize = 9;

/// What a record says about how five in a row is won.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Variant {
    Unstated,
    /// The record doesn't say, but its source plays exactly five.
    UsuallyStandard,
    /// Five or more.
    Freestyle,
    /// Exactly five.
    Standard,
    Renju,
    Caro,
}

impl Variant {
    /// The variant that a word of a name gives, such as a tournament's (`Freestyle15_1`) or an opening
    /// rule's (`Soosyrv-8`).
    pub(super) fn named(name: &str) -> Self {
        let name = name.to_ascii_lowercase().replace("free-", "free");
        let mut words = name.split(|next: char| !next.is_ascii_alphabetic());
        let found = words.find_map(|word| match word {
            "renju" | "rif" | "sakata" | "soosyrv" | "taraguchi" | "tarannikov" | "yamaguchi" => {
                Some(Self::Renju)
            }
            "caro" => Some(Self::Caro),
            "standard" => Some(Self::Standard),
            "freestyle" | "fastgame" => Some(Self::Freestyle),
            _ => None,
        });
        found.unwrap_or(Self::Unstated)
    }

    /// The variant that these rules are, if they are five in a row.
    pub(super) fn of(rules: Rules) -> Option<Self> {
        rules.is_five_in_a_row().then(|| match rules.goal() {
            Goal::ExactLine => Self::Standard,
            Goal::Renju => Self::Renju,
            _ => Self::Freestyle,
        })
    }

    /// Its name in the records that we write.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Unstated | Self::Freestyle => "Freestyle",
            Self::UsuallyStandard | Self::Standard => "Standard",
            Self::Renju => "Renju",
            Self::Caro => "Caro",
        }
    }
}

/// What a record says about its rules.
pub(super) struct Stated<'a> {
    /// The columns and rows.
    pub(super) size: Option<(usize, usize)>,
    pub(super) variant: Variant,
    /// The text that gives the size.
    pub(super) at: &'a str,
}

impl<'a> Stated<'a> {
    /// Replays the game under the rules that suit it, and adds a notice if they are not as stated.
    pub(super) fn read(
        &self,
        hint: RulesHint,
        replay: &dyn Fn(Rules) -> Reading<'a>,
    ) -> Reading<'a> {
        let size = match (self.size, hint) {
            (Some(size), _) => size,
            (None, RulesHint::Given(rules)) => size_of(rules),
            (None, _) => size_of(Rules::GOMOKU),
        };
        let assumed = |rules| Ok(with_notice(replay(rules)?, Notice::AssumedRules));
        let mut variant = self.variant;
        if matches!(variant, Variant::Unstated | Variant::UsuallyStandard) {
            match hint {
                RulesHint::Given(rules) if size_of(rules) == size => {
                    return read_under(rules, replay);
                }
                RulesHint::Given(rules) => variant = Variant::of(rules).unwrap_or(variant),
                RulesHint::InUse(rules) if size_of(rules) == size => {
                    if size.0.max(size.1) < SMALLEST_GOMOKU {
                        return assumed(rules);
                    } else if Variant::of(rules) == Some(Variant::Standard) {
                        variant = Variant::UsuallyStandard;
                    }
                }
                _ => {}
            }
        }
        let freestyle = Rules::sized(size.0, size.1, FIVE).map_err(|error| match error {
            RulesError::Length { .. } => Fault::syntax(Flaw::SmallBoard, self.at),
            _ => Fault::new(error, self.at),
        })?;
        let standard = freestyle.exact();
        let either =
            |first, second| replay(first).or_else(|fault| replay(second).map_err(|_| fault));
        let is_whole = variant == self.variant && self.size.is_some();
        Ok(match variant {
            Variant::Freestyle if is_whole => replay(freestyle)?,
            Variant::Standard if is_whole => replay(standard)?,
            Variant::Freestyle => assumed(freestyle)?,
            Variant::Standard => assumed(standard)?,
            Variant::Unstated => with_notice(either(freestyle, standard)?, Notice::AssumedRules),
            Variant::UsuallyStandard => {
                with_notice(either(standard, freestyle)?, Notice::AssumedRules)
            }
            Variant::Caro => with_notice(either(standard, freestyle)?, Notice::CaroAsNearest),
            Variant::Renju if size == size_of(Rules::RENJU) => read_under(Rules::RENJU, replay)?,
            Variant::Renju => {
                with_notice(read_as_nearest(freestyle, replay)?, Notice::RenjuAsNearest)
            }
        })
    }
}

pub(super) fn size_of(rules: Rules) -> (usize, usize) {
    (rules.grid().cols(), rules.grid().rows())
}

fn with_notice(mut document: Document, notice: fn(Rules) -> Notice) -> Document {
    document
        .notices
        .insert(0, notice(*document.tree.game().rules()));
    document
}
