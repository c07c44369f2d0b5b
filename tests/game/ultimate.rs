//! Ultimate tic-tac-toe: where a move sends the opponent, and what wins.

use inarow::{Cell, Game, Mark, Outcome, Refusal, Rules};

use crate::{game, outside_set};

fn legal(game: &Game) -> String {
    game.legal_moves()
        .map(|cell| game.move_name(cell))
        .collect()
}

fn sequences(game: &mut Game, plies: usize) -> usize {
    let moves: Vec<_> = game.legal_moves().collect();
    if plies == 1 {
        return moves.len();
    }
    let after = |cell| {
        game.play(cell).unwrap();
        let count = sequences(game, plies - 1);
        game.undo();
        count
    };
    moves.into_iter().map(after).sum()
}

#[test]
fn the_numbers_of_move_sequences_are_the_known_ones() {
    let counts = [1, 2, 3, 4, 5, 6].map(|plies| sequences(&mut game("ultimate"), plies));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
}

#[test]
fn a_move_sends_the_opponent_and_a_closed_board_frees_them() {
    let mut sent = game("Ultimate tic-tac-toe/d6");
    assert_eq!(legal(&sent), "a9b9c9a8b8c8a7b7c7");
    assert_eq!(sent.play(Cell::new(40)), Err(Refusal::WrongBoard));
    assert_eq!(sent.play(Cell::new(30)), Err(Refusal::Occupied));

    // X holds the top left board, and O is sent there.
    let mut free = game("ultimate/x=a9b9c9,turn=x:d6");
    assert_eq!(free.legal_moves().count(), 71);
    assert_eq!(free.play(Cell::new(9)), Err(Refusal::WrongBoard));
    let regions = free.regions();
    assert_eq!(
        (regions[0].holder, regions[0].is_open),
        (Some(Mark::X), false)
    );
    assert!(
        regions[1..]
            .iter()
            .all(|region| region.is_open && region.holder.is_none())
    );
}

#[test]
fn three_boards_in_a_row_win_and_more_boards_do_not() {
    let won = game("ultimate/x=a9b9c9d9e8f7g9g8,turn=x:g7");
    let cells: String = won
        .winning_cells()
        .iter()
        .map(|&cell| won.move_name(cell))
        .collect();
    assert_eq!(
        (won.winner(), cells.as_str()),
        (Some(Mark::X), "a9b9c9d9g9e8g8f7g7")
    );

    // X holds five boards to O's four, with no three in a row.
    let drawn =
        game("ultimate/x=a9b9c9g9h9i9a6b6c6d3e3f3g3h3,o=d9e9f9d6e6f6g6h6i6a3b3c3,turn=x:i3");
    assert_eq!(drawn.outcome(), Some(&Outcome::Draw));
}

#[test]
fn a_small_board_with_a_line_of_each_is_nobodys() {
    let region = &game("ultimate/x=a9b9c9,o=a8b8c8,turn=x").regions()[0];
    assert_eq!((region.holder, region.is_open), (None, false));
}

#[test]
fn the_outside_games_agree_on_every_move_and_result() {
    let Some(set) = outside_set("ultimate/games.txt") else {
        return;
    };
    for line in set.lines() {
        let mut game = Game::from_moves(Rules::ULTIMATE, line.split(' ').next().unwrap()).unwrap();
        let (moves, mut counts) = (game.move_list(), Vec::new());
        assert!(game.is_over(), "{line}");
        let result = game.winner().map_or("draw".into(), |mark| mark.to_string());
        while game.undo() {
            counts.insert(0, game.legal_moves().count().to_string());
        }
        assert_eq!(format!("{moves} {result} {}", counts.join(",")), line);
    }
    assert_eq!(set.lines().count(), 300);
}

#[test]
fn a_small_board_in_two_winning_lines_gives_one_run() {
    let mut game = Game::from_record("ultimate/x=a9b9d9e9f9g9h9i9a6b6c6a3b3c3,turn=x").unwrap();
    game.play(game.read_move("c9").unwrap()).unwrap();
    assert_eq!(game.winning_runs().len(), 5);
}
