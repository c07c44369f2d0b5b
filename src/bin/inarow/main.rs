//! The `inarow` command line. docs/cli.md is its manual.

mod bench;
mod best;
mod failure;
mod flags;
mod match_command;
mod openings;
mod peer;
mod positions;
mod progress;
mod solve;

use std::process::ExitCode;

use clap::Parser;

use failure::Failure;

/// Solves and plays tic-tac-toe and its whole family.
#[derive(Parser)]
#[command(name = "inarow", version, after_help = flags::RULES_HELP)]
enum Command {
    /// Proves what each position on standard input is worth
    Solve(solve::Flags),
    /// Picks a move for each position on standard input
    Best(best::Flags),
    /// Plays two levels or Gomocup engines against each other
    Match(match_command::Flags),
    /// Times the engine on a file of positions, alone or beside other solvers
    Bench(bench::Flags),
    /// Plays Gomoku by the Gomocup protocol, on standard input and output
    Gomocup,
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Solve(flags) => solve::run(&flags),
        Command::Best(flags) => best::run(&flags),
        Command::Match(flags) => match_command::run(&flags),
        Command::Bench(flags) => bench::run(&flags),
        Command::Gomocup => {
            inarow::internals::gomocup::serve(std::io::stdin().lock(), std::io::stdout())
                .map_err(Failure::from)
        }
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
