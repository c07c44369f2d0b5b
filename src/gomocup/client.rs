//! Any Gomocup brain, run from its command line, as a player.

use std::io::{self, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::text::{coordinates, numbers, read_line, split_word};
use crate::{Cell, Game, Goal, Placement, Rules, Setup};

/// How long a brain may take to start, which the protocol does not count against it.
const START_TIME: Duration = Duration::from_secs(30);
/// How far past its time a brain may run before it is taken to have hung.
const GRACE: Duration = Duration::from_secs(3);
/// Some brains drop a command that arrives just after their own answer.
const PAUSE: Duration = Duration::from_millis(20);
/// The limit in Gomocup tournaments.
const MEMORY_BYTES: usize = 350 << 20;

/// Why a brain gave no move.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message is its variant's description")]
pub enum ClientError {
    #[error("a Gomocup engine plays only five in a row for two, without gravity or points")]
    Rules,
    #[error("the engine's command line is empty, or has an unclosed quote")]
    CommandLine,
    #[error("the engine {program} could not be started: {cause}")]
    Start { program: String, cause: io::Error },
    #[error("the engine stopped running")]
    Gone,
    #[error("the engine gave no answer in time")]
    Late,
    #[error("the engine answered \"{0}\"")]
    Refused(String),
    #[error("the engine played {0}, which is not an empty point")]
    Illegal(String),
}

/// A brain as a player. Each game gets a new process, so nothing carries over.
pub struct Client {
    words: Vec<String>,
    rules: Rules,
    turn: Duration,
    process: Option<Process>,
}

impl Client {
    /// Starts the brain, which is to take at most `ms` for each move. `command_line` is split into
    /// words as a shell would, and nothing in it is expanded.
    ///
    /// # Errors
    /// If the rules are not Gomoku's, or the brain can't be started or refuses the board.
    pub fn new(command_line: &str, rules: &Rules, ms: u64) -> Result<Self, ClientError> {
        if !is_gomoku(rules) {
            return Err(ClientError::Rules);
        }
        let words = shlex::split(command_line).filter(|words| !words.is_empty());
        let (words, turn) = (
            words.ok_or(ClientError::CommandLine)?,
            Duration::from_millis(ms.min(i32::MAX as u64)),
        );
        let process = Some(Process::start(&words, rules, turn)?);
        Ok(Self {
            words,
            rules: *rules,
            turn,
            process,
        })
    }

    /// The brain's move in a game that is not over. A game that doesn't follow on from its last
    /// answer is taken as a new one.
    ///
    /// # Errors
    /// If the brain fails. The next call starts it again.
    pub fn choose(&mut self, game: &Game) -> Result<Cell, ClientError> {
        let moves = game.moves();
        let before_reply = moves.split_last().map(|(_, before)| before);
        let follows_on = |process: &Process| {
            process.setup == *game.setup() && before_reply == Some(&process.moves)
        };
        let fits = |process: &Process| process.moves.is_empty() || follows_on(process);
        let mut process = match self.process.take().filter(fits) {
            Some(process) => process,
            None => Process::start(&self.words, &self.rules, self.turn)?,
        };
        process.send(&format!(
            "INFO time_left {}\n{}",
            i32::MAX,
            request(game, !process.moves.is_empty())
        ))?;
        // A brain may be setting up the memory that `INFO` gave it until its first move.
        let grace = if process.moves.is_empty() {
            START_TIME
        } else {
            GRACE
        };
        let answer = process.receive(self.turn + grace, |line| numbers::<2>(line).is_some())?;
        let cell = numbers(&answer).and_then(|[col, row]| self.rules.grid().cell(col, row));
        let cell = cell
            .filter(|&cell| game.landing(cell).is_ok())
            .ok_or(ClientError::Illegal(answer))?;
        process.setup = game.setup().clone();
        process.moves = [moves, &[cell]].concat();
        self.process = Some(process);
        Ok(cell)
    }
}

/// Whether the protocol can describe these rules.
fn is_gomoku(rules: &Rules) -> bool {
    matches!(rules.goal(), Goal::Line | Goal::ExactLine)
        && rules.length() == 5
        && rules.players() == 2
        && rules.placement() == Placement::Free
}

/// The command that asks for a move. Stones go in playing order, which some brains rely on.
fn request(game: &Game, follows_on: bool) -> String {
    let grid = game.rules().grid();
    if let Some(&last) = game.moves().last().filter(|_| follows_on) {
        return format!("TURN {}", coordinates(grid, last));
    }
    let line = |(cell, mark)| {
        let owner = if mark == game.turn() { 1 } else { 2 };
        format!("{},{owner}\n", coordinates(grid, cell))
    };
    match game.pieces().map(line).collect::<String>() {
        lines if lines.is_empty() => "BEGIN".into(),
        lines => format!("BOARD\n{lines}DONE"),
    }
}

struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    answered: Instant,
    /// The game as the brain knows it.
    setup: Setup,
    moves: Vec<Cell>,
}

impl Process {
    fn start(words: &[String], rules: &Rules, turn: Duration) -> Result<Self, ClientError> {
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
        let (rule, ms) = (u8::from(rules.goal() == Goal::ExactLine), turn.as_millis());
        process.send(&format!("INFO rule {rule}\nINFO timeout_turn {ms}\nINFO timeout_match 0\nINFO max_memory {MEMORY_BYTES}"))?;
        Ok(process)
    }

    fn send(&mut self, lines: &str) -> Result<(), ClientError> {
        thread::sleep(PAUSE.saturating_sub(self.answered.elapsed()));
        let text = lines.replace('\n', "\r\n") + "\r\n";
        self.input
            .write_all(text.as_bytes())
            .map_err(|_| ClientError::Gone)
    }

    /// The first line that `is_answer`. Messages and debugging output are skipped.
    fn receive(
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
            } else if matches!(split_word(&line).0.as_str(), "ERROR" | "UNKNOWN") {
                return Err(ClientError::Refused(line));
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
