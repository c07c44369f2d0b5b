//! `inarow solve`: proofs, and never a guess.

use std::cmp::Ordering;

use clap::Args;
use inarow::engine::Value;
use inarow::internals::block_on;
use inarow::{Game, Goal, Rules};

use crate::failure::Failure;
use crate::flags::{self, Solver};
use crate::positions::{Format, answer_each};

/// Reads one move list a line (- is the empty board), and answers `<moves> <answer>` for the side
/// to move: `win 5` or `loss 4` in plies to the end, `draw`, or in a points game `margin -2`
#[derive(Args)]
#[command(after_help = flags::RULES_HELP)]
pub struct Flags {
    /// The game, for two players
    rules: Rules,
    /// Read Pons's format, and answer with the Connect Four score (with --weak, its sign)
    #[arg(long)]
    score: bool,
    /// Empty the table before each line
    #[arg(long)]
    cold: bool,
    /// Answer `unknown` after this long on a line [default: no limit]
    #[arg(long, value_name = "MILLISECONDS")]
    ms: Option<u32>,
    #[command(flatten)]
    solver: Solver,
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    flags::require_two_players(&flags.rules, "solve")?;
    if flags.score && flags.rules.goal() == Goal::Points {
        let message = "--score is for line games: a points game is answered with its margin";
        return Err(Failure::Usage(message.into()));
    }
    let mut engines = flags.solver.engines(flags.rules, true)?;
    let format = if flags.score {
        Format::Scored
    } else {
        Format::Moves
    };
    answer_each(flags.rules, format, |game| {
        if flags.cold {
            engines.clear();
        }
        match block_on(engines.solve(game, flags.solver.precision(), &flags::cap(flags.ms))) {
            Some(value) if flags.score => score(game, value, flags.solver.weak).to_string(),
            Some(value) => describe(value, flags.solver.weak),
            None => "unknown".into(),
        }
    })
}

/// A proof as `solve` writes it.
pub fn describe(value: Value, is_weak: bool) -> String {
    match value {
        Value::Win(Some(plies)) if !is_weak => format!("win {plies}"),
        Value::Loss(Some(plies)) if !is_weak => format!("loss {plies}"),
        Value::Margin(points) if !is_weak => format!("margin {points}"),
        _ => match result(value) {
            Ordering::Greater => "win".into(),
            Ordering::Equal => "draw".into(),
            Ordering::Less => "loss".into(),
        },
    }
}

/// A proof as a number: the pieces that the winner has to spare, plus one, or else the margin.
pub fn score(game: &Game, value: Value, is_weak: bool) -> i32 {
    let sign = result(value) as i32;
    match value {
        Value::Win(Some(plies)) | Value::Loss(Some(plies)) if !is_weak => {
            // A set-up's pieces count as if the players had put them down in turn.
            let pieces = game
                .rules()
                .grid()
                .cells()
                .filter_map(|cell| game.board().get(cell))
                .count();
            let played = (pieces + usize::from(plies)).div_ceil(2);
            sign * (game.rules().grid().area().div_ceil(2) + 1)
                .saturating_sub(played)
                .max(1) as i32
        }
        Value::Margin(points) if !is_weak => points.into(),
        _ => sign,
    }
}

fn result(proof: Value) -> Ordering {
    match proof {
        Value::Win(_) => Ordering::Greater,
        Value::Loss(_) => Ordering::Less,
        Value::Margin(points) => points.cmp(&0),
        _ => Ordering::Equal,
    }
}
