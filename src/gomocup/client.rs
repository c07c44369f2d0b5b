//! Any Gomocup brain, run from its command line, as a player.

use std::time::{Duration, Instant};

use super::command_line::split_command_line;
use super::error::ClientError;
use super::process::{Process, START_TIME};
use super::text::{coordinates, numbers};
use crate::matches::{Choice, Reply, Step};
use crate::{Cell, Game, Refusal, Rules};

/// How far past its time a brain may run before it is taken to have hung.
const GRACE: Duration = Duration::from_secs(3);
/// How far past its time an answer may come, as pipes and other programs delay it, and be on time.
const TOLERANCE: Duration = Duration::from_millis(50);

/// A brain as a player. Each game gets a new process, so nothing carries over.
pub struct Client {
    words: Vec<String>,
    rules: Rules,
    turn: Duration,
    process: Option<Process>,
    overruns: Vec<Duration>,
}

impl Client {
    /// Starts the brain, which is to take at most `ms` for each move. `command_line` is read by
    /// [`split_command_line`].
    ///
    /// # Errors
    /// If the rules are not five in a row or Ultimate, or the brain can't be started or refuses the board.
    pub fn new(command_line: &str, rules: &Rules, ms: u64) -> Result<Self, ClientError> {
        if !rules.is_five_in_a_row() && *rules != Rules::ULTIMATE {
            return Err(ClientError::Rules);
        }
        let words = split_command_line(command_line).filter(|words| !words.is_empty());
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
            overruns: Vec::new(),
        })
    }

    /// The time taken for each answer that came late.
    pub fn overruns(&self) -> &[Duration] {
        &self.overruns
    }

    /// The brain's move in a game that is not over. A game that doesn't follow on from its last
    /// answer is taken as a new one.
    ///
    /// # Errors
    /// If the brain fails. The next call starts it again.
    pub fn choose(&mut self, game: &Game) -> Result<Cell, ClientError> {
        let moves = game.moves();
        let before_reply = moves
            .split_last()
            .filter(|(last, _)| **last != Cell::PASS)
            .map(|(_, before)| before);
        let follows_on = |process: &Process| {
            process.setup == *game.setup() && before_reply == Some(&process.moves)
        };
        let fits = |process: &Process| process.moves.is_empty() || follows_on(process);
        let mut process = self.process_if(fits)?;
        let request = request(game, !process.moves.is_empty());
        let answer = self.ask(&mut process, &request, |line| numbers::<2>(line).is_some())?;
        let cell = landing(game, &answer)?;
        process.setup = game.setup().clone();
        process.moves = [moves, &[cell]].concat();
        self.process = Some(process);
        Ok(cell)
    }

    /// All that the brain does in its turn of Swap2, which starts at `step`.
    ///
    /// # Errors
    /// As for [`Self::choose`].
    pub fn swap2(&mut self, game: &Game, step: Step) -> Result<Vec<Reply>, ClientError> {
        let mut process = self.process_if(|process| process.moves.is_empty())?;
        let line = |&cell: &Cell| coordinates(self.rules.grid(), cell) + "\n";
        let request = format!(
            "SWAP2BOARD\n{}DONE",
            game.moves().iter().map(line).collect::<String>()
        );
        let is_swap = |line: &str| line.eq_ignore_ascii_case("SWAP");
        let is_points = |line: &str| {
            line.split_whitespace()
                .all(|word| numbers::<2>(word).is_some())
        };
        let answer = self.ask(&mut process, &request, |line| {
            is_swap(line) || is_points(line)
        })?;
        let points: Vec<_> = answer
            .split_whitespace()
            .filter(|word| !is_swap(word))
            .collect();
        let choice = match (step, points.len()) {
            (Step::PlaceThree, 3) => None,
            (Step::FirstChoice | Step::LastChoice, 0) => Some(Choice::Black),
            (Step::FirstChoice | Step::LastChoice, 1) => Some(Choice::White),
            (Step::FirstChoice, 2) => Some(Choice::Two),
            _ => return Err(ClientError::Refused(answer)),
        };
        let (mut game, mut replies) = (game.clone(), Vec::from_iter(choice.map(Reply::Choice)));
        for point in points {
            let cell = landing(&game, point)?;
            replies.extend(game.play(cell).map(Reply::Stone));
        }
        self.process = Some(process);
        Ok(replies)
    }

    /// The running process if it `fits`, and else a new one.
    fn process_if(&mut self, fits: impl Fn(&Process) -> bool) -> Result<Process, ClientError> {
        let running = self.process.take().filter(fits);
        running.map_or_else(|| Process::start(&self.words, &self.rules, self.turn), Ok)
    }

    fn ask(
        &mut self,
        process: &mut Process,
        request: &str,
        is_answer: impl Fn(&str) -> bool,
    ) -> Result<String, ClientError> {
        process.send(&format!("INFO time_left {}\n{request}", i32::MAX))?;
        // A brain may be setting up the memory that `INFO` gave it until its first move.
        let grace = if process.moves.is_empty() {
            START_TIME
        } else {
            GRACE
        };
        let start = Instant::now();
        let answer = process.receive(self.turn + grace, is_answer)?;
        self.overruns
            .extend(Some(start.elapsed()).filter(|&taken| taken > self.turn + TOLERANCE));
        Ok(answer)
    }
}

fn landing(game: &Game, point: &str) -> Result<Cell, ClientError> {
    let cell = numbers(point).and_then(|[col, row]| game.rules().grid().cell(col, row));
    match cell.map(|cell| game.landing(cell)) {
        Some(Ok(cell)) => Ok(cell),
        Some(Err(Refusal::Forbidden)) => Err(ClientError::Foul(point.into())),
        _ => Err(ClientError::Illegal(point.into())),
    }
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
