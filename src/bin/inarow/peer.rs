//! Another solver, run from its command line to be raced.
//!
//! It reads one move list a line and answers `<moves> <score>`, perhaps followed by the
//! microseconds that it took. Without those, the round trip is timed.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Instant;

use inarow::internals::gomocup::split_command_line;

use crate::failure::Failure;

pub struct Peer {
    pub name: String,
    pub seconds: f64,
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Peer {
    pub fn start(command_line: &str) -> Result<Self, Failure> {
        let failure = |cause: &str| Failure::Usage(format!("the peer \"{command_line}\" {cause}"));
        let words =
            split_command_line(command_line).ok_or_else(|| failure("has an unclosed quote"))?;
        let (program, arguments) = words.split_first().ok_or_else(|| failure("is empty"))?;
        let mut command = Command::new(program);
        let child = command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child =
            child.map_err(|cause| failure(&format!("could not be started: {cause}")))?;
        Ok(Self {
            name: command_line.into(),
            seconds: 0.0,
            input: child.stdin.take().expect("the input is piped"),
            output: BufReader::new(child.stdout.take().expect("the output is piped")),
            child,
        })
    }

    /// The peer's score for a position. Its time is added to `seconds`.
    pub fn solve(&mut self, moves: &str) -> Result<i32, Failure> {
        let start = Instant::now();
        let answer = self.ask(moves);
        let round_trip = start.elapsed().as_secs_f64();
        let failure = |cause: &str| Failure::Work(format!("the peer \"{}\" {cause}", self.name));
        let answer = answer.map_err(|_| failure("stopped running"))?;
        let mut words = answer
            .split_whitespace()
            .skip(usize::from(!moves.is_empty()));
        let score = words.next().and_then(|score| score.parse().ok());
        let seconds = match words.next() {
            Some(micros) => micros.parse::<f64>().ok().map(|micros| micros / 1e6),
            None => Some(round_trip),
        };
        let (score, seconds) = score.zip(seconds).ok_or_else(|| {
            failure(&format!(
                "answered {:?}, not <moves> <score> [<microseconds>]",
                answer.trim()
            ))
        })?;
        self.seconds += seconds;
        Ok(score)
    }

    fn ask(&mut self, moves: &str) -> io::Result<String> {
        self.input.write_all(format!("{moves}\n").as_bytes())?;
        let mut answer = String::new();
        match self.output.read_line(&mut answer)? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            _ => Ok(answer),
        }
    }
}

impl Drop for Peer {
    /// A peer that has already gone needs nothing more.
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
