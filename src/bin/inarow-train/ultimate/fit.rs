//! The network in floating point, and its fit to games.

use std::array::from_fn;

use fastrand::Rng;
use inarow::internals::training::ultimate::{
    INPUT_SCALE, MAX_WEIGHT, OUTPUT_ROWS, OUTPUT_SCALE, Point, Position, ROWS, WIDTH, Weights,
    bits, board_row, turn_row,
};

use super::empty_board;
use crate::adam::Adam;
use crate::record::{Record, held_out, logistic};

const BATCH: usize = 2048;

/// One number for each weight: the weights themselves, or their gradient.
type Parameters = Vec<[f32; WIDTH]>;

/// A position, and the expected result for the side to move, from 0 to 1.
type Sample = (Position, f32);

pub fn random_weights(rng: &mut Rng) -> Weights {
    rounded(
        &(0..ROWS)
            .map(|_| from_fn(|_| (rng.f32() - 0.45) * 0.2))
            .collect(),
    )
}

pub fn fit(start: &Weights, games: &[Record], passes: usize, rate: f32, rng: &mut Rng) -> Weights {
    let (training, held_out) = held_out(games);
    let (mut weights, mut adam) = (unrounded(start), Adam::new(ROWS * WIDTH));
    let (mut gradient, mut seen) = (vec![[0.0; WIDTH]; ROWS], 0.0);
    for pass in 0..passes {
        let mut samples = samples(&training, rng);
        rng.shuffle(&mut samples);
        let (batches, mut squares) = (samples.len().div_ceil(BATCH), 0.0);
        for (index, batch) in samples.chunks(BATCH).enumerate() {
            gradient.fill([0.0; WIDTH]);
            squares += learn(&weights, batch, &mut gradient);
            let done = (pass * batches + index) as f32 / (passes * batches) as f32;
            let numbers = weights.as_flattened_mut();
            adam.step(
                numbers.iter_mut().zip(gradient.as_flattened_mut()),
                rate * (1.0 - done),
            );
            numbers
                .iter_mut()
                .for_each(|number| *number = number.clamp(-MAX_WEIGHT, MAX_WEIGHT));
        }
        seen = (squares / samples.len() as f64).sqrt();
    }
    let kept_back = samples(&held_out, rng);
    let unseen = (learn(&weights, &kept_back, &mut gradient) / kept_back.len() as f64).sqrt();
    let positions: usize = games.iter().map(|game| game.steps.len()).sum();
    eprintln!("{positions} positions; error: {seen:.4}; on games kept back: {unseen:.4}");
    rounded(&weights)
}

/// The searched positions, each game turned or reflected at random.
fn samples(games: &[&Record], rng: &mut Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    for game in games {
        let symmetry = rng.usize(..8);
        let positions = game.moves().scan(empty_board(), |position, point| {
            Some(std::mem::replace(
                position,
                position.after(image(point, symmetry)),
            ))
        });
        samples.extend(positions.skip(game.opening.len()).zip(game.targets()));
    }
    samples
}

/// A point under one of the eight symmetries of the square.
fn image(point: Point, symmetry: usize) -> Point {
    let flip = |at: usize, bit: usize| if symmetry >> bit & 1 == 1 { 2 - at } else { at };
    let place = |place: usize| match (flip(place / 3, 0), flip(place % 3, 1)) {
        (row, col) if symmetry < 4 => 3 * row + col,
        (row, col) => 3 * col + row,
    };
    9 * place(point / 9) + place(point % 9)
}

/// Adds the gradient of the samples' cross-entropy, and returns the sum of their squared errors.
fn learn(weights: &Parameters, samples: &[Sample], gradient: &mut Parameters) -> f64 {
    let (mut squares, mut inputs) = (0.0, [Vec::new(), Vec::new()]);
    for (position, target) in samples {
        let (mut units, mut log_odds) = ([[0.0_f32; WIDTH]; 2], 0.0);
        for (view, (rows, units)) in inputs.iter_mut().zip(&mut units).enumerate() {
            rows.clear();
            rows.push(turn_row(position) + view);
            for small in 0..9 {
                let row = |input| board_row(small, input, position.side() ^ view);
                rows.extend(bits(position.features(small)).map(row));
            }
            rows.iter().for_each(|&row| add(units, &weights[row]));
            *units = units.map(|sum| sum.clamp(0.0, 1.0));
            let terms = units.iter().zip(&weights[OUTPUT_ROWS + view]);
            log_odds += terms
                .map(|(unit, weight)| unit * unit * weight)
                .sum::<f32>();
        }
        let error = logistic(log_odds) - target;
        squares += f64::from(error * error);
        for (view, (rows, units)) in inputs.iter().zip(&units).enumerate() {
            let output = &weights[OUTPUT_ROWS + view];
            add(
                &mut gradient[OUTPUT_ROWS + view],
                &units.map(|unit| error * unit * unit),
            );
            let slope = |unit: f32| if unit < 1.0 { 2.0 * unit } else { 0.0 };
            let grad = from_fn(|unit| error * output[unit] * slope(units[unit]));
            rows.iter().for_each(|&row| add(&mut gradient[row], &grad));
        }
    }
    squares
}

fn add(sums: &mut [f32; WIDTH], terms: &[f32; WIDTH]) {
    sums.iter_mut()
        .zip(terms)
        .for_each(|(sum, term)| *sum += term);
}

fn scale(row: usize) -> f32 {
    f32::from(if row < OUTPUT_ROWS {
        INPUT_SCALE
    } else {
        OUTPUT_SCALE
    })
}

fn rounded(weights: &Parameters) -> Weights {
    let row = |row: usize| weights[row].map(|number| (number * scale(row)).round() as i16);
    Weights((0..ROWS).map(row).collect())
}

fn unrounded(weights: &Weights) -> Parameters {
    let row = |row: usize| weights.0[row].map(|number| f32::from(number) / scale(row));
    (0..ROWS).map(row).collect()
}

#[cfg(test)]
mod tests {
    use inarow::internals::training::SCORE_SCALE;
    use inarow::internals::training::ultimate::Ultimate;

    use super::*;

    #[test]
    fn the_trainer_sees_the_value_that_the_engine_does() {
        let rng = &mut Rng::with_seed(1);
        let weights =
            Weights::from_bytes(include_bytes!("../../../../assets/ultimate.weights")).unwrap();
        let mut position = empty_board();
        for _ in 0..30 {
            // With no nodes, the score is the network's own for the position after the move.
            let (point, score) = Ultimate::new(&weights, 0).think_for(position, 0, rng);
            position = position.after(point);
            let sample = (position, logistic(-score as f32 / SCORE_SCALE));
            let squared = learn(&unrounded(&weights), &[sample], &mut unrounded(&weights));
            assert!(squared.sqrt() < 0.003, "{position:?}");
        }
    }

    #[test]
    fn the_gradient_equals_the_change_in_the_error() {
        let weights = unrounded(&random_weights(&mut Rng::with_seed(2)));
        let sample = [(
            [40, 36, 4, 37]
                .iter()
                .fold(empty_board(), |position, &point| position.after(point)),
            0.0,
        )];
        let mut gradient = vec![[0.0; WIDTH]; ROWS];
        learn(&weights, &sample, &mut gradient);
        let steep =
            (gradient.as_flattened().iter().enumerate()).filter(|(_, grad)| grad.abs() > 0.002);
        assert!(steep.clone().count() > 50);
        for (index, &grad) in steep {
            let [low, high] = [-0.005, 0.005].map(|step| {
                let mut moved = weights.clone();
                moved.as_flattened_mut()[index] += step;
                -(1.0 - learn(&moved, &sample, &mut weights.clone()).sqrt()).ln()
            });
            assert!(
                ((high - low) / 0.01 - f64::from(grad)).abs() < 2e-4,
                "weight {index}"
            );
        }
    }
}
