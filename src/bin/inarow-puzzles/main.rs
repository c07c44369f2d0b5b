//! Makes the shipped puzzles, or proves them all again.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use inarow::Rules;
use inarow::internals::puzzles::Collection;
use inarow::internals::puzzles::generator::{Checker, Generator};
use indicatif::ProgressBar;

/// Makes the shipped puzzles, or proves them all again.
#[derive(Parser)]
enum Command {
    /// Makes a game's puzzles, or carries on with a file that was interrupted
    Make {
        /// tic-tac-toe, connect-four, gomoku, renju or ultimate
        rules: Rules,
        /// The file [default: assets/puzzles/RULES.puzzles]
        file: Option<PathBuf>,
        /// Picks the games that the puzzles come from
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Proves every shipped puzzle again, and the short ones by plain search too
    Check {
        /// The games [default: all]
        rules: Vec<Rules>,
    },
}

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Make { rules, file, seed } => {
            let file = file.unwrap_or_else(|| format!("assets/puzzles/{rules}.puzzles").into());
            make(rules, &file, seed).map_err(|error| format!("{}: {error}", file.display()).into())
        }
        Command::Check { rules } if rules.is_empty() => Collection::games().try_for_each(check),
        Command::Check { rules } => rules.into_iter().try_for_each(check),
    };
    if let Err(error) = &outcome {
        eprintln!("{error}");
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

fn make(rules: Rules, file: &Path, seed: u64) -> Outcome {
    let collection = match fs::read(file) {
        Ok(bytes) => Collection::from_bytes(rules, &bytes)
            .ok_or("it does not hold this game's puzzles, so it was left as it is")?,
        Err(error) if error.kind() == ErrorKind::NotFound => Collection::new(rules),
        Err(error) => return Err(error.into()),
    };
    let mut generator =
        Generator::resume(collection, seed).ok_or("this game has no plan for puzzles")?;
    let bar = ProgressBar::new(generator.missing() as u64);
    while let missing @ 1.. = generator.missing() {
        generator.play_game();
        if generator.missing() < missing {
            // Renaming replaces the file whole, so an interruption leaves the last one intact.
            let draft = file.with_added_extension("part");
            fs::write(&draft, generator.collection().to_bytes())?;
            fs::rename(draft, file)?;
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    let Collection {
        entries,
        games_played,
        ..
    } = generator.collection();
    println!("{} puzzles from {games_played} games", entries.len());
    Ok(())
}

fn check(rules: Rules) -> Outcome {
    let collection = Collection::shipped(rules).ok_or_else(|| format!("{rules} has no puzzles"))?;
    let (mut checker, mut themes) = (Checker::new(&collection), BTreeMap::new());
    let entries = &collection.entries;
    for entry in ProgressBar::new(entries.len() as u64).wrap_iter(entries.iter()) {
        (checker
            .check_new(entry)
            .and_then(|()| checker.check_proof(entry)))
        .map_err(|fault| format!("{rules}/{}: {fault}", entry.game.move_list()))?;
        *themes.entry(entry.puzzle.theme).or_insert(0) += 1;
    }
    let short = entries
        .iter()
        .filter(|entry| Checker::is_short(entry))
        .count();
    println!(
        "{rules}: {} proved, {short} of them by plain search too. {themes:?}",
        entries.len()
    );
    Ok(())
}
