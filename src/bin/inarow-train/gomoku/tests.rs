//! The trainer, on runs small enough for a test.

use fearless_simd::Level;
use inarow::internals::training::SCORE_SCALE;
use inarow::internals::training::gomoku::Rule;
use inarow::internals::training::gomoku::weights::{LINE_SCALE, Weights};

use super::fit;
use super::gradient::{Batch, POLICY_SHARE, SIFTING_SHARE};
use super::parameters::Parameters;
use super::sample::{Sample, Sampler};
use super::selfplay::{self, Limit, Player};
use crate::record::{Board, Record, logistic};
use crate::rng;

fn shipped() -> Weights {
    Weights::from_bytes(include_bytes!("../../../../assets/gomoku.weights")).unwrap()
}

/// One searched move after `opening`, and its sample.
fn one_step(weights: &Weights, board: Board, opening: &[usize], nodes: u64) -> (Record, Sample) {
    let mut player = Player::new(weights, board, Rule::Freestyle, 100);
    player.limit = Limit::Nodes(nodes);
    let record = selfplay::play(
        &mut [&mut player],
        opening,
        opening.len() + 1,
        &mut rng(1, 1),
    );
    let mut samples = Vec::new();
    Sampler::new(Rule::Freestyle).add(&record, &mut samples);
    (record, samples.remove(0))
}

#[test]
fn the_trainer_sees_the_value_that_the_engine_does() {
    for (board, opening) in super::BOARDS.into_iter().zip([
        &[112, 113, 98][..],
        &[0, 17, 33, 48],
        &[21, 22, 36, 52, 8],
        &[100, 130],
        &[14, 28, 29, 44, 43],
        &[399, 378, 357, 337],
    ]) {
        // With no nodes, the score is the network's own.
        let (record, mut sample) = one_step(&shipped(), board, opening, 0);
        (sample.best, sample.result) = (None, Some(0.0));
        let gradient = Batch::new().gradient(&Parameters::of(&shipped()), &[sample]);
        // The gradient of the last bias is the expected result, less the target of nothing.
        let expected = logistic(record.steps[0].score as f32 / SCORE_SCALE);
        let seen = gradient.heads[0].value.biases[0];
        assert!((seen - expected).abs() < 0.015, "{seen} and {expected}");
    }
}

#[test]
fn the_gradient_equals_the_change_in_the_error() {
    let weights = fit::random_weights(&mut rng(2, 0));
    let (_, mut sample) = one_step(&weights, Board::STANDARD, &[112, 113, 98, 127, 96], 100);
    sample.result = Some(0.0);
    let (samples, mut batch) = ([sample], Batch::new());
    let mut gradient = batch.gradient(&Parameters::of(&weights), &samples);
    let line_numbers = gradient.lines.as_flattened().as_flattened().len();
    let mut error_after = |index: usize, step: f32| {
        let mut numbers = Parameters::of(&weights);
        *numbers.all().nth(index).unwrap() += step;
        batch.errors = Default::default();
        batch.gradient(&numbers, &samples);
        let [whole, sifting] = batch.errors.policy.0.map(|error| error as f32);
        let value = -(1.0 - batch.errors.value.0.sqrt() as f32).ln();
        value + POLICY_SHARE * whole + SIFTING_SHARE * sifting
    };
    let middle = error_after(0, 0.0);
    // Embeddings are rounded, so the least step in one is large.
    for (first, last, step, most_summed_miss) in [
        (0, line_numbers, 1.0 / f32::from(LINE_SCALE), 0.2),
        (line_numbers, usize::MAX, 0.002, 0.02),
    ] {
        let grads = gradient
            .all()
            .map(|grad| *grad)
            .enumerate()
            .take(last)
            .skip(first);
        let steep: Vec<_> = grads.filter(|(_, grad)| grad.abs() > 1e-3).collect();
        assert!(
            steep.len() > 200,
            "only {} gradients are large enough to tell",
            steep.len()
        );
        let (mut miss, mut size) = (0.0, 0.0);
        for &(index, grad) in steep.iter().step_by(steep.len() / 100) {
            let [low, high] = [-step, step].map(|step| error_after(index, step));
            // A step may cross the bend of a ReLU, and then the slopes on the two sides differ.
            let [below, above] = [middle - low, high - middle].map(|rise| rise / step);
            let nearest = grad.clamp(below.min(above), below.max(above));
            assert!(
                (grad - nearest).abs() < 1e-4 + 0.05 * grad.abs(),
                "weight {index} has {grad}, between slopes of {below} and {above}"
            );
            miss += (grad - below.midpoint(above)).abs();
            size += grad.abs();
        }
        assert!(miss < most_summed_miss * size, "{miss} of {size}");
    }
}

#[test]
fn the_gradient_is_the_same_at_any_width_of_vector() {
    let samples = [one_step(&shipped(), Board::STANDARD, &[21, 22, 36, 52, 8], 100).1];
    let [narrow, wide] = [Level::baseline(), Level::new()].map(|level| {
        let mut batch = Batch::new();
        batch.simd_level = level;
        let mut gradient = batch.gradient(&Parameters::of(&shipped()), &samples);
        gradient.all().map(|grad| *grad).collect::<Vec<_>>()
    });
    assert!(narrow == wide && wide.iter().any(|&grad| grad != 0.0));
}
