//! The Gomocup protocol, as `inarow gomocup` and `pbrain-inarow` speak it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::program::INAROW;

/// An engine, spoken to as a manager does: each command waits for its answer.
struct Engine {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn spawn(command: &mut Command) -> Self {
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, output }
    }

    fn new() -> Self {
        let mut engine = Self::spawn(Command::new(INAROW).arg("gomocup"));
        engine.tell("INFO max_node 500");
        engine
    }

    fn started() -> Self {
        let mut engine = Self::new();
        assert_eq!(engine.ask("START 15"), "OK");
        engine
    }

    fn tell(&mut self, command: &str) {
        write!(self.child.stdin.as_ref().unwrap(), "{command}\r\n").unwrap();
    }

    /// The protocol lets an engine send `MESSAGE` and `DEBUG` lines before any answer.
    fn ask(&mut self, command: &str) -> String {
        self.tell(command);
        let is_answer = |line: &String| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG");
        let mut lines = self.output.by_ref().map(Result::unwrap);
        lines.find(is_answer).unwrap()
    }

    fn ask_move(&mut self, command: &str) -> (usize, usize) {
        let answer = self.ask(command);
        let point = answer.split_once(',');
        let point = point.and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
        point.unwrap_or_else(|| panic!("{command} got {answer}"))
    }

    fn refuses(&mut self, command: &str) -> bool {
        self.ask(command).starts_with("ERROR ")
    }

    fn end(mut self) {
        self.tell("END");
        assert!(self.child.wait().unwrap().success());
    }
}

#[test]
fn both_programs_say_who_they_are_and_end() {
    let pbrain = Engine::spawn(&mut Command::new(env!("CARGO_BIN_EXE_pbrain-inarow")));
    for mut engine in [Engine::new(), pbrain] {
        assert!(
            engine
                .ask("ABOUT")
                .starts_with("name=\"inarow\", version=\"")
        );
        assert_eq!(engine.ask("START 15"), "OK");
        assert!(engine.ask("NO_SUCH_COMMAND").starts_with("UNKNOWN"));
        engine.end();
    }
}

#[test]
fn sides_run_from_3_to_26_and_one_is_at_least_5() {
    let mut engine = Engine::new();
    assert!(engine.refuses("BEGIN"));
    for start in ["START 4", "START 27", "RECTSTART 2,9", "RECTSTART 4,3"] {
        assert!(engine.refuses(start), "{start}");
    }
    for (start, cols, rows) in [
        ("START 5", 5, 5),
        ("START 26", 26, 26),
        ("RECTSTART 20,3", 20, 3),
    ] {
        assert_eq!(engine.ask(start), "OK");
        let (x, y) = engine.ask_move("BEGIN");
        assert!(x < cols && y < rows, "{start}");
    }
    engine.end();
}

#[test]
fn turn_takeback_and_restart_keep_the_board() {
    let mut engine = Engine::started();
    let (x, y) = engine.ask_move("TURN 7,7");
    for bad in ["TURN 7,7", &format!("TURN {x},{y}"), "TURN 15,0", "TURN x"] {
        assert!(engine.refuses(bad), "{bad}");
    }
    assert_eq!(engine.ask(&format!("TAKEBACK {x},{y}")), "OK");
    assert_eq!(engine.ask("TAKEBACK 7,7"), "OK");
    assert!(engine.refuses("TAKEBACK 7,7"));
    assert_ne!(engine.ask_move("TURN 7,7"), (7, 7));
    assert_eq!(engine.ask("RESTART"), "OK");
    assert_ne!(engine.ask_move("TURN 7,7"), (7, 7));
    engine.end();
}

#[test]
fn board_takes_stones_in_any_order_and_number() {
    let mut engine = Engine::started();
    let own_four = "BOARD\n3,2,1\n0,2,1\n2,2,1\n1,2,1\nDONE";
    assert_eq!(engine.ask_move(own_four), (4, 2));
    let their_four = "BOARD\n9,0,2\n9,1,2\n9,2,2\n9,3,2\n0,0,1\nDONE";
    assert_eq!(engine.ask_move(their_four), (9, 4));
    assert!(engine.refuses("BOARD\n1,1,1\n1,1,2\nDONE"));
    assert_eq!(engine.ask("TAKEBACK 9,4"), "OK", "the board is as it was");
    engine.end();
}

#[test]
fn rule_0_lets_six_win_and_rule_1_does_not() {
    let board = "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,9,2\n1,9,2\n2,9,2\n3,9,2\nDONE";
    for (rule, expected) in [(0, (3, 0)), (1, (4, 9))] {
        let mut engine = Engine::started();
        engine.tell(&format!("INFO rule {rule}"));
        assert_eq!(engine.ask_move(board), expected);
        engine.end();
    }
}

#[test]
fn info_has_no_answer_and_a_limit_that_cannot_be_met_fails_the_next_move() {
    let mut engine = Engine::started();
    for info in [
        "timeout_turn 100",
        "timeout_match 100000",
        "time_left 90000",
        "max_memory 6000000",
        "folder anywhere",
    ] {
        engine.tell(&format!("INFO {info}"));
    }
    let (x, y) = engine.ask_move("BEGIN");
    assert!(x < 15 && y < 15);
    assert_eq!(engine.ask("RESTART"), "OK");
    engine.tell("INFO max_memory 1000");
    assert!(engine.refuses("BEGIN"));
    engine.tell("INFO max_memory 0");
    engine.tell("INFO rule 1024");
    assert!(engine.refuses("BEGIN"));
    engine.end();
}
