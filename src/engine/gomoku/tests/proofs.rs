//! Whatever the engine calls a proof, against plain search through `Game`.

use std::collections::HashMap;

use fastrand::Rng;

use super::super::proof::ProofSearch;
use super::super::tactics::static_result;
use super::super::{Engine, Position, rule};
use super::{analyse, engine, engine_on};
use crate::engine::internals::{Precision, block_on};
use crate::engine::score::win_in;
use crate::engine::{Budget, Value};
use crate::{Board, Cell, Game, Mark, Rules, Setup};

/// Tries every move and every defence.
#[derive(Default)]
pub struct PlainSearch(HashMap<(Board, Mark, u16), bool>);

impl PlainSearch {
    /// With odd `plies`, whether the side to move wins within them. With even, whether it loses.
    pub fn is_decided(&mut self, game: &mut Game, plies: u16) -> bool {
        let is_attacker = plies % 2 == 1;
        if game.is_over() || plies == 0 {
            return game.winner().is_some() && !is_attacker;
        }
        let key = (game.board().clone(), game.turn(), plies);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        // An attacker gains nothing by a pass, which the defender would answer with another.
        let pass = (game.can_pass() && !is_attacker).then_some(Cell::PASS);
        let moves: Vec<Cell> = game.legal_moves().chain(pass).collect();
        let mut after = |cell: &Cell, plies| {
            game.play(*cell).unwrap();
            let is_decided = self.is_decided(game, plies);
            game.undo();
            is_decided
        };
        let is_decided = if is_attacker {
            [0, plies - 1]
                .into_iter()
                .any(|plies| moves.iter().any(|cell| after(cell, plies)))
        } else {
            moves.iter().all(|cell| after(cell, plies - 1))
        };
        self.0.insert(key, is_decided);
        is_decided
    }
}

/// A game with `empty` points left that no one can win at once, if random play finds one. The
/// points left are close together, so that threats cross.
fn crowded(rules: Rules, empty: usize, rng: &mut Rng) -> Option<Game> {
    let (mut game, grid) = (Game::new(rules), rules.grid());
    let mut probe = Position::new(grid.cols(), grid.rows(), rule(&rules).unwrap());
    let mut cells: Vec<Cell> = grid.cells().collect();
    cells.sort_by_cached_key(|&cell| {
        let (col, row) = grid.locate(cell);
        col.abs_diff(grid.cols() / 2)
            .max(row.abs_diff(grid.rows() / 2))
            + rng.usize(..7)
    });
    while cells.len() > empty {
        let index = cells
            .iter()
            .rposition(|cell| !probe.makes_four(cell.index()))?;
        let cell = cells.remove(index);
        probe.play(game.play(cell).unwrap().index());
    }
    Some(game)
}

#[test]
fn proofs_hold_against_every_defence_and_exact_distances_are_least() {
    let mut rng = Rng::with_seed(2);
    let mut long_proofs = [0; 2];
    for text in ["7x7-5", "7x7-5-exact", "8x7-5", "8x8-5-exact", "6x9-5"] {
        let rules: Rules = text.parse().unwrap();
        let mut engine = engine(&rules);
        for _ in 0..150 {
            let Some(mut game) = crowded(rules, rng.usize(8..15), &mut rng) else {
                continue;
            };
            let mut plain = PlainSearch::default();
            let analysis = analyse(&mut engine, &game, rng.u64(100..5000));
            let (Value::Win(Some(plies)) | Value::Loss(Some(plies))) = analysis.value else {
                continue;
            };
            let record = game.record().unwrap();
            assert_eq!(
                plies % 2 == 1,
                matches!(analysis.value, Value::Win(_)),
                "{record}"
            );
            game.play(analysis.best).unwrap();
            assert!(plain.is_decided(&mut game, plies - 1), "{record}");
            game.undo();

            let least = (2 - plies % 2..=plies)
                .step_by(2)
                .find(|&plies| plain.is_decided(&mut game, plies));
            let exact = block_on(engine.solve(&game, Precision::Strong, Budget::default()));
            let expected = if plies % 2 == 1 {
                Value::Win(least)
            } else {
                Value::Loss(least)
            };
            assert_eq!(exact, Some(expected), "{record}");
            long_proofs[usize::from(plies % 2)] += u32::from(plies > 5);
        }
    }
    assert!(
        long_proofs.iter().all(|&count| count >= 5),
        "{long_proofs:?} are too few"
    );
}

/// A set-up with about `empty` points left, any counts of stones, and either side to move. Most
/// stones avoid making a four, since a position that is decided at once tests little.
fn crowded_set_up(rules: Rules, empty: usize, rng: &mut Rng) -> Option<Game> {
    let (grid, mark) = (rules.grid(), |side: usize| Mark::ALL[side]);
    let mut probe = Position::new(grid.cols(), grid.rows(), rule(&rules).unwrap());
    let mut cells: Vec<Cell> = grid.cells().collect();
    rng.shuffle(&mut cells);
    let (mut pieces, share_of_x) = (Vec::new(), rng.u8(30..=70));
    for cell in cells {
        if probe.side() != usize::from(rng.u8(..100) >= share_of_x) {
            probe.pass();
        }
        if probe.empty_count() > empty && (!probe.makes_four(cell.index()) || rng.u8(..30) == 0) {
            pieces.push((cell, mark(probe.side())));
            probe.play(cell.index());
        }
    }
    let turn = mark(rng.usize(..2));
    Game::from_setup(rules, &Setup { pieces, turn }).ok()
}

#[test]
fn every_distance_equals_plain_search_on_crowded_set_ups() {
    let mut rng = Rng::with_seed(4);
    let (mut distances, mut helped) = ([0; 9], 0);
    for (text, threads) in [
        ("7x7-5", 1),
        ("7x7-5-exact", 1),
        ("8x8-5", 1),
        ("9x7-5-exact", 1),
        ("5x11-5", 1),
        ("8x7-5", 2),
    ] {
        let rules: Rules = text.parse().unwrap();
        let mut engine = engine_on(&rules, threads);
        for _ in 0..1000 {
            let Some(mut game) = crowded_set_up(rules, rng.usize(5..18), &mut rng) else {
                continue;
            };
            // What the threats settle at once is common, so only a sample of it is checked.
            if static_result(&engine.search_of(&game).position).is_some() && rng.u8(..8) > 0 {
                continue;
            }
            let (record, mut plain) = (game.record().unwrap(), PlainSearch::default());
            let longest = if game.legal_moves().count() <= 11 {
                8
            } else {
                5
            };
            let distance = (1..=longest).find(|&plies| plain.is_decided(&mut game, plies));
            distances[usize::from(distance.unwrap_or(0))] += 1;

            let search = engine.search_of(&game);
            search.begin(&Budget::default());
            for limit in 1..=longest {
                let is_decided = block_on(ProofSearch::new(search).is_decided_within(limit.into()));
                let expected =
                    distance.is_some_and(|plies| plies <= limit && plies % 2 == limit % 2);
                assert_eq!(is_decided, expected, "{limit} plies in {record}");
            }

            // The selective search may miss a win or overstate its length, but never the reverse.
            let value = analyse(&mut engine, &game, rng.u64(..1000)).value;
            let (key, helper) = (engine.search.position.key(), engine.search.helpers.first());
            helped += u32::from(helper.is_some_and(|helper| helper.position.key() == key));
            if let Value::Win(Some(plies)) | Value::Loss(Some(plies)) = value {
                assert_eq!(plies % 2 == 1, matches!(value, Value::Win(_)), "{record}");
                match distance {
                    Some(least) => assert!(least <= plies && least % 2 == plies % 2, "{record}"),
                    None => assert!(plies > longest, "{record}"),
                }
            }
        }
    }
    assert!(
        distances[..8].iter().all(|&count| count >= 3),
        "{distances:?}"
    );
    assert!(helped >= 100, "only {helped} searches had a second thread");
}

#[test]
fn a_win_in_five_may_start_with_a_move_that_threatens_no_open_four() {
    for record in [
        // e4 makes two closed threes, and so several points that would make two fours.
        "gomoku/b1 b5 a3 c6 a4 o15 b2 o1 c3 a15 a1 o8 b3 h15 b4 l13 c2 m4",
        // a5 only blocks, but O cannot then stop both open threes.
        "gomoku/x=h8i8j8h12i12j12,o=a1a2a3a4,turn=x",
    ] {
        let game = Game::from_record(record).unwrap();
        let mut engine = engine(game.rules());
        let value = block_on(engine.solve(&game, Precision::Strong, Budget::default()));
        assert_eq!(value, Some(Value::Win(Some(5))), "{record}");
        assert!(
            block_on(ProofSearch::new(engine.search_of(&game)).wins_within(5)),
            "{record}"
        );
    }
}

#[test]
fn a_distance_is_proved_quickly_however_long_the_first_win_was() {
    let record = "gomoku/j7c6d5e8d7d8f8e9e7g9f10c7f9f7c8f11h5i6j5i5i4k6h6e6d6j3h4b6";
    let game = Game::from_record(record).unwrap();
    for plies in [9, 11, 21, 41] {
        let mut engine = engine(game.rules());
        let search = engine.search_of(&game);
        search.begin(&Budget::default().with_nodes(20_000));
        let score = block_on(ProofSearch::new(search).exact_score(win_in(plies)));
        assert_eq!(score, Some(win_in(9)), "from {plies}");
    }
}

/// On the full board plain search is out of reach. So each proof that the engine's own games
/// throw up is put to every reply, and must come out at least two plies shorter.
#[test]
fn a_win_on_the_full_board_survives_every_reply() {
    let mut checked = 0;
    for (record, threads) in [
        ("gomoku/h8h9j10", 1),
        ("gomoku/d4e6f3g5c7", 1),
        ("15x15-5-exact/h8i9j7", 1),
        ("20x20-5/c3d5f4", 1),
        ("gomoku/h8i9j7", 3),
    ] {
        let mut game = Game::from_record(record).unwrap();
        let mut engine = engine_on(game.rules(), threads);
        while !game.is_over() {
            let analysis = analyse(&mut engine, &game, 5000);
            game.play(analysis.best).unwrap();
            let Value::Win(Some(plies @ 3..=13)) = analysis.value else {
                continue;
            };
            for reply in game.legal_moves().collect::<Vec<_>>() {
                game.play(reply).unwrap();
                let is_shorter = |nodes| matches!(analyse(&mut engine, &game, nodes).value, Value::Win(Some(left)) if left < plies);
                assert!(
                    [300, 200_000].into_iter().any(is_shorter),
                    "{:?}",
                    game.record()
                );
                game.undo();
            }
            checked += 1;
        }
    }
    assert!(checked >= 10, "only {checked} wins came up");
}
