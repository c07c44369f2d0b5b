//! The trainer, on runs small enough for a test.

use inarow::internals::training::SCORE_SCALE;
use inarow::internals::training::gomoku::Rule;

use super::gradient::{Batch, Parameters};
use super::sample::{Sample, Sampler};
use super::{fit, selfplay};
use crate::record::{Record, logistic};
use crate::rng;

fn first_sample(sampler: &mut Sampler, record: &Record) -> Sample {
    let mut samples = Vec::new();
    sampler.add(record, &mut samples);
    samples.swap_remove(0)
}

#[test]
fn the_trainer_sees_the_value_that_the_engine_does() {
    let weights = fit::random_weights(&mut rng(1, 0));
    let (mut player, mut sampler) = (
        selfplay::player(&weights, Rule::Freestyle, 100),
        Sampler::new(Rule::Freestyle),
    );
    for opening in [&[112, 113, 98][..], &[0, 17, 33, 48]] {
        // With no nodes, the score is the network's own.
        let record = selfplay::play(
            &mut [&mut player],
            opening,
            opening.len() + 1,
            0,
            &mut rng(1, 1),
        );
        let sample = Sample {
            best: None,
            result: Some(0.0),
            ..first_sample(&mut sampler, &record)
        };
        let gradient = Batch::new(sampler.blank()).gradient(&weights, &[sample]);
        // The gradient of the last bias is the expected result, less the target of nothing.
        let expected = logistic(record.steps[0].score as f32 / SCORE_SCALE);
        assert!((gradient.heads[0].value.last().unwrap() - expected).abs() < 0.002);
    }
}

#[test]
fn the_gradient_equals_the_change_in_the_error() {
    let weights = fit::random_weights(&mut rng(2, 0));
    let mut sampler = Sampler::new(Rule::Freestyle);
    let record = selfplay::play(
        &mut [&mut selfplay::player(&weights, Rule::Freestyle, 100)],
        &[112, 113, 98],
        4,
        100,
        &mut rng(2, 1),
    );
    let samples = [Sample {
        result: None,
        ..first_sample(&mut sampler, &record)
    }];
    let mut batch = Batch::new(sampler.blank());
    let mut gradient = batch.gradient(&weights, &samples).heads.remove(0);
    let mut steep = 0;
    for (index, grad) in gradient.numbers().enumerate().step_by(23) {
        let [low, high] = [-0.002, 0.002].map(|step| {
            let mut numbers = Parameters::of(&weights);
            *numbers.heads[0].numbers().nth(index).unwrap() += step;
            batch.errors = Default::default();
            batch.gradient(&numbers.rounded(), &samples);
            batch.errors.policy.0 as f32 * super::gradient::POLICY_SHARE
        });
        assert!(
            ((high - low) / 0.004 - *grad).abs() < 5e-5,
            "weight {index}"
        );
        steep += u32::from(grad.abs() > 2e-4);
    }
    assert!(
        steep > 5,
        "only {steep} gradients were large enough to tell"
    );
}
