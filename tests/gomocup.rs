//! The Gomocup protocol from both ends, as its specification gives it.
#![cfg(not(target_arch = "wasm32"))]

use std::io::{BufRead, BufReader, Write};

use inarow::internals::gomocup::{Client, ClientError, serve};
use inarow::{Game, Rules};

const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-inarow");

/// The brain's answers to `commands`, which have `;` for line ends.
fn answers(commands: &str) -> Vec<String> {
    answers_to_bytes(
        format!("INFO max_node 2000;{commands}")
            .replace(';', "\r\n")
            .as_bytes(),
    )
}

fn answers_to_bytes(input: &[u8]) -> Vec<String> {
    let mut output = Vec::new();
    serve(std::io::Cursor::new(input.to_vec()), &mut output).unwrap();
    String::from_utf8(output)
        .unwrap()
        .lines()
        .map(String::from)
        .collect()
}

fn last_answer(commands: &str) -> String {
    answers(commands).pop().unwrap()
}

/// Our four along the top edge, which 4,0 completes.
const OUR_FOUR: &str = "0,0,1;1,0,1;2,0,1;3,0,1";

#[test]
fn it_opens_in_the_centre_of_any_board() {
    assert_eq!(answers("START 15;BEGIN;END;ABOUT"), ["OK", "7,7"]);
    assert_eq!(answers("START 20;BOARD;DONE"), ["OK", "10,10"]);
    assert_eq!(
        answers("RECTSTART 25,9;BEGIN;RESTART;BEGIN"),
        ["OK", "12,4", "OK", "12,4"]
    );
    assert!(last_answer("ABOUT").starts_with("name=\"inarow\", version=\""));
}

#[test]
fn board_stones_come_in_any_order_and_any_number() {
    let mut stones = [
        "0,0,1", "1,0,1", "2,0,1", "3,0,1", "0,9,2", "1,9,2", "2,9,2", "3,9,2", "9,9,2",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20 {
        rng.shuffle(&mut stones);
        assert_eq!(
            last_answer(&format!("START 15;BOARD;{};DONE", stones.join(";"))),
            "4,0"
        );
    }
    assert_eq!(
        last_answer("RECTSTART 5,20;BOARD;4,19,2;4,18,2;4,17,2;4,16,2;DONE"),
        "4,15"
    );
}

#[test]
fn takeback_removes_a_stone_of_either_side() {
    let commands = format!(
        "START 15;BOARD;{OUR_FOUR};DONE;TAKEBACK 4,0;TURN 9,9;TAKEBACK 4,0;TAKEBACK 9,9;TURN 9,9"
    );
    assert_eq!(
        answers(&commands),
        ["OK", "4,0", "OK", "4,0", "OK", "OK", "4,0"]
    );
}

#[test]
fn rule_one_wants_exactly_five_whenever_it_is_set() {
    let board = format!("BOARD;{OUR_FOUR};5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;DONE");
    assert_eq!(last_answer(&format!("START 15;INFO rule 0;{board}")), "4,0");
    assert_eq!(last_answer(&format!("INFO rule 1;START 15;{board}")), "4,9");
    assert_eq!(
        last_answer(&format!("START 15;{board};INFO rule 1;{board}")),
        "4,9"
    );
}

#[test]
fn rule_four_is_renju_and_the_stones_say_which_colour_we_have() {
    // 4,0 makes six for us, and 4,9 blocks the opponent.
    let stones = format!("{OUR_FOUR};5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;9,13,2");
    let as_black = last_answer(&format!("START 15;INFO rule 4;BOARD;{stones};DONE"));
    let as_white = last_answer(&format!("START 15;INFO rule 4;BOARD;{stones};13,5,2;DONE"));
    assert_eq!([as_black, as_white], ["4,9", "4,0"]);
    assert_eq!(
        last_answer("START 20;INFO rule 4;BEGIN"),
        "ERROR rule 4 (Renju) is played on 15x15"
    );
}

#[test]
fn swap2board_gets_each_of_its_answers_and_the_game_goes_on() {
    let points = |answer: &str| answer.split(' ').filter(|word| word.contains(',')).count();
    for (stones, count) in [
        ("", 3),
        ("7,7;0,0;8,7;", 0),
        ("0,0;7,7;14,14;", 1),
        ("7,7;0,0;8,7;0,14;7,8;", 0),
        ("0,0;7,7;14,14;8,7;0,14;", 1),
    ] {
        let answer = last_answer(&format!("START 15;INFO rule 1;SWAP2BOARD;{stones}DONE"));
        assert_eq!(
            (points(&answer), answer == "SWAP"),
            (count, count == 0),
            "{stones}: {answer}"
        );
    }
    // Having taken Black, we hold the three in a row.
    let reply = last_answer("START 15;SWAP2BOARD;7,7;0,0;8,7;0,14;9,7;DONE;TURN 14,0");
    assert!(["6,7", "10,7"].contains(&reply.as_str()), "{reply}");
}

#[test]
fn end_stops_a_search_that_has_no_other_end() {
    let (input, mut manager) = std::io::pipe().unwrap();
    let (answers, output) = std::io::pipe().unwrap();
    let brain = std::thread::spawn(|| serve(BufReader::new(input), output));
    let mut answers = BufReader::new(answers).lines();
    writeln!(manager, "INFO max_node 1e15\nSTART 15\nTURN 0,0").unwrap();
    assert_eq!(answers.next().unwrap().unwrap(), "OK");
    std::thread::sleep(std::time::Duration::from_millis(500));
    writeln!(manager, "END").unwrap();
    assert!(brain.join().unwrap().is_ok() && answers.next().is_none());
}

#[test]
fn a_bad_command_gets_an_error_and_changes_nothing() {
    for (command, error) in [
        ("FLY", "UNKNOWN FLY"),
        ("SWAP2BOARD;7,7;DONE", "ERROR SWAP2BOARD takes 0, 3 or 5"),
        ("SWAP2BOARD;7,7;8,8;7,7;DONE", "ERROR 7,7 can't be played"),
        ("START", "ERROR the size is unreadable"),
        ("START 4", "ERROR each side"),
        ("START 271", "ERROR each side"),
        ("RECTSTART 30,20", "ERROR each side"),
        ("TURN 15,0", "ERROR 15,0 is off the board"),
        ("TURN -1,0", "ERROR \"-1,0\" is not a point"),
        ("TURN 0,0", "ERROR 0,0 already has a stone"),
        ("TAKEBACK 8,8", "ERROR 8,8 has no stone"),
        ("BOARD;1,1,1;1,1,2;DONE", "ERROR 1,1 already has a stone"),
        ("BOARD;1,1,3;2,2,1;DONE", "ERROR \"1,1,3\" is not a stone"),
        (
            "INFO rule 8;TURN 9,9;INFO rule 0",
            "ERROR rule 8 is not supported",
        ),
        (
            "INFO rule 3;TURN 9,9;INFO rule 0",
            "ERROR rule 3 is not supported",
        ),
        (
            "INFO max_memory 1000;TURN 9,9;INFO max_memory 0",
            "ERROR max_memory",
        ),
        (
            "INFO timeout_turn soon;TURN 9,9",
            "ERROR INFO timeout_turn needs a number",
        ),
    ] {
        let answers = answers(&format!(
            "START 15;BOARD;{OUR_FOUR};DONE;TAKEBACK 4,0;{command};TURN 9,9"
        ));
        assert!(answers[3].starts_with(error), "{command}: {answers:?}");
        assert_eq!(answers[4..], ["4,0"], "{command}");
    }
    for command in [
        "BEGIN",
        "TURN 1,1",
        "RESTART",
        "TAKEBACK 1,1",
        "BOARD;1,1,1;DONE",
    ] {
        assert_eq!(
            answers(command),
            ["ERROR there is no board yet: send START first"]
        );
    }
    let full: String = (0..15)
        .map(|cell| format!("{},{},{};", cell % 5, cell / 5, 1 + cell % 2))
        .collect();
    assert_eq!(
        last_answer(&format!("RECTSTART 5,3;BOARD;{full}DONE")),
        "ERROR the board is full"
    );
}

#[test]
fn typed_commands_read_as_clean_ones() {
    let typed = "\u{feff}start\t15\r\r\n\n info FOLDER C:\\x y\nboard\r0 , 0 , 1\n1,0,1\n2,0,1\n3,0,1\n done";
    assert_eq!(answers_to_bytes(typed.as_bytes()), ["OK", "4,0"]);
    let noise = [&[0xff; 100_000][..], b"\nSTART 15"].concat();
    assert!(
        matches!(&answers_to_bytes(&noise)[..], [unknown, ok] if unknown.starts_with("UNKNOWN") && ok == "OK")
    );
}

#[test]
fn with_no_time_it_still_blocks_a_four() {
    for limit in ["timeout_turn 0", "time_left -50", "timeout_match 1"] {
        let commands = format!("START 15;INFO {limit};BOARD;0,0,2;1,0,2;2,0,2;3,0,2;DONE");
        assert_eq!(last_answer(&commands), "4,0");
    }
}

#[test]
fn random_commands_each_get_one_answer() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut commands = vec!["INFO max_node 50".to_owned()];
    for _ in 0..3000 {
        let (x, y) = (rng.u8(..9), rng.u8(..9));
        commands.push(match rng.u8(..100) {
            0 => format!("RECTSTART {x},{y}"),
            1 => format!("INFO rule {};START 8", x % 2),
            2 => format!("BOARD;{x},{y},1;{y},{x},2;DONE"),
            3..10 => "BEGIN".into(),
            10..30 => format!("TAKEBACK {x},{y}"),
            _ => format!("TURN {x},{y}"),
        });
    }
    assert_eq!(answers(&commands.join(";")).len(), 3000);
}

#[test]
fn the_client_plays_whole_games_against_the_program() {
    let rules: Rules = "9x7-5-exact".parse().unwrap();
    let command_line = shlex::try_quote(BRAIN).unwrap();
    let mut clients = [(); 2].map(|()| Client::new(&command_line, &rules, 0).unwrap());
    for (opening, winning_move) in [
        ("", None),
        ("a1i7a2i6a3i5a4g1", Some("a5")),
        ("c4d4e3", None),
    ] {
        let mut game = Game::from_moves(rules, opening).unwrap();
        while !game.is_over() {
            let cell = clients[game.moves().len() % 2].choose(&game).unwrap();
            assert!(winning_move.is_none_or(|name| name == game.move_name(cell)));
            game.play(cell).unwrap();
        }
    }
}

#[test]
fn a_board_that_is_already_won_gets_an_error() {
    let answer = last_answer(&format!("START 15;BOARD;{OUR_FOUR};4,0,1;DONE"));
    assert!(
        answer.starts_with("ERROR") && answer.contains("ended the game"),
        "{answer}"
    );
}

#[test]
fn the_client_sends_a_set_up_with_each_stone_under_its_owner() {
    let mut client = Client::new(&shlex::try_quote(BRAIN).unwrap(), &Rules::GOMOKU, 0).unwrap();
    for (setup, win) in [
        ("x=a1a2a3a4,o=o1o2o3o4,turn=x", "a5"),
        ("x=a1a2a3a4,o=o1o2o3o4,turn=o", "o5"),
        ("x=a1a2a3,o=o1o2o3o4,turn=x:a4", "o5"),
    ] {
        let game = Game::from_moves(Rules::GOMOKU, setup).unwrap();
        assert_eq!(
            game.move_name(client.choose(&game).unwrap()),
            win,
            "{setup}"
        );
    }
}

#[cfg(unix)]
#[test]
fn the_client_says_how_a_brain_failed() {
    let game = Game::from_record("gomoku/h8").unwrap();
    let outcome = |command_line: &str| Client::new(command_line, game.rules(), 0)?.choose(&game);
    let script = |reply: &str| {
        format!(
            "sh -c 'while read line; do case $line in START*) echo MESSAGE hello; echo OK;; \
             DONE*) {reply};; PLAY*) echo ${{line#PLAY}};; END*) exit;; esac; done'"
        )
    };
    let scripted = |reply| outcome(&script(reply));
    assert_eq!(
        game.move_name(scripted("echo DEBUG 1,1; echo 0,0").unwrap()),
        "a15"
    );
    assert_eq!(game.move_name(scripted("echo SUGGEST 1,0").unwrap()), "b15");
    assert!(matches!(scripted("echo 7,7"), Err(ClientError::Illegal(_))));
    assert!(matches!(
        scripted("echo 15,0"),
        Err(ClientError::Illegal(_))
    ));
    assert!(matches!(
        scripted("echo ERROR no"),
        Err(ClientError::Refused(_))
    ));
    assert!(matches!(scripted("exit"), Err(ClientError::Gone)));
    let slow_starter = script("sleep 3.5; echo 0,0");
    let mut client = Client::new(&slow_starter, game.rules(), 0).unwrap();
    assert!(client.choose(&game).is_ok());
    assert_eq!(client.overruns().len(), 1);
    let mut fouler = Client::new(&script("echo 7,7"), &Rules::RENJU, 0).unwrap();
    let forbidden = Game::from_record("renju/f8a1g8a3h6a5h7a7").unwrap();
    assert!(matches!(
        fouler.choose(&forbidden),
        Err(ClientError::Foul(_))
    ));
    let later = Game::from_record("gomoku/h8a15h9").unwrap();
    assert!(matches!(client.choose(&later), Err(ClientError::Late)));
    assert!(matches!(
        outcome("./no-such-engine"),
        Err(ClientError::Start { .. })
    ));
    assert!(matches!(outcome(" "), Err(ClientError::CommandLine)));
    assert!(matches!(
        Client::new(BRAIN, &Rules::CONNECT_FOUR, 0),
        Err(ClientError::Rules)
    ));
}
