//! `inarow best`: a level's move.

use clap::Args;
use inarow::Rules;
use inarow::engine::{Computer, MoveStrategy, system_clock};
use inarow::internals::Strength;

use crate::failure::Failure;
use crate::flags;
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
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let mut computer = computer(flags.level, flags.seed, flags.ms);
    answer_each(flags.rules, Format::Moves, |game| {
        game.move_name(computer.choose(game).expect("the game is not over"))
    })
}

fn computer(level: Strength, seed: u64, cap_ms: Option<u32>) -> Computer {
    let computer = level.computer(seed, system_clock);
    match cap_ms {
        Some(ms) => computer.with_cap(ms.into()),
        None => computer,
    }
}
