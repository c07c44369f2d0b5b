//! Searches that pause, against searches that don't.

use std::pin::pin;
use std::task::Poll;

use inarow::Game;
use inarow::engine::{Budget, Level};
use inarow::internals::{Engines, Precision, Settings, block_on, run_slice};

use crate::game;
use crate::minimax::{stopped_clock, ticking_clock};

/// A position for each kind of search.
const RECORDS: [&str; 7] = [
    "5x5-4",
    "6x5-4",
    "4x4-3-points",
    "5x4-3-points-gravity/3324",
    "connect-four/444441555",
    "gomoku/c9g4e5e2b5e8f3f5d6e4g6f4h4f8e6f6f7g8d8d7c7b6f9e11e10g9f10h10e7c4d4i11",
    "4x3-3-misere",
];

/// The ticking clock gains a millisecond at each reading, so these slices are very short.
fn sliced(game: &Game, table_bytes: usize, ms: f64) -> Engines {
    let mut engines = Engines::new(
        *game.rules(),
        Settings {
            table_bytes,
            ..Settings::default()
        },
    );
    engines.run_in_slices(ticking_clock, ms);
    engines
}

fn count_pauses<T>(search: impl Future<Output = T>) -> (T, u32) {
    let (mut search, mut pauses) = (pin!(search), 0);
    loop {
        match run_slice(search.as_mut()) {
            Poll::Ready(answer) => return (answer, pauses),
            Poll::Pending => pauses += 1,
        }
    }
}

#[test]
fn a_sliced_proof_equals_an_unsliced_one_and_costs_little_more() {
    for record in RECORDS {
        let (game, unlimited) = (game(record), Budget::default());
        let mut whole = Engines::new(*game.rules(), Settings::default());
        let (proof, pauses) = count_pauses(whole.solve(&game, Precision::Strong, &unlimited));
        assert_eq!((proof.is_some(), pauses), (true, 0), "{record}");

        let mut engines = sliced(&game, 64 << 20, 5.0);
        let (sliced_proof, pauses) =
            count_pauses(engines.solve(&game, Precision::Strong, &unlimited));
        assert_eq!(sliced_proof, proof, "{record}");
        assert!(
            pauses > 1 && engines.nodes() < 2 * whole.nodes(),
            "{record}"
        );
    }
}

#[test]
fn a_sliced_gomoku_search_visits_the_same_nodes_as_an_unsliced_one() {
    let (game, budget) = (
        game("gomoku/d4e6f3g5c7"),
        Budget::default().with_nodes(50_000),
    );
    let whole = block_on(Engines::new(*game.rules(), Settings::default()).analyse(&game, &budget));
    let (analysis, pauses) = count_pauses(sliced(&game, 64 << 20, 5.0).analyse(&game, &budget));
    assert_eq!(analysis, whole);
    assert!(pauses >= 15, "{pauses}");
}

#[test]
fn a_search_ends_even_if_its_table_keeps_nothing_between_slices() {
    for record in ["5x4-4-exact", "3x3-3-misere", "5x4-4-gravity/3333"] {
        let (game, unlimited) = (game(record), Budget::default());
        let mut engines = sliced(&game, 0, 0.0);
        let (proof, pauses) = count_pauses(engines.solve(&game, Precision::Strong, &unlimited));
        assert_eq!(proof, inarow::engine::solve(&game, &unlimited), "{record}");
        assert!(pauses > 1, "{record}");
    }
}

#[test]
fn a_search_that_is_dropped_at_any_pause_leaves_the_engines_sound() {
    for record in RECORDS {
        let (game, unlimited) = (game(record), Budget::default());
        let mut engines = sliced(&game, 1 << 20, 1.0);
        for slices in 1..12 {
            let mut search = pin!(engines.best_move(&game, 0, &unlimited));
            (0..slices).any(|_| run_slice(search.as_mut()).is_ready());
        }
        let proof = block_on(engines.solve(&game, Precision::Strong, &unlimited));
        assert_eq!(proof, inarow::engine::solve(&game, &unlimited), "{record}");
    }
}

#[test]
fn a_deadline_holds_across_pauses() {
    for record in [
        "gomoku/d4e6f3g5c7",
        "triple-t",
        "9x7-4-gravity",
        "9x9-4-misere",
    ] {
        let game = game(record);
        let mut engines = sliced(&game, 1 << 20, 20.0);
        let start = ticking_clock();
        let budget = Budget::default().with_aim(ticking_clock, 200.0);
        let (analysis, pauses) = count_pauses(engines.analyse(&game, &budget));
        assert!(game.landing(analysis.unwrap().best).is_ok());
        assert!((7..=14).contains(&pauses), "{record}: {pauses} pauses");
        assert!(
            (200.0..220.0).contains(&(ticking_clock() - start)),
            "{record}"
        );
    }
}

#[test]
fn the_levels_below_best_never_pause() {
    for record in ["gomoku/h8i9", "connect-four/44", "4x4-4-misere"] {
        let (game, unlimited) = (game(record), Budget::default());
        let mut whole = Engines::new(*game.rules(), Settings::default());
        let mut engines = sliced(&game, 1 << 20, 1.0);
        for &level in &Level::ALL[..4] {
            let cell = block_on(whole.choose(&game, level, 4, stopped_clock, &unlimited));
            let search = engines.choose(&game, level, 4, stopped_clock, &unlimited);
            assert_eq!(count_pauses(search), (cell, 0), "{level:?} in {record}");
        }
    }
}
