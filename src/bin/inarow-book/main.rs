//! Makes the Connect Four opening book.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use inarow::internals::BookMaker;
use indicatif::{ProgressBar, ProgressStyle};

const SAVE_EVERY: Duration = Duration::from_secs(20);

/// Makes the Connect Four opening book, or carries on with one that was interrupted.
#[derive(Parser)]
struct Options {
    /// The book's file
    #[arg(default_value = "assets/connect-four.book")]
    book: PathBuf,
    /// The size of the table, in megabytes
    #[arg(long, default_value_t = 1024, value_parser = clap::value_parser!(u16).range(1..))]
    table_mb: u16,
}

fn main() -> ExitCode {
    let options = Options::parse();
    match make(&options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}: {error}", options.book.display());
            ExitCode::FAILURE
        }
    }
}

fn make(options: &Options) -> io::Result<()> {
    let table_bytes = usize::from(options.table_mb).saturating_mul(1 << 20);
    let mut maker = match fs::read(&options.book) {
        Ok(bytes) => BookMaker::resume(&bytes, table_bytes)
            .ok_or_else(|| io::Error::other("this is not a book, so it was left as it is"))?,
        Err(error) if error.kind() == ErrorKind::NotFound => BookMaker::new(table_bytes),
        Err(error) => return Err(error),
    };
    let (done, total) = maker.progress();
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} openings, {eta} left");
    let bar = ProgressBar::new(total).with_position(done);
    bar.set_style(style.expect("the template is valid"));
    while maker.progress().0 < total {
        let start = Instant::now();
        while start.elapsed() < SAVE_EVERY && maker.step() {
            bar.inc(1);
        }
        save(&options.book, &maker.to_bytes())?;
        if bar.is_hidden() {
            eprintln!("{}/{total} openings", maker.progress().0);
        }
    }
    bar.finish_and_clear();
    println!(
        "{} positions stored, from {total} openings",
        maker.entries()
    );
    Ok(())
}

/// Renaming replaces the file whole, so an interruption leaves the last book intact.
fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_added_extension("part");
    fs::write(&draft, bytes)?;
    fs::rename(draft, path)
}
