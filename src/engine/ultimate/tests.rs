//! The bitboards and the network against a fresh look at the game, and proofs against plain search.

use fastrand::Rng;

use super::position::{Position, cell_of};
use super::weights::Weights;
use super::{Ultimate, WEIGHTS};
use crate::engine::interface::Engine;
use crate::engine::internals::{Precision, block_on};
use crate::engine::plain::Plain;
use crate::engine::{Budget, Value};
use crate::{Cell, Game, Rules};

fn weights() -> Weights {
    Weights::from_bytes(WEIGHTS.embedded.unwrap()).unwrap()
}

fn random_move(game: &Game, rng: &mut Rng) -> Option<Cell> {
    game.legal_moves().max_by_key(|_| rng.u32(..))
}

/// A random game with at most this many empty cells in its open boards, unless it ends first.
fn ending(empties: u32, rng: &mut Rng) -> Option<Game> {
    let mut game = Game::new(Rules::ULTIMATE);
    while Position::of(&game).empty_count() > empties {
        game.play(random_move(&game, rng)?).unwrap();
    }
    (!game.is_over()).then_some(game)
}

#[test]
fn the_running_position_and_network_follow_the_rules() {
    let (mut rng, network) = (Rng::with_seed(1), super::Network::new(&weights()));
    for _ in 0..200 {
        let mut game = Game::new(Rules::ULTIMATE);
        let mut node = network.node(Position::of(&game));
        while let Some(cell) = random_move(&game, &mut rng) {
            let mut moves: Vec<_> = node.position.moves().map(cell_of).collect();
            moves.sort();
            assert_eq!(moves, Vec::from_iter(game.legal_moves()));
            let wins = |&cell: &Cell| {
                game.after_move_by(game.turn(), cell)
                    .unwrap()
                    .winner()
                    .is_some()
            };
            assert_eq!(
                node.position.winning_move().is_some(),
                moves.iter().any(wins)
            );

            game.play(cell).unwrap();
            node = network.after(&node, super::point_of(cell));
            assert_eq!(node.position, Position::of(&game));
            assert_eq!(node.position.is_over(), game.is_over());
            assert_eq!(
                network.evaluate(&node),
                network.evaluate(&network.node(node.position))
            );
        }
    }
}

#[test]
fn endgames_have_the_values_that_plain_search_gives() {
    let (mut rng, mut engine) = (Rng::with_seed(2), Ultimate::new(&weights(), 1 << 20));
    let (mut plain, mut results) = (Plain::new(&Rules::ULTIMATE, 0), [0; 3]);
    let mut slowly =
        |game: &Game| block_on(plain.solve(game, Precision::Strong, Budget::default())).unwrap();
    for _ in 0..250 {
        let Some(mut game) = ending(rng.u32(6..16), &mut rng) else {
            continue;
        };
        let (record, expected) = (game.record().unwrap(), slowly(&game));
        results[(expected.rank().signum() + 1) as usize] += 1;

        // A search to a depth may overstate a distance, but what it proves holds.
        let shallow = Budget::default().with_depth(rng.u32(1..8));
        let value = block_on(engine.analyse(&game, shallow, &mut rng, &mut |_| ()))
            .unwrap()
            .value;
        if value.is_proof() {
            assert_eq!(value.rank().signum(), expected.rank().signum(), "{record}");
            assert!(value.plies() >= expected.plies(), "{record}");
        }

        let solved = block_on(engine.solve(&game, Precision::Strong, Budget::default()));
        assert_eq!(solved, Some(expected), "{record}");
        let analysis =
            block_on(engine.analyse(&game, Budget::default(), &mut rng, &mut |_| ())).unwrap();
        assert_eq!(analysis.value, expected, "{record}");
        let mover = game.turn();
        game.play(analysis.best).unwrap();
        let kept = match game.is_over() {
            true => Value::of_last_move(&game, mover),
            false => slowly(&game).one_ply_earlier(),
        };
        assert_eq!(kept, expected, "{record}");
        analysis.line[1..]
            .iter()
            .for_each(|&cell| assert_eq!(game.play(cell), Ok(cell)));
        if expected != Value::Draw {
            assert_eq!(
                game.winner().map(|winner| winner == mover),
                Some(expected.rank() > 0),
                "{record}"
            );
        }
    }
    assert!(results.iter().all(|&count| count >= 20), "{results:?}");
}

#[test]
fn of_the_moves_that_draw_it_plays_the_one_with_most_ways_to_go_wrong() {
    let (mut rng, mut engine) = (Rng::with_seed(4), Ultimate::new(&weights(), 1 << 20));
    let (mut plain, mut choices) = (Plain::new(&Rules::ULTIMATE, 0), 0);
    let mut result = |game: &Game, cell| {
        let next = game.after_move_by(game.turn(), cell).unwrap();
        if next.is_over() {
            return i32::from(next.winner().is_some());
        }
        let value = block_on(plain.solve(&next, Precision::Weak, Budget::default()));
        -value.unwrap().rank().signum()
    };
    for _ in 0..300 {
        let Some(game) = ending(rng.u32(8..13), &mut rng) else {
            continue;
        };
        let analysis =
            block_on(engine.analyse(&game, Budget::default(), &mut rng, &mut |_| ())).unwrap();
        if analysis.value != Value::Draw {
            continue;
        }
        let mut losing_percent = |cell| {
            let next = game.after_move_by(game.turn(), cell).unwrap();
            let results: Vec<_> = next
                .legal_moves()
                .map(|reply| result(&next, reply))
                .collect();
            let losing = results.iter().filter(|&&result| result < 0).count();
            (!results.contains(&1)).then_some(100 * losing / results.len().max(1))
        };
        let shares: Vec<_> = game.legal_moves().filter_map(&mut losing_percent).collect();
        assert_eq!(losing_percent(analysis.best), shares.iter().copied().max());
        choices += usize::from(shares.iter().any(|&share| share != shares[0]));
    }
    assert!(choices >= 10, "only {choices} positions had a choice");
}

/// Further from the end plain search is out of reach, so a search to the end checks each claim.
#[test]
fn a_proof_from_a_search_that_reduces_holds_to_the_end() {
    let (mut rng, mut proofs) = (Rng::with_seed(3), 0);
    let mut engine = Ultimate::new(&weights(), 1 << 20);
    for _ in 0..150 {
        let Some(game) = ending(rng.u32(20..30), &mut rng) else {
            continue;
        };
        let budget = Budget::default().with_depth(14);
        let value = block_on(engine.analyse(&game, budget, &mut rng, &mut |_| ()))
            .unwrap()
            .value;
        if value.plies().is_some() {
            engine.clear();
            let exact =
                block_on(engine.solve(&game, Precision::Strong, Budget::default())).unwrap();
            assert_eq!(
                value.rank().signum(),
                exact.rank().signum(),
                "{:?}",
                game.record()
            );
            assert!(value.plies() >= exact.plies(), "{:?}", game.record());
            proofs += 1;
        }
    }
    assert!(proofs >= 40, "only {proofs} proofs came up");
}

#[test]
fn damaged_weights_are_refused() {
    let bytes = weights().to_bytes();
    assert_eq!(Weights::from_bytes(&bytes), Some(weights()));
    for damaged in [
        &[],
        &bytes[1..],
        &bytes[..bytes.len() - 1],
        &[&bytes[..], &[0]].concat(),
    ] {
        assert_eq!(Weights::from_bytes(damaged), None);
    }
}
