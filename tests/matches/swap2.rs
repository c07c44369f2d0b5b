//! Swap2: who acts in each step, and who ends up with which colour.

use inarow::internals::Strength;
use inarow::internals::matches::{
    Action, Choice, Clock, Lineup, Match, MatchError, OfferKind, Player, RemoteAction, RemoteMatch,
    Seat, Starter, Step, TimeControl,
};
use inarow::{Cell, Game, Mark, Refusal};

use Choice::{Black, Two, White};

const PEOPLE: [Seat; 2] = [Seat::Human; 2];
const COMPUTER: Seat = Seat::Computer(Strength::Easy);

/// The second player of the list starts.
fn stored(record: &str, choices: &[Choice], seats: [Seat; 2]) -> Result<Match, MatchError> {
    let player = |seat| Player {
        seat,
        name: String::new(),
    };
    let lineup = Lineup {
        players: seats.map(player).to_vec(),
        starter: Starter::ByTurns,
        first: 1,
        dice: Vec::new(),
        swap2: Some(choices.to_vec()),
    };
    Match::new(Game::from_record(record).unwrap(), lineup, &[], 0)
}

fn action(played: &Match, word: &str) -> Action {
    let seat = played.seat_to_move().unwrap();
    match Choice::ALL.into_iter().find(|choice| choice.name() == word) {
        Some(choice) => Action::Choose { choice, seat },
        None if word == "undo" => Action::Undo,
        None if word == "pass" => Action::Play {
            cell: Cell::PASS,
            seat,
        },
        None => Action::Play {
            cell: played.game().read_move(word).unwrap(),
            seat,
        },
    }
}

fn act(played: &Match, word: &str) -> Result<Match, MatchError> {
    played.apply(action(played, word), 0)
}

fn after(words: &str, seats: [Seat; 2]) -> Match {
    let start = stored("renju", &[], seats).unwrap();
    words
        .split_whitespace()
        .fold(start, |played, word| act(&played, word).unwrap())
}

#[test]
fn each_way_through_gives_the_turns_and_colours_of_the_rule() {
    for (words, actors, black) in [
        ("h8 h9 j10 white a1 a2", "111001", 1),
        ("h8 h9 j10 black a1 a2", "111010", 0),
        ("h8 h9 j10 two a1 a2 black b1 b2", "111000101", 1),
        ("h8 h9 j10 two a1 a2 white b1 b2", "111000110", 0),
    ] {
        let (mut played, mut seen) = (after("", PEOPLE), String::new());
        for word in words.split(' ') {
            seen += &played.player_to_move().to_string();
            played = act(&played, word).unwrap();
        }
        assert_eq!(
            (seen.as_str(), played.player_of(Mark::X)),
            (actors, black),
            "{words}"
        );
        assert_eq!((played.step(), played.next_by_turns()), (None, 0));
        let again = stored(
            &played.game().record().unwrap(),
            played.swap2().unwrap(),
            PEOPLE,
        )
        .unwrap();
        assert!(
            again.movers(again.game()).eq(played.movers(played.game())),
            "{words}"
        );
    }
}

#[test]
fn the_win_goes_to_whoever_holds_the_colour() {
    let played = after("h8 a1 i8 black a3 j8 a5 k8 a7 l8", [Seat::Human, COMPUTER]);
    assert_eq!(played.ending().unwrap().winner, Some(0));
    assert_eq!(
        [0, 1].map(|player| played.credited_seat(player)),
        [Some(Seat::Human), Some(COMPUTER)]
    );
}

#[test]
fn what_does_not_fit_the_step_is_refused() {
    for (before, word, error) in [
        ("h8 h9", "black", MatchError::NoChoice),
        ("h8 h9 j10", "a1", MatchError::ChoiceDue),
        ("h8 h9 j10 white", "black", MatchError::NoChoice),
        ("h8 h9 j10 two a1 a2", "two", MatchError::NoChoice),
        ("h8", "pass", Refusal::NoPassing.into()),
    ] {
        assert_eq!(
            act(&after(before, PEOPLE), word).err(),
            Some(error),
            "{before} {word}"
        );
    }
    let out_of_turn = Action::Choose {
        choice: Black,
        seat: Seat::Human,
    };
    let refused = after("h8 h9 j10", [COMPUTER, Seat::Human]).apply(out_of_turn, 0);
    assert_eq!(refused.err(), Some(Refusal::NotYourTurn.into()));
    for (record, choices) in [
        ("connect-four", &[][..]),
        ("gomoku/x=h8,turn=o", &[]),
        ("gomoku/h8h9", &[White]),
        ("gomoku/h8h9j10a1", &[]),
        ("gomoku/h8h9j10a1a2b1", &[Two]),
        ("gomoku/h8h9j10a1a2", &[White, Black]),
        ("gomoku/h8h9j10a1a2", &[Two, Two]),
        ("renju/h8passj10", &[]),
    ] {
        assert_eq!(
            stored(record, choices, PEOPLE).err(),
            Some(MatchError::Swap2),
            "{record} {choices:?}"
        );
    }
}

#[test]
fn undo_takes_back_a_persons_own_stone_or_choice() {
    let (second, first) = ([Seat::Human, COMPUTER], [COMPUTER, Seat::Human]);
    for (words, seats, ply, choices) in [
        ("h8 h9 j10 white undo", PEOPLE, 3, &[][..]),
        ("h8 h9 j10 white a1 undo", PEOPLE, 3, &[White]),
        ("h8 h9 j10 white a1 undo undo", PEOPLE, 3, &[]),
        ("h8 h9 j10 white a1 a2 undo undo", second, 3, &[]),
        ("h8 h9 j10 two a1 a2 black undo", PEOPLE, 5, &[Two]),
        ("h8 h9 j10 black a1 undo", second, 3, &[]),
        ("h8 h9 j10 black a1 a2 undo", first, 3, &[Black]),
        // Another third stone has yet to be answered.
        ("h8 h9 j10 white a1 undo j11", first, 3, &[]),
    ] {
        let played = after(words, seats);
        assert_eq!(
            (played.ply(), played.swap2()),
            (ply, Some(choices)),
            "{words}"
        );
        assert_eq!(
            played.seat_to_move() == Some(Seat::Human),
            !words.ends_with("j11"),
            "{words}"
        );
    }
    let offered = after("h8 h9 j10", second);
    assert!(
        offered.is_untouched() && !offered.can_undo() && offered.step() == Some(Step::FirstChoice)
    );
}

#[test]
fn a_take_back_goes_to_before_the_askers_last_stone_or_choice() {
    for (words, asker, ply, choices) in [
        ("h8 h9 j10 black", 1, 2, &[][..]),
        ("h8 h9 j10 black", 0, 3, &[]),
        ("h8 h9 j10 white a1", 0, 3, &[White]),
        ("h8 h9 j10 two a1 a2 black", 1, 5, &[Two]),
    ] {
        let played = RemoteMatch::new(after(words, PEOPLE), None, None)
            .and_then(|played| played.apply(RemoteAction::Offer(asker, OfferKind::TakeBack), 0))
            .and_then(|played| {
                played.apply(RemoteAction::Accept(1 - asker, OfferKind::TakeBack), 0)
            })
            .unwrap();
        assert_eq!(
            (played.ply(), played.swap2(), played.player_to_move()),
            (ply, Some(choices), asker),
            "{words}"
        );
    }
}

#[test]
fn the_clock_runs_for_whoever_is_to_act_and_gains_one_increment_a_turn() {
    let control = TimeControl {
        initial_ms: 100,
        increment_ms: 1000,
    };
    let mut played =
        RemoteMatch::new(after("", PEOPLE), Some(Clock::new(control, 2)), None).unwrap();
    for (word, now) in [
        ("h8", 0),
        ("h9", 10),
        ("j10", 30),
        ("white", 35),
        ("a1", 75),
    ] {
        let action = RemoteAction::Board(action(&played, word));
        played = played.apply(action, now).unwrap();
    }
    assert_eq!(played.clock().unwrap().remaining_ms, [1055, 1070]);
}
