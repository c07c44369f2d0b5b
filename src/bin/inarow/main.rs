//! The `inarow` command line. docs/cli.md is its manual.

mod analyse;
mod bench;
mod best;
mod convert;
mod failure;
mod flags;
mod match_command;
mod openings;
mod peer;
mod positions;
mod progress;
mod puzzles;
mod referee;
mod results;
mod solve;

use std::env;
use std::process::ExitCode;

use clap::Parser;
use inarow::internals::gomocup::{self, printable};

use failure::Failure;

/// Solves and plays tic-tac-toe and its whole family.
#[derive(Parser)]
#[command(name = "inarow", version, after_help = flags::RULES_HELP)]
enum Command {
    /// Proves what each position on standard input is worth
    Solve(solve::Flags),
    /// Picks a move for each position on standard input
    Best(best::Flags),
    /// Gives the best lines of each position on standard input
    Analyse(analyse::Flags),
    /// Prints the games of a file as records, SGF or .psq
    Convert(convert::Flags),
    /// Lists the shipped puzzles of a game
    Puzzles(puzzles::Flags),
    /// Plays two levels or Gomocup engines against each other
    Match(match_command::Flags),
    /// Times the engine on a file of positions, alone or beside other solvers
    Bench(bench::Flags),
    /// Plays Gomoku or Renju by the Gomocup protocol, on standard input and output
    Gomocup,
}

fn main() -> ExitCode {
    let result = match Command::try_parse() {
        Ok(Command::Solve(flags)) => solve::run(&flags),
        Ok(Command::Best(flags)) => best::run(&flags),
        Ok(Command::Analyse(flags)) => analyse::run(&flags),
        Ok(Command::Convert(flags)) => convert::run(&flags),
        Ok(Command::Puzzles(flags)) => puzzles::run(&flags),
        Ok(Command::Match(flags)) => match_command::run(&flags),
        Ok(Command::Bench(flags)) => bench::run(&flags),
        Ok(Command::Gomocup) => return gomocup::run(),
        Err(error) => explain(error),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Prints the help, the version, or what is wrong with the arguments.
fn explain(error: clap::Error) -> Result<(), Failure> {
    // The message quotes the arguments as they are, so it is made again from printable ones.
    let arguments = env::args_os().map(|argument| printable(&argument.to_string_lossy()));
    let error = Command::try_parse_from(arguments).err().unwrap_or(error);
    if error.use_stderr() {
        error.exit();
    }
    Ok(error.print()?)
}
