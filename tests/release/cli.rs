//! The commands, flags, output formats and exit statuses of `inarow`.

use crate::game;
use crate::program::{answers, command_line, file, run};

/// Checks a line against a pattern in which the word `#` stands for any number.
fn assert_format(line: &str, pattern: &str) {
    let fits = |(word, wanted): (&str, &str)| match wanted {
        "#" => word.parse::<f64>().is_ok(),
        _ => word == wanted,
    };
    let (words, wanted) = (line.trim_end().split(' '), pattern.split(' '));
    let is_as_long = words.clone().count() == wanted.clone().count();
    assert!(
        is_as_long && words.zip(wanted).all(fits),
        "{line:?} is not {pattern:?}"
    );
}

#[test]
fn every_command_has_help_that_names_its_flags() {
    let commands = answers("--help", &[], "");
    for (command, flags) in [
        ("solve", "--weak --score --ms --cold --no-book --table-mb"),
        ("best", "--level --seed --ms"),
        (
            "match",
            "--games --seed --ms --opening-plies --openings --records",
        ),
        (
            "bench",
            "--first --peer --ms --replies --weak --no-book --table-mb",
        ),
        ("gomocup", "--help"),
    ] {
        let help = answers(command, &["--help"], "");
        assert!(commands.contains(command), "{commands}");
        assert!(flags.split(' ').all(|flag| help.contains(flag)), "{help}");
    }
}

#[test]
fn solve_answers_in_each_of_its_formats() {
    #[rustfmt::skip]
    let cases = [
        ("tic-tac-toe", "-\n\nB2, b3\r\n5 2 1", "- draw\nb2b3 win 5\nb2b3a3 loss 4\n"),
        ("tic-tac-toe --weak", "-\n5 2\n5 2 1\n", "- draw\nb2b3 win\nb2b3a3 loss\n"),
        ("4x3-3 --cold --table-mb 1", "-\n-\n", "- win 7\n- win 7\n"),
        ("3x3-3-points", "b2b3a3c1a1a2c3\n", "b2b3a3c1a1a2c3 margin -1\n"),
        ("3x3-3-points", "b2b3a3c1a1a2\n", "b2b3a3c1a1a2 margin 1\n"),
        ("connect-four --weak", "-\n", "- win\n"),
        ("connect-four --no-book", "d d e e\n", "4455 win 3\n"),
        ("connect-four --score", "4455\n44553 7\n", "4455 18\n44553 -18\n"),
        ("connect-four --score --weak", "4455 18\n44553\n", "4455 1\n44553 -1\n"),
        ("4x4-4-gravity --score", "1\n", "1 0\n"),
        ("gomoku", "h8a1i8c1j8e1\n", "h8a1i8c1j8e1 win 3\n"),
        ("9x9-3-points --ms 1", "-\n", "- unknown\n"),
    ];
    for (arguments, input, output) in cases {
        assert_eq!(answers(&format!("solve {arguments}"), &[], input), output);
    }
}

#[test]
fn best_answers_with_the_moves_and_a_move() {
    assert_eq!(
        answers("best tic-tac-toe", &[], "1 5 3 2 7\n"),
        "a3b2c3b3a1 b1\n"
    );
    for level in ["easy", "medium", "hard", "best"] {
        let output = answers("best connect-four --level", &[level], "a b a b a\n");
        assert_eq!(output, "12121 1\n");
    }
    let output = answers("best 9x9-4-4p --ms 1", &[], "-\n");
    let cell = output.strip_prefix("- ").unwrap();
    assert!(game("9x9-4-4p").read_move(cell).is_ok(), "{output}");
}

#[test]
fn the_seed_of_best_is_0_by_default() {
    let moves = |seed| answers("best gomoku --level random", seed, "-\nh8\nh8i9\n");
    assert_eq!(moves(&[]), moves(&["--seed", "0"]));
    assert_ne!(moves(&[]), moves(&["--seed", "1"]));
}

#[test]
fn a_bad_line_or_a_finished_game_is_named_and_the_other_lines_run() {
    for command in ["solve tic-tac-toe", "best tic-tac-toe"] {
        for (line, cause) in [
            ("b2 b2", "move 2 (b2): it is already taken"),
            ("a3a2b3b2c3", "the game is over"),
        ] {
            let output = run(command, &[], &format!("a3\n\n{line}\nc1\n"));
            assert_eq!((output.status, output.out.lines().count()), (1, 2));
            assert!(
                output.err.contains(&format!("line 3: {cause}")),
                "{output:?}"
            );
        }
    }
}

#[test]
fn a_file_that_cannot_be_read_exits_with_1() {
    let bad = file("bad-positions.txt", "z9\n");
    for command in [
        "match tic-tac-toe easy easy --openings",
        "bench tic-tac-toe",
    ] {
        for path in [bad.clone(), format!("{bad}.missing")] {
            let output = run(command, &[&path], "");
            assert!(output.status == 1 && !output.err.is_empty(), "{output:?}");
        }
    }
}

#[test]
fn bad_rules_flags_players_and_peers_exit_with_2() {
    for line in [
        "no-such-command",
        "solve",
        "solve chess",
        "solve 4x4-3-3p",
        "solve tic-tac-toe --no-such-flag",
        "solve tic-tac-toe --ms soon",
        "best tic-tac-toe --level no-such-level",
        "match tic-tac-toe easy easy --games 3",
        "match gomoku easy ./no-such-engine",
        "bench tic-tac-toe --peer ./no-such-solver",
    ] {
        let output = run(line, &[], "-\n");
        assert_eq!((output.status, output.out.as_str()), (2, ""), "{line}");
        assert!(!output.err.is_empty(), "{line}");
    }
}

#[test]
fn a_match_has_200_games_by_default_and_ends_with_the_score() {
    let output = answers(
        "match tic-tac-toe best best --opening-plies 0 --games 4",
        &[],
        "",
    );
    assert_format(
        &output,
        "best against best: 0 won, 4 drawn, 0 lost; score 50.0% ± #",
    );
    let output = answers("match tic-tac-toe random random --records", &[], "");
    assert_eq!(output.lines().count(), 201);
}

#[test]
fn a_match_plays_each_seeded_opening_from_both_sides() {
    for (arguments, plies) in [
        ("tic-tac-toe", 1),
        ("5x5-4", 2),
        ("connect-four", 4),
        ("5x5-4 --opening-plies 3", 3),
    ] {
        let line = format!("match {arguments} easy random --games 2 --records --seed");
        let output = answers(&line, &["4"], "");
        assert_eq!(answers(&line, &["4"], ""), output);
        assert_ne!(answers(&line, &["5"], ""), output);

        let openings = [0, 1].map(|number| {
            let words: Vec<_> = output.lines().nth(number).unwrap().split(' ').collect();
            let (mark, game) = (inarow::Mark::ALL[number], game(words[2]));
            let result = match game.winner() {
                None => "draw",
                Some(winner) if winner == mark => "win",
                Some(_) => "loss",
            };
            assert!(game.is_over());
            assert_eq!(words, [&mark.to_string(), result, &game.record().unwrap()]);
            game.moves()[..plies].to_vec()
        });
        assert_eq!(openings[0], openings[1]);
    }
}

#[test]
fn a_match_takes_openings_from_a_file_and_a_gomocup_engine_as_a_player() {
    let openings = file("openings.txt", "a1 a9 b1 c9 c1 e9 d1 g9\n");
    let engine = command_line("gomocup");
    let more = [&engine, "--openings", &openings];
    let output = answers("match gomoku --ms 5000 --records easy", &more, "");
    let (records, score) = output.trim_end().rsplit_once('\n').unwrap();
    assert_eq!(
        records,
        "X win gomoku/a1a9b1c9c1e9d1g9e1\nO loss gomoku/a1a9b1c9c1e9d1g9e1"
    );
    let start = format!("easy against {engine}: 1 won, 0 drawn, 1 lost; score 50.0% ± ");
    assert!(score.starts_with(&start), "{score}");
}

#[cfg(unix)]
#[test]
fn an_engine_that_fails_forfeits_and_the_match_exits_with_1() {
    let engine = "sh -c 'while read word rest; do case $word in *START*) echo OK;; BOARD*) exit;; esac; done'";
    let output = run("match gomoku --games 2 random", &[engine], "");
    assert_eq!(output.status, 1, "{output:?}");
    assert!(output.out.contains("2 won, 0 drawn, 0 lost"), "{output:?}");
    assert!(output.err.contains("forfeit"), "{output:?}");
}

#[test]
fn bench_prints_its_figures() {
    let positions = file("positions.txt", "4455 18\n44553 -18\n121212\n");
    let speed = "# s, # nodes, # nodes/s";
    for (line, more, input, pattern) in [
        (
            "bench 4x3-3",
            &[][..],
            "",
            format!("4x3-3: 1 position, {speed}; win 7"),
        ),
        (
            "bench 4x3-3 --weak",
            &[],
            "",
            format!("4x3-3: 1 position, {speed}; win"),
        ),
        (
            "bench connect-four --first 2 --no-book --table-mb 1",
            &[positions.as_str()],
            "",
            format!("connect-four: 2 positions, {speed}"),
        ),
        (
            "bench triple-t - --ms 1",
            &[],
            "c3\nd4\n",
            format!("triple-t: 2 positions, {speed}"),
        ),
        (
            "bench tic-tac-toe - --replies",
            &[],
            "b2\n",
            "tic-tac-toe: 1 position, half within # s, 99% within # s, all within # s".into(),
        ),
    ] {
        assert_format(&answers(line, more, input), &pattern);
    }
}

#[test]
fn bench_races_each_peer() {
    let peer = command_line("solve connect-four --score");
    let output = answers(
        "bench connect-four -",
        &["--peer", &peer, "--peer", &peer],
        "4455\n",
    );
    assert_eq!(output.lines().count(), 3, "{output}");
    for line in output.lines().skip(1) {
        assert_format(line.strip_prefix(&peer).unwrap(), ": # s, # times as long");
    }
}

#[cfg(unix)]
#[test]
fn a_peer_may_give_its_own_time_in_microseconds() {
    let peer = "sh -c 'while read moves; do echo $moves 18 2500000; done'";
    let output = answers("bench connect-four - --peer", &[peer], "4455\n");
    assert!(output.contains(": 2.500 s, "), "{output}");
}

#[test]
fn bench_exits_with_1_when_scores_do_not_agree() {
    let weak_peer = command_line("solve connect-four --score --weak");
    for (more, input) in [(&[][..], "4455 17\n"), (&["--peer", &weak_peer], "4455\n")] {
        let output = run("bench connect-four -", more, input);
        assert!(
            output.status == 1 && output.err.contains("4455 scores 18"),
            "{output:?}"
        );
    }
}
