//! A brain's process, and the lines that go to it and come from it.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::error::ClientError;
use super::text::{read_line, split_word};
use crate::{Cell, Goal, Rules, Setup};

/// How long a brain may take to start, which the protocol does not count against it.
pub const START_TIME: Duration = Duration::from_secs(30);
/// Some brains drop a command that arrives just after their own answer.
const PAUSE: Duration = Duration::from_millis(20);
/// The limit in Gomocup tournaments.
const MEMORY_BYTES: usize = 350 << 20;

pub struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    answered: Instant,
    /// The game as the brain knows it.
    pub setup: Setup,
    pub moves: Vec<Cell>,
}

impl Process {
    pub fn start(words: &[String], rules: &Rules, turn: Duration) -> Result<Self, ClientError> {
        let child = Command::new(&words[0])
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = child.map_err(|cause| ClientError::Start {
            program: words[0].clone(),
            cause,
        })?;
        let (input, output) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .ok_or(ClientError::Gone)?;
        // A thread of its own, since a pipe cannot be read with a time limit.
        let (sender, lines) = mpsc::sync_channel(4096);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while let Ok(Some(line)) = read_line(&mut output)
                && sender.send(line).is_ok()
            {}
        });
        let mut process = Self {
            child,
            input,
            lines,
            answered: Instant::now(),
            setup: Setup::default(),
            moves: Vec::new(),
        };

        let (cols, rows) = (rules.grid().cols(), rules.grid().rows());
        process.send(&if cols == rows {
            format!("START {cols}")
        } else {
            format!("RECTSTART {cols},{rows}")
        })?;
        process.receive(START_TIME, |line| split_word(line).0 == "OK")?;
        let rule = match rules.goal() {
            Goal::ExactLine => 1,
            Goal::Renju => 4,
            _ => 0,
        };
        let ms = turn.as_millis();
        process.send(&format!("INFO rule {rule}\nINFO timeout_turn {ms}\nINFO timeout_match 0\nINFO max_memory {MEMORY_BYTES}"))?;
        Ok(process)
    }

    pub fn send(&mut self, lines: &str) -> Result<(), ClientError> {
        thread::sleep(PAUSE.saturating_sub(self.answered.elapsed()));
        let text = lines.replace('\n', "\r\n") + "\r\n";
        self.input
            .write_all(text.as_bytes())
            .map_err(|_| ClientError::Gone)
    }

    /// The first line that `is_answer`. Messages and debugging output are skipped.
    pub fn receive(
        &mut self,
        limit: Duration,
        is_answer: impl Fn(&str) -> bool,
    ) -> Result<String, ClientError> {
        let start = Instant::now();
        loop {
            let left = limit
                .checked_sub(start.elapsed())
                .ok_or(ClientError::Late)?;
            let line = self.lines.recv_timeout(left).map_err(|error| match error {
                RecvTimeoutError::Timeout => ClientError::Late,
                RecvTimeoutError::Disconnected => ClientError::Gone,
            })?;
            if is_answer(&line) {
                self.answered = Instant::now();
                return Ok(line);
            }
            match split_word(&line) {
                (word, _) if word == "ERROR" || word == "UNKNOWN" => {
                    return Err(ClientError::Refused(line));
                }
                // The brain waits for leave to play its move, and then gives it as its answer.
                (word, point) if word == "SUGGEST" => self.send(&format!("PLAY {point}"))?,
                _ => {}
            }
        }
    }
}

impl Drop for Process {
    /// A brain has a second to end by itself. One that has already gone needs nothing more.
    fn drop(&mut self) {
        if self.send("END").is_ok() {
            self.receive(Duration::from_secs(1), |_| false).ok();
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
