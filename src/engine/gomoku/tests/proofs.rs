//! Whatever the engine calls a proof, against plain search through `Game`.

use std::collections::HashMap;

use fastrand::Rng;

use super::super::Engine;
use super::{analyse, engine};
use crate::engine::internals::{Precision, block_on};
use crate::engine::{Budget, Value};
use crate::{Board, Cell, Game, Rules};

/// Tries every move and every defence.
#[derive(Default)]
struct PlainSearch(HashMap<(Board, u16), bool>);

impl PlainSearch {
    /// With odd `plies`, whether the side to move wins within them. With even, whether it loses.
    fn is_decided(&mut self, game: &mut Game, plies: u16) -> bool {
        let is_attacker = plies % 2 == 1;
        if game.is_over() || plies == 0 {
            return game.winner().is_some() && !is_attacker;
        }
        let key = (game.board().clone(), plies);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let moves: Vec<Cell> = game.legal_moves().collect();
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
    let mut probe = super::super::Position::new(
        grid.cols(),
        grid.rows(),
        rules.goal() == crate::Goal::ExactLine,
    );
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
            let exact = block_on(engine.solve(&game, Precision::Exact, Budget::default()));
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

/// On the full board plain search is out of reach. So each proof that the engine's own games
/// throw up is put to every reply, and must come out at least two plies shorter.
#[test]
fn a_win_on_the_full_board_survives_every_reply() {
    let mut checked = 0;
    for record in [
        "gomoku/h8h9j10",
        "gomoku/d4e6f3g5c7",
        "15x15-5-exact/h8i9j7",
        "20x20-5/c3d5f4",
    ] {
        let mut game = Game::from_record(record).unwrap();
        let mut engine = engine(game.rules());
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
