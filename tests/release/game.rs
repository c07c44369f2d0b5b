//! Playing a game: turns, refusals, undo, and how each kind of game ends.

use inarow::{Cell, Game, Mark, Outcome, Refusal, Rules, Run};

use crate::{cells, game};

#[test]
fn a_new_game_is_empty_with_x_to_move() {
    let game = Game::default();
    assert_eq!(game.rules(), &Rules::TIC_TAC_TOE);
    assert!(game.is_standard() && !game.is_over());
    assert_eq!((game.turn(), game.winner()), (Mark::X, None));
    assert_eq!(game.outcome(), None);
    assert!(game.legal_moves().eq((0..9).map(Cell::new)));
    assert!(game.moves().is_empty() && game.scores().is_empty());
    assert!(game.winning_runs().is_empty() && game.winning_cells().is_empty());
}

#[test]
fn marks_take_turns() {
    let mut game = game("5x5-4-4p");
    for (index, mark) in Mark::ALL.into_iter().cycle().take(5).enumerate() {
        assert_eq!(game.turn(), mark);
        assert_eq!(game.play_as(Cell::new(index), mark), Ok(Cell::new(index)));
    }
    assert_eq!(game.moves(), cells([0, 1, 2, 3, 4]));
}

#[test]
fn under_gravity_any_cell_names_its_column() {
    let mut game = Game::new(Rules::CONNECT_FOUR);
    assert_eq!(game.landing(Cell::new(3)), Ok(Cell::new(38)));
    assert_eq!(game.play(Cell::new(3)), Ok(Cell::new(38)));
    assert_eq!(game.play(Cell::new(38)), Ok(Cell::new(31)));
    assert_eq!(game.moves(), cells([38, 31]));
    assert!(game.legal_moves().eq(cells([35, 36, 37, 24, 39, 40, 41])));
}

#[test]
fn a_refused_move_gives_the_first_reason_and_changes_nothing() {
    #[rustfmt::skip]
    let cases = [
        ("3x3-3/a3a2b3b2c3", 99, Mark::X, Refusal::GameOver, "the game is over"),
        ("3x3-3/b2", 99, Mark::X, Refusal::NotYourTurn, "it is another player's turn"),
        ("3x3-3/b2", 9, Mark::O, Refusal::OffBoard, "it is off the board"),
        ("3x3-3/b2", 4, Mark::O, Refusal::Occupied, "it is already taken"),
        ("connect-four/111111", 0, Mark::X, Refusal::ColumnFull, "the column is full"),
    ];
    for (record, index, mark, refusal, message) in cases {
        let mut game = game(record);
        let before = game.record();
        assert_eq!(game.play_as(Cell::new(index), mark), Err(refusal));
        assert_eq!(refusal.to_string(), message);
        assert_eq!(game.record(), before);
    }
}

#[test]
fn undo_and_redo_step_through_the_moves_until_a_move_or_a_reset() {
    let mut game = game("tic-tac-toe/a3a2b3b2c3");
    let copy = game.clone();
    assert!(!game.redo() && game.undo() && !game.is_over());
    assert!(copy.is_over());
    assert!(game.redo() && game.is_over());
    assert!(game.undo() && game.play(Cell::new(8)).is_ok() && !game.redo());
    assert!(game.undo());
    game.reset();
    assert!(game.moves().is_empty() && !game.undo() && !game.redo());
}

#[test]
fn a_win_has_every_run_that_the_last_move_made() {
    let game = game("tic-tac-toe/b3 b2 c3 c2 a2 b1 a1 c1 a3");
    let runs = [[0, 1, 2], [0, 3, 6]].map(|run| Run {
        mark: Mark::X,
        cells: cells(run),
    });
    let won = Outcome::Won {
        winner: Mark::X,
        runs: runs.to_vec(),
    };
    assert_eq!(game.outcome(), Some(&won));
    assert_eq!((game.winner(), game.turn()), (Some(Mark::X), Mark::O));
    assert_eq!(game.winning_runs(), runs);
    assert_eq!(game.winning_cells(), cells([0, 1, 2, 3, 6]));
    assert!(game.scoring_runs().is_empty());
}

#[test]
fn each_kind_of_game_ends_as_it_did() {
    for (record, expected) in [
        ("tic-tac-toe/b2a3c3a1a2c2b3b1c1", "draw"),
        ("connect-four/4455667", "X by 4"),
        ("connect-four/12121232", "O by 4"),
        ("gomoku/a1a9b1c9c1e9e1g9f1i9d1", "X by 6"),
        ("gomoku-exact/a1a9b1c9c1e9e1g9f1i9d1", "playing"),
        ("gomoku-exact/a1a9b1c9c1e9d1g9e1", "X by 5"),
        ("fifteen/2 1 6 3 7", "X by 3"),
        ("5x5-3-3p/a1a3a5c1c3b5e1e3c5", "T by 3"),
        ("3x3-3-points/a3a2b3b2c3", "playing"),
        ("3x3-3-points/a3a2b3b2c3c2a1b1c1", "draw"),
        ("3x3-3-points/b3b2c3c2a2b1a1c1a3", "X by 0"),
    ] {
        let game = game(record);
        let ending = match game.outcome() {
            None => "playing".into(),
            Some(Outcome::Draw) => "draw".into(),
            Some(Outcome::Won { winner, runs }) => {
                let length: usize = runs.iter().map(|run| run.cells.len()).sum();
                format!("{winner} by {length}")
            }
        };
        assert_eq!(ending, expected, "{record}");
        assert_eq!(game.legal_moves().next().is_none(), game.is_over());
    }
}

#[test]
fn a_run_scores_its_length_over_k_rounded_down() {
    let mut game = game("triple-t/a6a1b6c1c6e1d6a3e6c3");
    assert_eq!(game.scores(), [1, 0]);
    game.play(Cell::new(5)).unwrap();
    assert_eq!(game.scores(), [2, 0]);
    let run = Run {
        mark: Mark::X,
        cells: cells([0, 1, 2, 3, 4, 5]),
    };
    assert_eq!(game.scoring_runs(), [run]);
    assert!(game.winning_runs().is_empty());
}
