//! `Match`: seats, who starts, stepping, and the rule that a finished match never changes.
#![cfg(not(target_arch = "wasm32"))]

mod remote;
mod swap2;

use fastrand::Rng;
use inarow::internals::Strength;
use inarow::internals::matches::{Action, Lineup, Match, MatchError, Player, Seat, Starter};
use inarow::{Cell, Game, Mark, Refusal};

const X_WINS: &str = "tic-tac-toe/a3a2b3b2c3";

fn players(seats: &str) -> Vec<Player> {
    let player = |name| Player {
        seat: Seat::from_name(name).unwrap(),
        name: String::new(),
    };
    seats.split(',').map(player).collect()
}

fn lineup(seats: &str, first: usize) -> Lineup {
    Lineup::choose_first(players(seats), Starter::Player(first), 0, || unreachable!())
}

fn start(record: &str, seats: &str, first: usize) -> Match {
    Match::new(
        Game::from_record(record).unwrap(),
        lineup(seats, first),
        &[],
        1,
    )
    .unwrap()
}

fn after(mut game: Match, cells: &[usize]) -> Match {
    for &cell in cells {
        let (cell, seat) = (Cell::new(cell), game.seat_to_move().unwrap());
        game = game.apply(Action::Play { cell, seat }, 7).unwrap();
    }
    game
}

fn reseated(game: &Match, seats: &str) -> Match {
    game.apply(Action::SetPlayers(players(seats)), 0).unwrap()
}

#[test]
fn the_ending_names_the_winner_and_the_time() {
    let game = after(start("tic-tac-toe", "human,human", 1), &[0, 3, 1, 4, 2]);
    let ending = game.ending().unwrap();
    assert_eq!((ending.winner, ending.at), (Some(1), 7));
    assert_eq!(
        start("3x3-3-misere/a3a2b3b2c3", "human,human", 1)
            .ending()
            .unwrap()
            .winner,
        Some(0)
    );
    assert_eq!(
        start("tic-tac-toe/5 1 3 7 4 6 2 8 9", "human,human", 0)
            .ending()
            .unwrap()
            .winner,
        None
    );
}

#[test]
fn only_the_seat_to_move_may_move() {
    let game = start("tic-tac-toe/turn=o", "human,easy", 0);
    let (cell, seat) = (Cell::new(0), Seat::Human);
    let refusal = game.apply(Action::Play { cell, seat }, 0).unwrap_err();
    assert_eq!(refusal, MatchError::Move(Refusal::NotYourTurn));
    assert_eq!(after(game, &[0]).game().board().get(cell), Some(Mark::O));
}

#[test]
fn undo_and_redo_step_between_a_persons_turns() {
    let game = start("5x5-4-3p/a1b1c1d1e1a2b2", "easy,human,hard", 0);
    let mut plies = Vec::new();
    let mut game = (0..2).fold(game, |game, _| game.apply(Action::Undo, 0).unwrap());
    assert_eq!(
        game.apply(Action::Undo, 0).unwrap_err(),
        MatchError::NoSuchMove
    );
    while let Ok(next) = game.apply(Action::Redo, 0) {
        plies.push((game.ply(), next.ply()));
        game = next;
    }
    assert_eq!(plies, [(1, 4), (4, 7)]);
    let computers = start("gomoku/h8i9", "easy,easy", 0);
    assert_eq!(computers.apply(Action::Undo, 0).unwrap().ply(), 1);
}

#[test]
fn a_branch_leaves_a_finished_match_as_it_is() {
    let back = start(X_WINS, "human,human", 0)
        .apply(Action::Undo, 0)
        .unwrap();
    let (cell, seat) = (Cell::new(8), Seat::Human);
    assert_eq!(
        back.apply(Action::Play { cell, seat }, 0).unwrap_err(),
        MatchError::Finished
    );
    assert_eq!(after(back.clone(), &[2]).ending(), back.ending());
    assert!(!back.branch().can_redo());
    let branch = after(back.branch(), &[8, 5]);
    assert_eq!(branch.ending().unwrap().winner, Some(1));
    assert_eq!(back.main_line().record().unwrap(), X_WINS);
}

#[test]
fn a_result_stands_under_the_lowest_level_that_moved() {
    let credited = |game: &Match| game.credited_seat(1).map(Seat::name);
    let unmoved = reseated(&start("connect-four/1", "human,easy", 0), "human,best");
    assert_eq!(credited(&unmoved), Some("best"));
    let switched = after(
        reseated(&start("connect-four/12", "human,easy", 0), "human,best"),
        &[0, 1],
    );
    assert_eq!(credited(&switched), Some("easy"));
    let replayed = after(switched.apply(Action::Seek(0), 0).unwrap(), &[3, 3]);
    assert_eq!(credited(&replayed), Some("best"));
    assert_eq!(
        credited(&after(reseated(&replayed, "human,human"), &[0, 1])),
        None
    );
}

#[test]
fn the_beginner_ranks_between_random_and_easy() {
    for (before, since, lowest) in [
        ("human,beginner", "human,easy", "beginner"),
        ("human,easy", "human,beginner", "beginner"),
        ("human,beginner", "human,random", "random"),
    ] {
        let game = after(
            reseated(&start("connect-four/12", before, 0), since),
            &[0, 1],
        );
        assert_eq!(game.credited_seat(1).map(Seat::name), Some(lowest));
    }
}

#[test]
fn every_game_offers_the_beginner() {
    for (text, levels) in [
        ("tic-tac-toe", "random beginner easy medium best"),
        ("fifteen", "random beginner easy medium best"),
        (
            "connect-four-misere",
            "random beginner easy medium hard best",
        ),
    ] {
        let game = start(text, "human,beginner", 0);
        assert_eq!(game.seat_of(1), Seat::Computer(Strength::Beginner));
        let offered = Strength::offered(game.game().rules()).map(Strength::name);
        assert_eq!(offered.collect::<Vec<_>>().join(" "), levels);
    }
}

#[test]
fn a_level_that_the_game_does_not_offer_becomes_the_next_one_up() {
    assert_eq!(
        start("tic-tac-toe", "human,hard", 0).seat_of(1),
        Seat::Computer(Strength::Best)
    );
    assert_eq!(
        start("gomoku", "human,hard", 0).seat_of(1),
        Seat::Computer(Strength::Hard)
    );
}

#[test]
fn the_turn_to_start_passes_only_when_a_game_was_played() {
    for (record, seats, next) in [
        ("gomoku", "human,human", 1),
        ("gomoku/h8", "human,easy", 1),
        ("gomoku/h8", "human,human", 0),
    ] {
        assert_eq!(
            start(record, seats, 1).next_by_turns(),
            next,
            "{record} {seats}"
        );
    }
}

#[test]
fn those_who_tie_for_the_highest_roll_again() {
    let mut rolls = [5, 2, 5, 3, 3, 1, 6].into_iter();
    let three = players("human,human,human");
    let lineup = Lineup::choose_first(three, Starter::Dice, 0, || rolls.next().unwrap());
    assert_eq!(lineup.dice, [[5, 2, 5], [3, 0, 3], [1, 0, 6]]);
    assert_eq!(lineup.first, 2);
}

#[test]
fn a_lineup_must_fit_the_rules() {
    let error = |change: fn(&mut Lineup)| {
        let mut lineup = lineup("human,human", 0);
        change(&mut lineup);
        Match::new(Game::default(), lineup, &[], 0).err()
    };
    assert_eq!(
        error(|lineup| lineup.players.clear()),
        Some(MatchError::PlayerCount { expected: 2 })
    );
    assert_eq!(error(|lineup| lineup.first = 2), Some(MatchError::Starter));
    assert_eq!(
        error(|lineup| lineup.starter = Starter::Player(2)),
        Some(MatchError::Starter)
    );
    assert_eq!(
        error(|lineup| lineup.dice = vec![vec![7, 1]]),
        Some(MatchError::Starter)
    );
    assert_eq!(
        error(|lineup| lineup.players[0].name = "é".repeat(41)),
        Some(MatchError::LongName)
    );
    assert_eq!(
        error(|lineup| lineup.players[0].name = "é".repeat(40)),
        None
    );
}

#[test]
fn no_action_changes_a_finished_match() {
    let facts = |game: &Match| {
        (
            game.main_line().record(),
            game.lineup().clone(),
            game.played_by().to_vec(),
            game.ending(),
        )
    };
    let (mut rng, mut checked) = (Rng::with_seed(1), 0);
    for _ in 0..200 {
        let mut game = start("tic-tac-toe", "human,human", rng.usize(..2));
        for now in 0..100 {
            let seats = rng
                .choice(["human,human", "human,easy", "best,random"])
                .unwrap();
            let action = match rng.u8(..10) {
                0 => Action::Undo,
                1 => Action::Redo,
                2 => Action::Seek(rng.usize(..10)),
                3 => Action::SetPlayers(players(seats)),
                _ => Action::Play {
                    cell: Cell::new(rng.usize(..10)),
                    seat: game.seat_to_move().unwrap_or(Seat::Human),
                },
            };
            let Ok(next) = game.apply(action, now) else {
                continue;
            };
            assert_eq!(next.ending().is_some(), next.main_line().is_over());
            assert_eq!(next.total_plies(), next.main_line().moves().len());
            if game.ending().is_some() {
                assert_eq!(facts(&next), facts(&game));
                checked += 1;
            }
            game = next;
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn a_persons_move_still_counts_after_the_computer_takes_the_seat() {
    let game = after(start("tic-tac-toe", "human,human", 0), &[4]);
    assert!(!reseated(&game, "easy,human").is_untouched());
    assert!(after(start("tic-tac-toe", "easy,human", 0), &[4]).is_untouched());
}
