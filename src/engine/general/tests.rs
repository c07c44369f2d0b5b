//! The engine's own board against `Game`, and its proofs against plain search.

use fastrand::Rng;

use super::window_counts::POINT;
use super::zobrist::EntryKind;
use super::{General, Position};
use crate::engine::Budget;
use crate::engine::interface::Engine;
use crate::engine::internals::{Precision, block_on};
use crate::engine::plain::Plain;
use crate::{Cell, Game, Rules};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn random(game: &Game, rng: &mut Rng) -> Option<Cell> {
    game.legal_moves().max_by_key(|_| rng.u32(..))
}

#[test]
fn a_position_agrees_with_the_game_and_with_a_fresh_one_after_any_moves_and_undos() {
    let mut rng = Rng::with_seed(1);
    for text in [
        "fifteen",
        "7x5-4",
        "7x7-3-exact",
        "6x7-4-gravity-3p",
        "8x6-3-points",
        "7x7-3-points-gravity-4p",
    ] {
        let (mut game, mut kept) = (Game::new(rules(text)), Position::new(&rules(text)));
        for _ in 0..400 {
            match random(&game, &mut rng).filter(|_| rng.u8(..4) > 0) {
                Some(cell) => _ = game.play(cell),
                None => _ = (game.undo(), game.undo()),
            }
            let mut fresh = Position::new(game.rules());
            fresh.follow(&game);
            kept.follow(&game);
            for position in [&mut fresh, &mut kept] {
                position
                    .counts
                    .nearly_full
                    .iter_mut()
                    .for_each(|ids| ids.sort_unstable());
            }
            assert_eq!(kept.counts, fresh.counts);
            assert_eq!(
                kept.zobrist.key(EntryKind::score(0)).hash,
                fresh.zobrist.key(EntryKind::score(0)).hash
            );
            assert!(kept.open_cells().eq(fresh.open_cells()));
            check_against(&game, &kept);
        }
    }
}

fn check_against(game: &Game, position: &Position) {
    let mover = position.turn();
    assert_eq!(mover, game.turn().index());
    if game.is_over() {
        let scores = game.scores().iter().map(|&score| i32::from(score) * POINT);
        return scores
            .zip(position.counts.totals)
            .for_each(|(score, total)| assert_eq!(score, total));
    }
    assert_eq!(position.open_cells().count(), game.legal_moves().count());
    for cell in position.open_cells() {
        let mut next = game.clone();
        assert_eq!(next.play(Cell::new(cell)), Ok(Cell::new(cell)));
        if position.is_points_game() {
            let gain = next.scores()[mover] - game.scores()[mover];
            assert_eq!(position.points(mover, cell), gain.into());
        } else {
            assert_eq!(
                position.winning_cells(mover).any(|win| win == cell),
                next.winner().is_some()
            );
        }
    }
}

#[test]
fn a_key_joins_exactly_the_symmetries_that_the_rules_have() {
    let key = |record: String| {
        let game = Game::from_record(&record).unwrap();
        let mut position = Position::new(game.rules());
        position.follow(&game);
        position.zobrist.key(EntryKind::score(0)).hash
    };
    for (text, one, other, is_same) in [
        ("4x4-3", "a1b1", "d4d3", true),
        ("4x4-3", "a1b1", "b1a1", false),
        ("5x4-3", "a1b1", "e4d4", true),
        ("5x4-3", "a1b1", "a1a2", false),
        ("4x4-3-gravity", "12", "43", true),
        ("4x4-3-gravity", "12", "11", false),
    ] {
        assert_eq!(
            key(format!("{text}/{one}")) == key(format!("{text}/{other}")),
            is_same,
            "{text}"
        );
    }
}

/// Minimax can't reach positions that are open enough for pairings and far horizons to matter.
#[test]
fn proofs_equal_plain_search_on_open_boards() {
    let mut rng = Rng::with_seed(2);
    for text in ["5x4-4", "5x5-4", "6x4-4-exact", "6x6-5"] {
        let (mut general, mut solved) = (General::new(&rules(text), 1 << 20), 0);
        while solved < 3 {
            let mut game = Game::new(rules(text));
            while game.moves().len() + 12 < game.rules().grid().area()
                && let Some(cell) = random(&game, &mut rng)
            {
                game.play(cell).unwrap();
            }
            if game.is_over() || !general.position(&game).urgent_cells().is_empty() {
                continue;
            }
            let solve = |engine: &mut dyn Engine| {
                block_on(engine.solve(&game, Precision::Strong, Budget::default()))
            };
            assert_eq!(
                solve(&mut general),
                solve(&mut Plain::new(game.rules(), 1 << 20)),
                "{game:?}"
            );
            solved += 1;
        }
    }
}
