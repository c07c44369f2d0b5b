//! `inarow puzzles`: the shipped puzzles of a game.

use std::io::{self, Write};

use clap::Args;
use inarow::Rules;
use inarow::engine::Value;
use inarow::internals::puzzles::{Collection, Entry};

use crate::failure::Failure;
use crate::positions::moves_of;
use crate::solve::describe;

/// Prints `<moves> <value> <answers>` for each puzzle. The value is `win 3` in plies, with every
/// move that wins as fast; `draw`, with the only move that holds it; or `holds 8`, with the only
/// move that doesn't lose within that many plies
#[derive(Args)]
pub struct Flags {
    /// tic-tac-toe, connect-four, gomoku, renju or ultimate
    rules: Rules,
}

pub fn run(&Flags { rules }: &Flags) -> Result<(), Failure> {
    let collection = Collection::shipped(rules).ok_or_else(|| {
        let games: Vec<_> = Collection::games().map(|rules| rules.to_string()).collect();
        Failure::Usage(format!(
            "{rules} has no puzzles: these do: {}",
            games.join(", ")
        ))
    })?;
    let mut output = io::BufWriter::new(io::stdout().lock());
    for Entry { game, puzzle, .. } in &collection.entries {
        let value = match (puzzle.is_defence(), collection.has_drawn_defences()) {
            (false, _) => describe(Value::Win(Some(puzzle.plies)), false),
            (true, true) => describe(Value::Draw, false),
            (true, false) => format!("holds {}", puzzle.plies),
        };
        let mut answers = puzzle.answers.clone();
        answers.sort_by_key(|&cell| {
            let (col, row) = rules.grid().locate(cell);
            (col, std::cmp::Reverse(row))
        });
        let answers: Vec<_> = answers
            .into_iter()
            .map(|cell| game.move_name(cell))
            .collect();
        writeln!(output, "{} {value} {}", moves_of(game), answers.join(","))?;
    }
    Ok(output.flush()?)
}
