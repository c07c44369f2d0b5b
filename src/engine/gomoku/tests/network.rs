//! The network at every width of vector, against its definition in plain arithmetic.

use fastrand::Rng;
use fearless_simd::dispatch;

use super::super::lines::swapped_features;
use super::super::network::Network;
use super::super::network::weights::{LANES, Layer, WIDTH, Weights};
use super::super::points::Point;
use super::super::position::Position;
use super::super::rule;
use crate::Rules;
use crate::engine::vector::every_simd_level;

const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

fn layer<const IN: usize, const OUT: usize>(
    layer: &Layer<i16, IN, OUT>,
    inputs: &[i64],
) -> Vec<i64> {
    let output = |output: usize| {
        let terms = (0..IN).map(|input| inputs[input] * i64::from(layer.rows[input][output]));
        terms.sum::<i64>() + 256 * i64::from(layer.biases[output])
    };
    (0..OUT).map(output).collect()
}

fn units(sums: Vec<i64>) -> Vec<i64> {
    sums.iter()
        .map(|sum| (sum >> 10).clamp(0, 32_767))
        .collect()
}

/// The value, and the two parts of each empty point's priority, with nothing kept from before.
fn slow(weights: &Weights, position: &Position, rows: usize) -> (i32, Vec<[i32; 2]>) {
    let (swapped, cols) = (swapped_features(), position.cols());
    let activation = |point: Point, direction: usize, lane: usize| {
        let features = position.state(point).features;
        if !position.empty().contains(point) || features.iter().all(|&feature| feature < 16) {
            return 0;
        }
        let number = |feature: u16, part: usize| {
            let seen = [feature, swapped[usize::from(feature)]][position.side() ^ (lane / WIDTH)];
            i64::from(weights.lines[usize::from(seen) - 1][part][lane % WIDTH])
        };
        let shared: i64 = features.iter().map(|&feature| number(feature, 0)).sum();
        (shared + number(features[direction], 1)).clamp(0, 255)
    };
    // An activation, and the sum of its neighbours'.
    let pair = |point: Point, direction: usize, lane: usize| {
        let (across, down) = DIRECTIONS[direction];
        let neighbour = |distance: isize| {
            let col = (point % cols).checked_add_signed(across * distance)?;
            let row = (point / cols).checked_add_signed(down * distance)?;
            (col < cols && row < rows).then(|| activation(row * cols + col, direction, lane))
        };
        let sum: i64 = [-2, -1, 1, 2].into_iter().filter_map(neighbour).sum();
        (activation(point, direction, lane), sum)
    };
    let pairs =
        |point| (0..4 * LANES).map(move |at| (at % LANES, pair(point, at / LANES, at % LANES)));

    let mut totals = [0; 2 * LANES];
    for (lane, (own, neighbours)) in position.empty().iter().flat_map(pairs) {
        totals[lane] += own;
        totals[LANES + lane] += own * neighbours;
    }
    let scaled = |(input, total): (usize, i64)| (total >> [3, 9][input / LANES]).min(32_767);
    let totals: Vec<_> = totals.into_iter().enumerate().map(scaled).collect();
    let head = weights.head(position.side());
    let hidden = units(layer(&head.hidden, &totals));
    let value = layer(&head.value, &units(layer(&head.value_hidden, &hidden)))[0];

    let policy: Vec<_> = layer(&head.policy, &hidden)
        .iter()
        .map(|sum| sum >> 10)
        .collect();
    let priority = |point| {
        let mut parts = [0; 2];
        for (lane, (own, neighbours)) in pairs(point) {
            let product = (policy[2 * LANES + lane] >> 2).clamp(-127, 127);
            parts[0] += own * policy[lane];
            parts[1] += neighbours * (policy[LANES + lane] + ((own * product) >> 4));
        }
        parts.map(|part| (part >> 6) as i32)
    };
    let score = (value * 200 / (256 * 1024)).clamp(-3000, 3000);
    (
        score as i32,
        position.empty().iter().map(priority).collect(),
    )
}

fn fast(network: &mut Network, position: &Position) -> (i32, Vec<[i32; 2]>) {
    let value = network.evaluate(position);
    dispatch!(network.simd_level, simd => {
        let policy = network.policy(simd, position);
        let priority = |point| [policy.of_point(point), policy.of_neighbours(point)];
        (value, position.empty().iter().map(priority).collect())
    })
}

#[test]
fn every_width_of_vector_gives_the_plain_numbers_after_any_moves_and_undos() {
    let mut rng = Rng::with_seed(6);
    for text in [
        "gomoku",
        "15x15-5-exact",
        "renju",
        "5x5-5",
        "3x26-5-exact",
        "26x26-5",
        "9x7-5",
    ] {
        let rules: Rules = text.parse().unwrap();
        let (weights, grid) = (super::weights(&rules), rules.grid());
        let mut position = Position::new(grid.cols(), grid.rows(), rule(&rules).unwrap());
        let network = |level| {
            let mut network = Network::new(&weights, &position);
            network.simd_level = level;
            network
        };
        let mut networks: Vec<_> = every_simd_level().into_iter().map(network).collect();
        for _ in 0..25 {
            (0..rng.usize(..=position.ply().min(4))).for_each(|_| position.undo());
            for _ in 0..rng.usize(..5 + grid.area() / 20) {
                match rng.usize(..grid.area()) {
                    point if position.empty().contains(point) => position.play(point),
                    _ => position.pass(),
                }
            }
            let expected = slow(&weights, &position, grid.rows());
            for network in &mut networks {
                assert_eq!(
                    fast(network, &position),
                    expected,
                    "{text}, {:?}",
                    network.simd_level
                );
            }
        }
    }
}

#[test]
fn damaged_weights_are_refused() {
    let weights = super::weights(&Rules::GOMOKU);
    let bytes = weights.to_bytes();
    assert_eq!(Weights::from_bytes(&bytes), Some(weights));
    for damaged in [
        &[],
        &bytes[1..],
        &bytes[..bytes.len() - 1],
        &[&bytes[..], &[0]].concat(),
    ] {
        assert_eq!(Weights::from_bytes(damaged), None);
    }
}
