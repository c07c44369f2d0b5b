//! `inarow best`: a level's move.

use clap::Args;
use inarow::Rules;
use inarow::engine::system_clock;
use inarow::internals::{Engines, Strength, block_on};

use crate::failure::Failure;
use crate::flags::{self, Threads};
use crate::positions::{Format, answer_each};

/// Reads one move list a line (- is the empty board), and answers `<moves> <move>`
#[derive(Args)]
#[command(after_help = flags::RULES_HELP)]
pub struct Flags {
    /// The game
    rules: Rules,
    /// How well to play
    #[arg(long, default_value = "best", ignore_case = true, value_parser = flags::level())]
    level: Strength,
    /// Picks among equal moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop thinking after this long, at any level
    #[arg(long, value_name = "MILLISECONDS")]
    ms: Option<u32>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let mut engines = Engines::new(flags.rules, flags.threads.settings());
    answer_each(flags.rules, Format::Moves, |game| {
        let cap = flags::cap(flags.ms);
        let cell = block_on(engines.choose(game, flags.level, flags.seed, system_clock, &cap));
        game.move_name(cell.expect("the game is not over"))
    })
}
