//! What several commands take.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use inarow::Rules;
use inarow::engine::{Budget, system_clock};
use inarow::internals::{Engines, MAX_THREADS, Precision, Settings, Source, Strength};

use crate::failure::Failure;

pub const RULES_HELP: &str = "\
RULES is tic-tac-toe, connect-four, gomoku, triple-t or a board such as 5x5-4,
then any of -gravity, -exact, -points, -misere, -3p and -4p. Or it is renju,
ultimate or fifteen.";

/// How a solver is set up, and how much it must prove.
#[derive(Args)]
pub struct Solver {
    /// Prove only win, draw or loss
    #[arg(long)]
    pub weak: bool,
    /// Do without the Connect Four opening book
    #[arg(long)]
    pub no_book: bool,
    /// The size of the transposition table
    #[arg(long, value_name = "N", default_value_t = 64)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=32_768))]
    table_mb: u16,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Args)]
pub struct Threads {
    /// Search on this many threads, at Connect Four and five in a row
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = thread_count)]
    threads: usize,
}

impl Threads {
    pub fn settings(&self) -> Settings {
        Settings {
            threads: self.threads,
            ..Settings::default()
        }
    }
}

pub fn thread_count(text: &str) -> Result<usize, String> {
    let is_valid = |count: &usize| (1..=MAX_THREADS).contains(count);
    let count = text.parse().ok().filter(is_valid);
    count.ok_or_else(|| format!("give from 1 to {MAX_THREADS} threads"))
}

impl Solver {
    pub fn engines(&self, rules: Rules, has_book: bool) -> Result<Engines, Failure> {
        let mut settings = self.threads.settings();
        if rules == Rules::CONNECT_FOUR && (self.no_book || !has_book) {
            settings.source = Source::Nothing;
        }
        settings.table_bytes = usize::from(self.table_mb).saturating_mul(1 << 20);
        // A table that is refused later would abort the program, with no word of why.
        Vec::<u8>::new()
            .try_reserve(settings.table_bytes)
            .map_err(|_| {
                Failure::Usage(format!(
                    "there is no room for a table of {} MB",
                    self.table_mb
                ))
            })?;
        Ok(Engines::new(rules, settings))
    }

    pub fn precision(&self) -> Precision {
        if self.weak {
            Precision::Weak
        } else {
            Precision::Strong
        }
    }
}

pub fn level() -> impl TypedValueParser<Value = Strength> {
    PossibleValuesParser::new(Strength::ALL.map(Strength::name))
        .try_map(|name| Strength::from_name(&name).ok_or("it is not a level"))
}

/// A budget that ends `ms` from now, or never.
pub fn cap(ms: Option<u32>) -> Budget {
    let unlimited = Budget::default();
    ms.map_or(unlimited, |ms| unlimited.with_cap(system_clock, ms.into()))
}

pub fn require_two_players(rules: &Rules, command: &str) -> Result<(), Failure> {
    match rules.players() {
        2 => Ok(()),
        players => Err(Failure::Usage(format!(
            "{command} takes a game for two players, and {rules} has {players}"
        ))),
    }
}
