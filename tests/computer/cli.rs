//! The `inarow` program, run as a user runs it.

use std::io::Write;
use std::process::{Command, Stdio};

pub const INAROW: &str = env!("CARGO_BIN_EXE_inarow");

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run_with(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(INAROW);
    let command = command.args(arguments).stdin(Stdio::piped());
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that is refused reads nothing, and may have gone before this is written.
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_with(&arguments.split(' ').collect::<Vec<_>>(), input)
}

/// The output of a run that succeeds and says nothing else.
pub fn answers(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = run(arguments, input);
    assert_eq!((run.status, run.err.as_str()), (0, ""), "{arguments}");
    run.out
}

#[test]
fn solve_answers_in_each_of_its_forms() {
    for (arguments, input, output) in [
        (
            "solve tic-tac-toe",
            "-\n5 2\n\nB2, b3 a3\n",
            "- draw\nb2b3 win 5\nb2b3a3 loss 4\n",
        ),
        (
            "solve tic-tac-toe --weak",
            "-\n5 2\n5 2 1",
            "- draw\nb2b3 win\nb2b3a3 loss\n",
        ),
        (
            "solve 4x3-3 --cold --table-mb 1",
            "-\n-",
            "- win 7\n- win 7\n",
        ),
        ("solve fifteen", "5 9", "b2b3 win 5\n"),
        (
            "solve 3x3-3-points",
            "b2b3a3c1a1a2c3\nb2b3a3c1a1a2",
            "b2b3a3c1a1a2c3 margin -1\nb2b3a3c1a1a2 margin 1\n",
        ),
        (
            "solve 3x3-3-points --weak",
            "b2b3a3c1a1a2c3\n-",
            "b2b3a3c1a1a2c3 loss\n- draw\n",
        ),
        (
            "solve connect-four --no-book",
            "4 4 5 5\nd d e e c",
            "4455 win 3\n44553 loss 2\n",
        ),
        (
            "solve connect-four --score",
            "4455\n44553 -18\n121212 0",
            "4455 18\n44553 -18\n121212 18\n",
        ),
        (
            "solve connect-four --score --weak",
            "4455 18\n44553",
            "4455 1\n44553 -1\n",
        ),
        ("solve 5x5-3-gravity --score", "2233", "2233 11\n"),
        ("solve triple-t --ms 0", "-", "- unknown\n"),
        ("solve gomoku --ms 20", "h8i9", "h8i9 unknown\n"),
        ("solve 9x7-4-gravity --ms 20 --score", "5", "5 unknown\n"),
    ] {
        assert_eq!(answers(arguments, input), output, "{arguments}");
    }
}

#[test]
fn the_beginner_is_named_wherever_a_level_is() {
    let reply = |seed| answers(&format!("best gomoku --level Beginner --seed {seed}"), "a1");
    let mut replies: Vec<_> = (0..20).map(reply).collect();
    replies.sort();
    replies.dedup();
    assert_eq!(replies, ["a1 a2\n", "a1 b1\n", "a1 b2\n"]);

    let result = answers("match gomoku beginner random --games 4", "");
    assert!(
        result.starts_with("beginner against random: 4 won"),
        "{result}"
    );
    for arguments in [
        "best --help",
        "match --help",
        "best 3x3-3 --level novice",
        "match 3x3-3 easy novice",
    ] {
        let Run { out, err, .. } = run(arguments, "");
        assert!(
            (out + &err).contains("random, beginner, easy"),
            "{arguments}"
        );
    }
}

#[test]
fn lines_are_read_as_any_system_saves_them() {
    for input in [
        "b2\nb2 b3\n",
        "\u{feff}b2\r\n\r\nB2\tB3\r\n",
        "b2\rb2b3\r",
        "\u{feff}\n b2 \n\u{a0}\n1. b2 b3",
    ] {
        assert_eq!(
            answers("solve tic-tac-toe", input),
            "b2 draw\nb2b3 win 5\n",
            "{input:?}"
        );
    }
}

#[test]
fn a_bad_line_is_named_and_the_others_still_run() {
    let long = format!("b2{}b3", " ".repeat(30_000));
    for (line, cause) in [
        (&b"b2 b2"[..], "move 2 (b2): it is already taken"),
        (b"a3a2b3b2c3", "the game is over: X has won"),
        (b"b2 \xff", "move 2"),
        (long.as_bytes(), "over the limit"),
    ] {
        for command in ["solve tic-tac-toe", "best tic-tac-toe"] {
            let run = run(command, [b"a3\r\n\r\n", line, b"\r\nc1\r\n"].concat());
            assert_eq!((run.status, run.out.lines().count()), (1, 2), "{run:?}");
            assert!(
                run.err.starts_with("error: line 3: ") && run.err.contains(cause),
                "{run:?}"
            );
        }
    }
    let run = run("solve connect-four --score", "4 4 5 5\n4455 x\n4455\n");
    assert_eq!(
        (run.status, run.out.as_str(), run.err.lines().count()),
        (1, "4455 18\n", 2)
    );
}

#[test]
fn bad_rules_and_flags_exit_with_2_and_name_the_cause() {
    for (arguments, cause) in [
        ("solve chess", "is not a game"),
        ("solve 27x3-3", "from 3 to 26"),
        ("solve 4x4-3-3p", "two players"),
        ("solve triple-t --score", "line games"),
        ("solve 3x3-3 --table-mb 0", "--table-mb"),
        ("solve 3x3-3 --ms soon", "--ms"),
        ("best 3x3-3 --level godlike", "medium"),
        ("match 3x3-3 easy hrad", "\"hrad\" is not a level"),
        ("match 3x3-3 easy easy --games 3", "even number"),
        ("match 3x3-3 easy easy --opening-plies 9", "no opening"),
        ("match 4x4-3-3p easy easy", "two players"),
        ("bench 4x4-3-3p", "two players"),
        ("play", "unrecognized subcommand"),
    ] {
        let run = run(arguments, "-\n");
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains(cause),
            "{run:?}"
        );
    }
}

#[test]
fn every_command_has_help() {
    for (command, flag) in [
        ("solve", "--weak"),
        ("best", "--level"),
        ("match", "--games"),
        ("bench", "--peer"),
    ] {
        assert!(answers("--help", "").contains(command));
        assert!(answers(&format!("{command} --help"), "").contains(flag));
    }
}

#[test]
fn best_answers_with_a_move_in_standard_form() {
    assert_eq!(answers("best tic-tac-toe", "1 5 3 2 7"), "a3b2c3b3a1 b1\n");
    assert_eq!(
        answers("best connect-four --level Easy", "a b a b a"),
        "12121 1\n"
    );
    assert_eq!(
        answers("best 10x4-3-gravity --level hard --ms 50", "j a j"),
        "jaj j\n"
    );
    let opening = |seed| answers(&format!("best 9x9-4-4p --level random --seed {seed}"), "-");
    assert!(opening(1) == opening(1) && opening(1) != opening(2));
}

#[test]
fn a_match_plays_each_opening_from_both_sides_and_counts_truly() {
    let arguments = "match 5x5-4 medium random --games 20 --records --seed 4";
    let output = answers(arguments, "");
    assert_eq!(output, answers(arguments, ""));
    let lines: Vec<Vec<_>> = output
        .lines()
        .map(|line| line.split(' ').collect())
        .collect();
    let games: Vec<_> = lines[..20]
        .iter()
        .map(|l| inarow::Game::from_record(l[2]).unwrap())
        .collect();
    for (number, (line, game)) in lines.iter().zip(&games).enumerate() {
        assert_eq!(
            (line[0], &game.moves()[..2]),
            (["X", "O"][number % 2], &games[number ^ 1].moves()[..2])
        );
        let result = game.winner().map_or("draw", |mark| {
            if mark.to_string() == line[0] {
                "win"
            } else {
                "loss"
            }
        });
        assert!(game.is_over() && line[1] == result);
    }
    let [won, drawn, lost] =
        ["win", "draw", "loss"].map(|r| lines.iter().filter(|l| l[1] == r).count());
    let score = (2 * won + drawn) as f64 * 2.5;
    let summary = format!(
        "medium against random: {won} won, {drawn} drawn, {lost} lost; score {score:.1}% ± "
    );
    assert!(
        output.lines().last().unwrap().starts_with(&summary),
        "{output}"
    );
}

#[test]
fn a_match_takes_openings_from_a_file_and_a_gomocup_engine_as_a_player() {
    let engine = shlex::try_join([INAROW, "gomocup"]).unwrap();
    let run = run_with(
        &[
            "match",
            "gomoku",
            &engine,
            "random",
            "--ms",
            "30",
            "--openings",
            "-",
        ],
        "h8 i9\n",
    );
    assert!(
        run.status == 0 && run.out.contains("2 won, 0 drawn, 0 lost"),
        "{run:?}"
    );
}

#[test]
fn a_match_opens_with_swap2_against_a_gomocup_engine() {
    let engine = shlex::try_join([INAROW, "gomocup"]).unwrap();
    let flags = ["--ms", "20", "--games", "2", "--swap2", "--records"];
    let run = run_with(
        &[&["match", "renju", &engine, "random"][..], &flags].concat(),
        "",
    );
    assert!(run.out.contains(": 2 won, 0 drawn, 0 lost"), "{}", run.out);
    for line in run.out.lines().take(2) {
        let words: Vec<_> = line.split(' ').collect();
        let winner = inarow::Game::from_record(words[2].split_once("/swap2=").unwrap().0)
            .unwrap()
            .winner()
            .unwrap();
        assert_eq!([words[0], words[1]], [&winner.to_string(), "win"]);
    }
    let refused = self::run("match connect-four easy easy --swap2", "");
    assert!(refused.err.contains("five in a row"), "{}", refused.err);
}

#[test]
fn bench_checks_each_score_against_the_file_and_the_peer() {
    let bench = |peer: &str, file: &str| {
        let peer = format!(
            "{} solve connect-four {peer}",
            shlex::try_quote(INAROW).unwrap()
        );
        run_with(
            &[
                "bench",
                "connect-four",
                "-",
                "--first",
                "2",
                "--table-mb",
                "1",
                "--peer",
                &peer,
            ],
            file,
        )
    };
    let run = bench("--score", "4455 18\n44553 -18\nnever read");
    assert!(
        run.status == 0 && run.out.contains("2 positions") && run.out.contains("times as long"),
        "{run:?}"
    );
    for (peer, file, fault) in [
        ("--score", "4455 17", "4455 scores 18, but the file says 17"),
        ("--score --weak", "4455", "says 1"),
        ("--weak", "4455", "answered \"4455 win\""),
        ("--wrong", "4455", "stopped running"),
        ("--score", "4458", "line 1: move 4"),
        ("--score", "", "no position"),
    ] {
        let run = bench(peer, file);
        assert!(run.status == 1 && run.err.contains(fault), "{run:?}");
    }
}

#[test]
fn bench_solves_searches_and_times_replies() {
    assert!(answers("bench 4x3-3", "").ends_with("nodes/s; win 7\n"));
    assert!(answers("bench triple-t - --ms 10", "c3\nd4").starts_with("triple-t: 2 positions, "));
    assert!(answers("bench tic-tac-toe - --replies", "b2").contains("99% within"));
}

#[test]
fn every_command_takes_a_set_up() {
    let lines = "o=a3b3,turn=o\no=a3b3,turn=x:c3\nturn=o\n";
    let solved = "o=a3b3,turn=o win 1\no=a3b3,turn=x:c3 win 3\nturn=o draw\n";
    assert_eq!(answers("solve tic-tac-toe", lines), solved);
    assert_eq!(
        answers("best tic-tac-toe", "o=a3b3,turn=x"),
        "o=a3b3,turn=x c3\n"
    );

    // A set-up scores as the same position does when it is reached by moves.
    let (scores, setup) = ("4455 18\no=d1e1,x=d2e2,turn=o 18\n", "x=d2e2,o=d1e1,turn=o");
    let scored = answers("solve connect-four --score", scores);
    assert_eq!(scored, format!("4455 18\n{setup} 18\n"));
    assert!(answers("bench connect-four -", scores).contains("2 positions"));

    let records = answers(
        "match tic-tac-toe easy easy --openings - --records",
        "o=a3b3,turn=o",
    );
    let game = "tic-tac-toe/o=a3b3,turn=o:c3";
    assert!(
        records.starts_with(&format!("X loss {game}\nO win {game}\n")),
        "{records}"
    );
}

#[test]
fn threads_are_taken_by_three_commands_and_change_no_proof() {
    let (hard, forced) = (
        "2252576253\n7422341735",
        "c9g4e5e2b5e8f3f5d6e4g6f4h4f8e6f6f7g8d8d7c7b6f9e11e10g9f10h10e7c4d4i11",
    );
    for (command, input) in [
        ("solve connect-four --no-book", hard),
        ("solve gomoku", forced),
        ("solve 4x3-3", "-"),
        ("best connect-four", "121212"),
        ("analyse tic-tac-toe --lines 1", "a3b3c3b2a2c2"),
    ] {
        let on = |threads| answers(&format!("{command} --threads {threads}"), input);
        assert_eq!(on(3), on(1), "{command}");
        for threads in ["0", "65", "two"] {
            let refusal = run(&format!("{command} --threads {threads}"), input);
            assert!(
                refusal.status == 2 && refusal.err.contains("--threads"),
                "{refusal:?}"
            );
        }
    }
}

#[test]
fn a_match_takes_a_time_for_each_player_and_can_start_level() {
    let line = answers(
        "match 7x7-5 best best --ms 1,2 --threads 2,1 --games 2 --elo",
        "",
    );
    assert!(line.contains("; Elo "), "{line}");
    let sweep = answers("match 7x7-4 medium random --games 4 --elo", "");
    assert!(sweep.contains("; Elo at least "), "{sweep}");
    for flag in ["--ms 1,2,3", "--ms 1,", "--threads 1,0"] {
        assert_eq!(
            run(&format!("match gomoku easy easy {flag}"), "").status,
            2,
            "{flag}"
        );
    }
    let games = answers(
        "match tic-tac-toe best best --opening-plies 2 --balanced --games 20",
        "",
    );
    assert!(games.contains("0 won, 20 drawn, 0 lost"), "{games}");
    let games = answers(
        "match tic-tac-toe best best --opening-plies 2 --games 20",
        "",
    );
    assert!(!games.contains("20 drawn"), "{games}");
}

#[test]
#[cfg(unix)]
fn each_outside_engine_is_told_its_own_time() {
    let log = |name| {
        format!(
            "{}/told-{name}-{}",
            env!("CARGO_TARGET_TMPDIR"),
            std::process::id()
        )
    };
    let engine = |name| {
        format!(
            "sh -c 'tee -a \"$0\" | \"$1\" gomocup' '{}' '{INAROW}'",
            log(name)
        )
    };
    let (first, second) = (engine("first"), engine("second"));
    let run = run_with(
        &[
            "match", "5x5-5", &first, &second, "--ms", "11,12", "--games", "2",
        ],
        "",
    );
    assert_eq!(run.status, 0, "{run:?}");
    for (name, ms) in [("first", 11), ("second", 12)] {
        let told = std::fs::read_to_string(log(name)).unwrap();
        assert!(
            told.lines()
                .any(|line| line == format!("INFO timeout_turn {ms}")),
            "{told}"
        );
        std::fs::remove_file(log(name)).unwrap();
    }
}
