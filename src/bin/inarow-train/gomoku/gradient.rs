//! The network's error on a batch of samples, and its gradient.

use fearless_simd::{Level, Simd, dispatch};
use inarow::internals::training::gomoku::weights::{
    HIDDEN, Head, LANES, LINE_SCALE, Layer, MAX_PRODUCT_WEIGHT, POLICY, VALUE_HIDDEN,
};

use super::activations::{Activations, Policy};
use super::lanes::Loaded;
use super::parameters::Parameters;
use super::sample::{PointInput, Sample};
use crate::record::logistic;

/// How much the choice of move counts, beside the value.
pub const POLICY_SHARE: f32 = 0.06;
/// The same for the choice by a point's own lines alone, by which the search sifts its moves.
pub const SIFTING_SHARE: f32 = 0.012;
/// A move's gradient is left out if it is less than this, which most are.
const NEGLIGIBLE: f32 = 5e-5;
const PRODUCT_CLIP: f32 = MAX_PRODUCT_WEIGHT as f32 / LINE_SCALE as f32;

/// Sums of errors, with the number of samples in each.
#[derive(Clone, Copy, Default)]
pub struct Errors {
    /// The squares of the errors in the expected result.
    pub value: (f64, u32),
    /// The cross-entropy of the move, by the whole policy and by its first part.
    pub policy: ([f64; 2], u32),
}

impl std::fmt::Display for Errors {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let value = (self.value.0 / f64::from(self.value.1)).sqrt();
        let [whole, sifting] = self.policy.0.map(|sum| sum / f64::from(self.policy.1));
        write!(f, "value {value:.4}, move {whole:.3}, sifting {sifting:.3}")
    }
}

/// Adds up the gradient over one batch of samples.
pub struct Batch {
    pub simd_level: Level,
    activations: Activations,
    /// The moves' logits and then their probabilities: by the whole policy, and by its first part.
    moves: [Vec<f32>; 2],
    pub errors: Errors,
}

impl Batch {
    pub fn new() -> Self {
        Self {
            simd_level: Level::new(),
            activations: Activations::new(),
            moves: Default::default(),
            errors: Errors::default(),
        }
    }

    pub fn gradient(&mut self, weights: &Parameters, samples: &[Sample]) -> Parameters {
        let mut gradient = Parameters::zero(weights.heads.len());
        dispatch!(self.simd_level, simd => {
            self.activations.begin(&weights.lines);
            for sample in samples {
                let head = sample.side % weights.heads.len();
                self.learn(simd, sample, &weights.heads[head], &mut gradient.heads[head]);
            }
            self.activations.finish(&mut gradient.lines);
        });
        gradient
    }

    #[inline(always)]
    fn learn(&mut self, simd: impl Simd, sample: &Sample, head: &Head<f32>, grads: &mut Head<f32>) {
        let totals = self.activations.forward(simd, &sample.points);
        let hidden = forward(simd, &head.hidden, &totals).map(relu);
        let mut hidden_grad = [0.0; HIDDEN];

        if let Some(result) = sample.result {
            let units = forward(simd, &head.value_hidden, &hidden).map(relu);
            let weights = head.value.rows.map(|[weight]| weight);
            let sum = (Loaded::of(simd, &units) * Loaded::of(simd, &weights)).sum();
            let error = logistic(sum + head.value.biases[0]) - result;
            self.errors.value.0 += f64::from(error * error);
            self.errors.value.1 += 1;
            grads.value.biases[0] += error;
            let mut grad = [0.0; VALUE_HIDDEN];
            for unit in 0..VALUE_HIDDEN {
                grads.value.rows[unit][0] += error * units[unit];
                grad[unit] = through_relu(error * weights[unit], units[unit]);
            }
            let (layer, grads) = (&head.value_hidden, &mut grads.value_hidden);
            backward(simd, layer, grads, &hidden, &grad, &mut hidden_grad);
        }

        if let Some(best) = sample.best {
            let outputs = forward(simd, &head.policy, &hidden);
            let moves = &sample.points[..sample.candidates];
            let grad = self.learn_move(simd, moves, best, &outputs, head, grads);
            backward(
                simd,
                &head.policy,
                &mut grads.policy,
                &hidden,
                &grad,
                &mut hidden_grad,
            );
        }

        for (grad, unit) in hidden_grad.iter_mut().zip(hidden) {
            *grad = through_relu(*grad, unit);
        }
        let mut grad = totals.map(|_| 0.0);
        backward(
            simd,
            &head.hidden,
            &mut grads.hidden,
            &totals,
            &hidden_grad,
            &mut grad,
        );
        self.activations.backward(simd, &sample.points, &grad);
    }

    /// Returns the gradient of `outputs`, which are the policy layer's.
    #[inline(always)]
    fn learn_move(
        &mut self,
        simd: impl Simd,
        moves: &[PointInput],
        best: usize,
        outputs: &[f32; POLICY],
        head: &Head<f32>,
        head_grads: &mut Head<f32>,
    ) -> [f32; POLICY] {
        let parts = outputs.as_chunks().0;
        let policy = Policy {
            own: Loaded::of(simd, &parts[0]),
            neighbours: Loaded::of(simd, &parts[1]),
            products: Loaded::of(simd, &parts[2]).clamp(-PRODUCT_CLIP, PRODUCT_CLIP),
        };
        self.moves.iter_mut().for_each(Vec::clear);
        for point in moves {
            let [own, others] = self.activations.logit(simd, point.place(), &policy);
            let bonus =
                |back: usize| head.displacements[back][usize::from(point.displacements[back])];
            self.moves[0].push(own + others + bonus(0) + bonus(1));
            self.moves[1].push(own);
        }
        for (moves, error) in self.moves.iter_mut().zip(&mut self.errors.policy.0) {
            *error += f64::from(softmax(moves, best));
        }
        self.errors.policy.1 += 1;

        let zero = Loaded::splat(simd, 0.0);
        let mut grads = Policy {
            own: zero,
            neighbours: zero,
            products: zero,
        };
        for (index, point) in moves.iter().enumerate() {
            let whole = POLICY_SHARE * (self.moves[0][index] - f32::from(index == best));
            let sifting = SIFTING_SHARE * (self.moves[1][index] - f32::from(index == best));
            if whole.abs() + sifting.abs() > NEGLIGIBLE {
                let grad = [whole + sifting, whole];
                (self.activations).backward_logit(simd, point.place(), grad, &policy, &mut grads);
                for (grads, at) in head_grads.displacements.iter_mut().zip(point.displacements) {
                    grads[usize::from(at)] += whole;
                }
            }
        }
        let products = (grads.products).through_clamp(policy.products, -PRODUCT_CLIP, PRODUCT_CLIP);
        let parts = [
            grads.own.to_array(),
            grads.neighbours.to_array(),
            products.to_array(),
        ];
        std::array::from_fn(|output| parts[output / LANES][output % LANES])
    }
}

/// Turns logits into probabilities, and returns the cross-entropy of `best`.
#[inline(always)]
fn softmax(logits: &mut [f32], best: usize) -> f32 {
    /// A move this far behind counts for nothing, which saves most of the exponentials.
    const LEAST: f32 = -9.0;
    let top = (logits.iter()).fold(
        f32::MIN,
        |top, &logit| if logit > top { logit } else { top },
    );
    let (gap, mut sum) = (top - logits[best], 0.0);
    for logit in logits.iter_mut() {
        *logit = if *logit - top > LEAST {
            (*logit - top).exp()
        } else {
            0.0
        };
        sum += *logit;
    }
    logits.iter_mut().for_each(|logit| *logit /= sum);
    gap + sum.ln()
}

fn relu(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

fn through_relu(grad: f32, output: f32) -> f32 {
    if output > 0.0 { grad } else { 0.0 }
}

#[inline(always)]
fn forward<const IN: usize, const OUT: usize>(
    simd: impl Simd,
    layer: &Layer<f32, IN, OUT>,
    inputs: &[f32; IN],
) -> [f32; OUT] {
    let mut outputs = layer.biases;
    for (row, &input) in layer.rows.iter().zip(inputs) {
        add_scaled(simd, &mut outputs, row, input);
    }
    outputs
}

/// Adds a layer's gradient to `grads`, and that of its inputs to `input_grads`. An input of zero
/// has come through a ReLU, so it is skipped.
#[inline(always)]
fn backward<const IN: usize, const OUT: usize>(
    simd: impl Simd,
    layer: &Layer<f32, IN, OUT>,
    grads: &mut Layer<f32, IN, OUT>,
    inputs: &[f32; IN],
    output_grad: &[f32; OUT],
    input_grads: &mut [f32; IN],
) {
    add_scaled(simd, &mut grads.biases, output_grad, 1.0);
    for input in 0..IN {
        if inputs[input] == 0.0 {
            continue;
        }
        add_scaled(simd, &mut grads.rows[input], output_grad, inputs[input]);
        let mut sums = Loaded::splat(simd, 0.0);
        for (weights, grad) in
            (layer.rows[input].as_chunks().0.iter()).zip(output_grad.as_chunks().0)
        {
            sums = Loaded::of(simd, weights).mul_add(Loaded::of(simd, grad), sums);
        }
        input_grads[input] += sums.sum();
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(simd: impl Simd, sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    let factor = Loaded::splat(simd, factor);
    for (sums, terms) in sums.as_chunks_mut().0.iter_mut().zip(terms.as_chunks().0) {
        *sums = Loaded::of(simd, terms)
            .mul_add(factor, Loaded::of(simd, sums))
            .to_array();
    }
}
