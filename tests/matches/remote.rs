//! What a match between people who are apart needs: forfeits, offers and clocks.

use fastrand::Rng;
use inarow::internals::matches::OfferKind::{Draw, Rematch, TakeBack};
use inarow::internals::matches::{
    Action, Cause, Clock, Match, MatchError, RemoteAction, RemoteMatch, Seat, TimeControl,
};
use inarow::{Cell, Refusal};

use super::{X_WINS, after, start};

fn remote(played: Match) -> RemoteMatch {
    RemoteMatch::new(played, None, None).unwrap()
}

fn pair(record: &str) -> RemoteMatch {
    remote(start(record, "human,human", 0))
}

fn trio(record: &str) -> RemoteMatch {
    remote(start(record, "human,human,human", 0))
}

fn play(cell: usize) -> RemoteAction {
    let (cell, seat) = (Cell::new(cell), Seat::Human);
    RemoteAction::Board(Action::Play { cell, seat })
}

fn then<const N: usize>(
    game: &RemoteMatch,
    actions: [RemoteAction; N],
) -> Result<RemoteMatch, MatchError> {
    (actions.into_iter()).try_fold(game.clone(), |game, action| game.apply(action, 7))
}

fn timed(game: RemoteMatch, initial_ms: u64, increment_ms: u64) -> RemoteMatch {
    let control = TimeControl {
        initial_ms,
        increment_ms,
    };
    let clock = Clock::new(control, game.lineup().players.len());
    RemoteMatch::new(Match::clone(&game), Some(clock), None).unwrap()
}

fn result(game: &Match) -> Option<(Option<usize>, Cause)> {
    game.ending().map(|ending| (ending.winner, ending.cause))
}

#[test]
fn a_forfeit_gives_the_win_to_the_other_of_two_and_to_none_of_three() {
    let resigned = then(
        &remote(start("tic-tac-toe/b2", "human,human", 1)),
        [RemoteAction::Resign(1)],
    )
    .unwrap();
    assert_eq!(result(&resigned), Some((Some(0), Cause::Resignation(1))));
    assert_eq!(resigned.seat_to_move(), None);
    assert_eq!(
        then(&resigned, [play(0)]).err(),
        Some(Refusal::GameOver.into())
    );
    assert_eq!(
        then(&resigned, [RemoteAction::Resign(0)]).err(),
        Some(MatchError::Finished)
    );
    let left = then(&trio("5x5-4-3p"), [RemoteAction::Abandon(2)]).unwrap();
    assert_eq!(result(&left), Some((None, Cause::Absence(2))));
    assert!(then(&pair("tic-tac-toe"), [RemoteAction::Resign(2)]).is_err());
}

#[test]
fn a_stored_ending_must_fit_its_game_and_a_branch_leaves_it_behind() {
    assert!(
        start(X_WINS, "human,human", 0)
            .with_ending(Cause::Agreement, 1)
            .is_err()
    );
    assert!(
        start("tic-tac-toe", "human,human", 0)
            .with_ending(Cause::Time(2), 1)
            .is_err()
    );
    let agreed = start("tic-tac-toe/b2", "human,human", 0)
        .with_ending(Cause::Agreement, 1)
        .unwrap();
    let back = then(&remote(agreed), [RemoteAction::Board(Action::Undo)]).unwrap();
    assert_eq!(result(&back), Some((None, Cause::Agreement)));
    assert_eq!(then(&back, [play(0)]).err(), Some(MatchError::Finished));
    assert_eq!(result(&after(back.branch(), &[0])), None);
}

#[test]
fn a_friends_seat_is_not_played_from_here_and_its_opening_is_kept() {
    let game = remote(start("tic-tac-toe/b2", "human,friend", 0));
    assert_eq!(
        then(&game, [play(0)]).err(),
        Some(Refusal::NotYourTurn.into())
    );
    assert!(!start("tic-tac-toe/b2", "friend,human", 0).is_untouched());
}

#[test]
fn a_draw_takes_everyone_and_offers_that_cross_agree() {
    let two = then(
        &trio("5x5-4-3p"),
        [RemoteAction::Offer(0, Draw), RemoteAction::Offer(2, Draw)],
    )
    .unwrap();
    assert_eq!(
        result(&then(&two, [RemoteAction::Accept(2, Draw)]).unwrap()),
        None
    );
    let all = then(&two, [RemoteAction::Accept(1, Draw)]).unwrap();
    assert_eq!(
        (result(&all), all.offer()),
        (Some((None, Cause::Agreement)), None)
    );
}

#[test]
fn a_draw_offer_outlasts_its_makers_move_and_a_take_back_outlasts_none() {
    let offered = then(
        &pair("tic-tac-toe"),
        [RemoteAction::Offer(0, Draw), play(4)],
    )
    .unwrap();
    assert!(offered.offer().is_some());
    assert_eq!(then(&offered, [play(0)]).unwrap().offer(), None);
    let asked = then(
        &pair("tic-tac-toe/b2a3"),
        [RemoteAction::Offer(0, TakeBack), play(8)],
    )
    .unwrap();
    assert_eq!(asked.offer(), None);
}

#[test]
fn a_take_back_returns_the_turn_to_whoever_asked() {
    for (asker, record) in [(0, "a5b5c5"), (1, "a5"), (2, "a5b5")] {
        let mut game = then(
            &trio("5x5-4-3p/a5b5c5d5"),
            [RemoteAction::Offer(asker, TakeBack)],
        )
        .unwrap();
        let other = RemoteAction::Offer((asker + 1) % 3, TakeBack);
        assert_eq!(then(&game, [other]).err(), Some(MatchError::OfferPending));
        for other in (0..3).filter(|&other| other != asker) {
            assert_eq!(game.ply(), 4);
            game = then(&game, [RemoteAction::Accept(other, TakeBack)]).unwrap();
        }
        assert_eq!(
            game.main_line().record(),
            Some(format!("5x5-4-3p/{record}"))
        );
        assert_eq!(game.player_of(game.game().turn()), asker);
    }
}

#[test]
fn a_rematch_comes_after_the_end_and_stands_once_agreed() {
    let early = then(&pair("tic-tac-toe"), [RemoteAction::Offer(0, Rematch)]);
    assert_eq!(early.err(), Some(MatchError::Unfinished));
    let asked = then(
        &pair(X_WINS),
        [
            RemoteAction::Offer(0, Rematch),
            RemoteAction::Offer(0, Rematch),
        ],
    )
    .unwrap();
    assert!(!asked.is_rematch_agreed());
    let agreed = then(&asked, [RemoteAction::Offer(1, Rematch)]).unwrap();
    assert!(agreed.is_rematch_agreed());
    assert_eq!(
        then(&agreed, [RemoteAction::Decline(Rematch)]).err(),
        Some(MatchError::NoOffer)
    );
}

#[test]
fn the_clock_starts_with_the_first_move_and_a_flag_falls_at_its_deadline() {
    let game = timed(pair("tic-tac-toe"), 1000, 100);
    let game = game.apply(play(4), 50_000).unwrap();
    assert_eq!(game.deadline(), Some(51_000));
    let in_time = game.apply(play(0), 50_999).unwrap();
    assert_eq!(in_time.clock().unwrap().remaining_ms, [1100, 101]);
    assert_eq!(
        game.apply(play(0), 51_000).err(),
        Some(Refusal::GameOver.into())
    );
    assert_eq!(
        game.apply(RemoteAction::Resign(0), 51_000).err(),
        Some(MatchError::Finished)
    );
    let fallen = game.apply(RemoteAction::CheckClock, 99_000).unwrap();
    assert_eq!(result(&fallen), Some((Some(0), Cause::Time(1))));
    assert_eq!(
        (fallen.ending().unwrap().at, fallen.deadline()),
        (51_000, None)
    );
    let set_back = game.apply(play(0), 10).unwrap();
    assert_eq!(set_back.clock().unwrap().remaining_ms, [1100, 1100]);
}

/// The twin takes a millisecond from the player to move at each tick.
#[test]
fn under_random_actions_the_clock_agrees_with_one_that_ticks() {
    let mut rng = Rng::with_seed(1);
    let mut flags = 0;
    for _ in 0..500 {
        let mut game = timed(trio("4x4-3-3p"), 30, 3);
        let (mut left, mut has_begun) = ([30; 3], false);
        for now in 0.. {
            let mover = game.player_of(game.game().turn());
            left[mover] -= u64::from(has_begun);
            let (player, kind) = (rng.usize(..3), [Draw, TakeBack][rng.usize(..2)]);
            let action = match rng.usize(..10) {
                _ if left[mover] == 0 => RemoteAction::CheckClock,
                0 => play(rng.usize(..16)),
                1 => RemoteAction::Offer(player, kind),
                2 => RemoteAction::Decline(Draw),
                3..6 => RemoteAction::Accept(player, TakeBack),
                _ => RemoteAction::CheckClock,
            };
            let next = game.apply(action, now).unwrap_or(game.clone());
            if next.ply() > game.ply() {
                left[mover] += 3;
            }
            has_begun = next.ply() > 0;
            game = next;
            let has_fallen = result(&game) == Some((None, Cause::Time(mover)));
            assert_eq!(has_fallen, left[mover] == 0);
            if game.ending().is_some() {
                assert_eq!(game.clock().unwrap().remaining_ms, left);
                flags += usize::from(has_fallen);
                break;
            }
        }
    }
    assert!(flags > 100, "only {flags} flags fell");
}
