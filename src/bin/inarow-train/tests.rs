//! The trainer, on runs small enough for a test.

use std::fs;

use inarow::internals::training::weights::SCORE_SCALE;

use crate::gradient::{Batch, Parameters};
use crate::record::Record;
use crate::sample::{Sample, Sampler, logistic};
use crate::{Arguments, Command, fit, rng, run, selfplay};

fn first_sample(sampler: &mut Sampler, record: &Record) -> Sample {
    let mut samples = Vec::new();
    sampler.add(record, &mut samples);
    samples.swap_remove(0)
}

#[test]
fn the_trainer_sees_the_value_that_the_engine_does() {
    let weights = fit::random_weights(&mut rng(1, 0));
    let (mut player, mut sampler) = (selfplay::player(&weights, 100), Sampler::new());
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
        assert!((gradient.head.value.last().unwrap() - expected).abs() < 0.002);
    }
}

#[test]
fn the_gradient_equals_the_change_in_the_error() {
    let weights = fit::random_weights(&mut rng(2, 0));
    let mut sampler = Sampler::new();
    let record = selfplay::play(
        &mut [&mut selfplay::player(&weights, 100)],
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
    let mut gradient = batch.gradient(&weights, &samples).head;
    let mut steep = 0;
    for (index, grad) in gradient.numbers().enumerate().step_by(23) {
        let [low, high] = [-0.002, 0.002].map(|step| {
            let mut numbers = Parameters::of(&weights);
            *numbers.head.numbers().nth(index).unwrap() += step;
            batch.errors = Default::default();
            batch.gradient(&numbers.rounded(), &samples);
            batch.errors.policy.0 as f32 * crate::gradient::POLICY_SHARE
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

#[test]
fn an_interrupted_run_ends_with_the_same_weights() {
    let root = std::env::temp_dir().join(format!("inarow-train-{}", std::process::id()));
    let learn = |name| {
        let command = Command::Learn {
            folder: root.join(name),
            rounds: 2,
            games: 12,
            nodes: 50,
            window: 2,
        };
        run(Arguments { command, seed: 9 }).unwrap();
        fs::read(root.join(name).join("002.weights")).unwrap()
    };
    let whole = learn("run");
    let games = fs::read(root.join("run/002.games")).unwrap();
    for kept in [games.len() / 3, games.len() / 2, games.len() - 1] {
        fs::remove_file(root.join("run/002.weights")).unwrap();
        fs::write(root.join("run/002.games"), &games[..kept]).unwrap();
        assert!(learn("run") == whole, "cut at byte {kept}");
    }
    fs::remove_dir_all(root).unwrap();
}
