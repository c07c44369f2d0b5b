//! Reads a manager's commands, gives them to the brain, and writes its answers.

use std::io::{self, BufRead, BufReader, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::brain::Brain;
use super::printable::printable;
use super::text::{read_line, split_word};

/// An `END` that follows the line before it this closely is the last line of a script, whose
/// commands are all to be answered. A later one stops the search.
const SCRIPT_GAP: Duration = Duration::from_millis(50);

/// Serves a manager on standard input and output, as a whole program. A manager that closes the
/// pipe has ended the game, so that is no failure.
pub fn run() -> ExitCode {
    match serve(BufReader::new(io::stdin()), io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            writeln!(io::stderr(), "error: {error}").ok();
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Answers a manager's commands until `END`, or the end of the input.
///
/// # Errors
/// Only those of `input` and `output`. A bad command gets the protocol's own error.
pub fn serve(input: impl BufRead + Send + 'static, mut output: impl Write) -> io::Result<()> {
    // A budget can only hold a flag that lives for ever.
    let has_ended = &*Box::leak(Box::new(AtomicBool::new(false)));
    let (mut lines, mut brain) = (listen(input, has_ended).into_iter(), Brain::new(has_ended));
    while let Some(line) = lines.next().transpose()? {
        let (command, rest) = split_word(&line);
        let block = match command.as_str() {
            "BOARD" | "SWAP2BOARD" => read_block(&mut lines)?,
            _ => Some(Vec::new()),
        };
        let Some(block) = block else { break };
        let answer = brain.obey(&command, rest, &block);
        if has_ended.load(Ordering::Relaxed) {
            break;
        }
        if let Some(answer) = answer {
            writeln!(output, "{}", printable(&answer))?;
            output.flush()?;
        }
    }
    Ok(())
}

/// The lines before `END`. They are read on a thread of their own, so that it is seen during a search.
fn listen(
    mut input: impl BufRead + Send + 'static,
    has_ended: &'static AtomicBool,
) -> Receiver<io::Result<String>> {
    let (sender, lines) = mpsc::sync_channel(4096);
    thread::spawn(move || {
        let mut waiting_since = Instant::now();
        while let Some(line) = read_line(&mut input).transpose() {
            if line.as_ref().is_ok_and(|line| split_word(line).0 == "END") {
                return has_ended.store(waiting_since.elapsed() > SCRIPT_GAP, Ordering::Relaxed);
            }
            if sender.send(line).is_err() {
                return;
            }
            waiting_since = Instant::now();
        }
    });
    lines
}

/// The lines up to `DONE`, or `None` if the manager leaves first.
fn read_block(
    lines: &mut impl Iterator<Item = io::Result<String>>,
) -> io::Result<Option<Vec<String>>> {
    /// More than any board holds, so that what is kept of a longer block is still refused.
    const MAX_LINES: usize = 1000;
    let mut block = Vec::new();
    while let Some(line) = lines.next().transpose()? {
        if split_word(&line).0 == "DONE" {
            return Ok(Some(block));
        } else if block.len() < MAX_LINES {
            block.push(line);
        }
    }
    Ok(None)
}
