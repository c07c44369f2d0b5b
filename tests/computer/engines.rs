//! What `Engines` offers for every game, whichever engine answers.

use std::sync::atomic::{AtomicBool, Ordering};

use inarow::engine::{Budget, Value, solve};
use inarow::internals::{Data, DataError, Engines, Precision, Purpose, Settings, block_on};
use inarow::{Board, Cell, Game, Mark, Outcome, Rules, WinningStrategy};

use crate::{game, rules};

fn engines(game: &Game) -> Engines {
    Engines::new(*game.rules(), Settings::default())
}

/// No limit is given, so only the flag can end these searches.
#[test]
fn every_engine_reports_as_it_goes_and_stops_when_told() {
    static STOP: AtomicBool = AtomicBool::new(false);
    for (record, wanted) in [
        ("gomoku/d4e6f3g5c7", 4),
        ("9x9-6", 4),
        ("connect-four", 1),
        ("9x9-4-misere", 3),
    ] {
        STOP.store(false, Ordering::Relaxed);
        let (game, mut nodes) = (game(record), Vec::new());
        let (mut engines, budget) = (engines(&game), Budget::default().with_stop(&STOP));
        let search = engines.analyse_with_progress(&game, &budget, |analysis| {
            assert_eq!(game.landing(analysis.line[0]), Ok(analysis.best));
            nodes.push(analysis.nodes);
            STOP.store(nodes.len() >= wanted, Ordering::Relaxed);
        });
        let analysis = block_on(search).unwrap();
        assert!(
            nodes.len() >= wanted && nodes.is_sorted(),
            "{record}: {nodes:?}"
        );
        assert!(analysis.nodes < nodes[wanted - 1] + 2000, "{record}");
    }
}

#[test]
fn every_engine_keeps_its_table_for_the_next_question() {
    for record in [
        "5x5-4",
        "connect-four/444441555",
        "gomoku/j7c6d5e8d7d8f8e9e7g9f10c7f9f7c8f11h5i6j5i5i4k6h6e6d6j3h4b6",
        "4x3-3-misere",
    ] {
        let game = game(record);
        let mut engines = engines(&game);
        let [first, both] = [(); 2].map(|()| {
            block_on(engines.solve(&game, Precision::Strong, &Budget::default())).unwrap();
            engines.nodes()
        });
        assert!(
            both - first < first / 2,
            "{record}: {first}, then {}",
            both - first
        );
    }
}

#[test]
fn data_that_is_not_the_needed_file_is_refused() {
    let [book, weights, renju, ultimate] = [
        "connect-four.book",
        "gomoku.weights",
        "renju.weights",
        "ultimate.weights",
    ];
    for (rules, data, other) in [
        (Rules::CONNECT_FOUR, book, weights),
        (rules("9x9-5-exact"), weights, book),
        (Rules::RENJU, renju, ultimate),
        (Rules::ULTIMATE, ultimate, renju),
    ] {
        let [right, wrong] =
            &[data, other].map(|name| std::fs::read(format!("assets/{name}")).unwrap());
        let load = |bytes: &[u8]| Settings::default().with_data(&rules, bytes.to_vec()).err();
        assert_eq!(
            (Data::needed_for(&rules).map(Data::name), load(right)),
            (Some(data), None)
        );
        for bytes in [wrong, &right[..1000], b"<!doctype html>", b""] {
            assert_eq!(load(bytes), Some(DataError(data)));
        }
    }
    for text in [
        "tic-tac-toe",
        "6x5-4-gravity",
        "connect-four-misere",
        "gomoku-misere",
    ] {
        assert_eq!(
            Data::needed_for(&rules(text)).map(Data::name),
            None,
            "{text}"
        );
    }
}

#[test]
fn moves_are_ranked_and_explained_only_as_far_as_an_engine_knows() {
    let line_game = game("5x5-4/a1e5b1e3c1");
    let block = line_game.read_move("d1").unwrap();
    assert_eq!(engines(&line_game).ranked_moves(&line_game)[0], block);
    assert_eq!(
        engines(&line_game).purpose(&line_game, block),
        Some(Purpose::Hinder(Mark::X))
    );

    let misere = game("5x5-4-misere/a1e5b1e3c1");
    let (mut engines, centre) = (engines(&misere), Cell::new(12));
    let ranked = engines.ranked_moves(&misere);
    assert_eq!((ranked[0], ranked.len()), (centre, 20));
    assert_eq!(
        (
            engines.purpose(&misere, block),
            engines.describe(&misere, block)
        ),
        (None, None)
    );
}

/// Whoever takes this cell wins.
#[derive(Clone)]
struct Takes(usize);

impl WinningStrategy for Takes {
    fn placed(&mut self, _: &Board, cell: Cell, winner: Mark) -> Option<Outcome> {
        let runs = Vec::new();
        (cell.index() == self.0).then_some(Outcome::Won { winner, runs })
    }

    fn is_positional(&self) -> bool {
        true
    }
}

#[test]
fn with_three_players_plain_search_finds_the_win_but_proves_nothing() {
    let game = Game::with_strategy(rules("3x3-3-3p"), Takes(5));
    let analysis = block_on(engines(&game).analyse(&game, &Budget::default())).unwrap();
    assert_eq!(
        (analysis.best, analysis.value),
        (Cell::new(5), Value::Estimate(1000))
    );
    assert_eq!(solve(&game, &Budget::default()), None);
}

#[test]
fn two_games_of_your_own_under_one_set_of_rules_share_no_results() {
    let (rules, unlimited) = (rules("3x3-3-gravity"), Budget::default());
    let mut used = Engines::new(rules, Settings::default());
    for cell in 0..9 {
        let game = Game::with_strategy(rules, Takes(cell));
        let value = block_on(used.solve(&game, Precision::Strong, &unlimited));
        assert_eq!(value, solve(&game, &unlimited), "cell {cell}");
    }
}
