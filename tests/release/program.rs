//! Runs the `inarow` program for the tests of the command line.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub const INAROW: &str = env!("CARGO_BIN_EXE_inarow");

#[derive(Debug)]
pub struct Output {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Runs `inarow` with the words of `line`, and then `more`, which may hold spaces.
pub fn run(line: &str, more: &[&str], input: &str) -> Output {
    let mut child = Command::new(INAROW)
        .args(line.split(' '))
        .args(more)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that is refused reads nothing, and may have ended before this is written.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    Output {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// What a run prints, given that it succeeds with nothing on standard error.
pub fn answers(line: &str, more: &[&str], input: &str) -> String {
    let output = run(line, more, input);
    assert_eq!((output.status, output.err.as_str()), (0, ""), "{line}");
    output.out
}

/// A command line that starts `inarow` as a player or a peer.
pub fn command_line(arguments: &str) -> String {
    format!("'{INAROW}' {arguments}")
}

/// Writes a file for a command to read, and returns its path.
pub fn file(name: &str, text: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}
