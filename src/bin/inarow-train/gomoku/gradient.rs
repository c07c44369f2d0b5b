//! The network in floating point, and the gradient of its error.

use std::array::from_fn;

use inarow::internals::training::gomoku::weights::{
    HIDDEN, Head, LANES, LINE_KINDS, LINE_SCALE, TOTAL_SCALE, WIDTH, Weights, views,
};

use super::sample::{PointInput, Sample};
use crate::record::logistic;

/// How much the choice of move counts, beside the value.
pub const POLICY_SHARE: f32 = 0.12;

type Lanes = [f32; LANES];

/// One number for each weight: the weights themselves, or their gradient.
#[derive(Clone)]
pub struct Parameters {
    pub lines: Vec<[f32; WIDTH]>,
    pub heads: Vec<Head>,
}

impl Parameters {
    pub fn zero(heads: usize) -> Self {
        Self {
            lines: vec![[0.0; WIDTH]; LINE_KINDS],
            heads: vec![Head::ZERO; heads],
        }
    }

    pub fn of(weights: &Weights) -> Self {
        let lines = weights
            .lines
            .iter()
            .map(|line| line.map(|number| f32::from(number) / LINE_SCALE));
        Self {
            lines: lines.collect(),
            heads: weights.heads.clone(),
        }
    }

    pub fn rounded(&self) -> Weights {
        let lines = self
            .lines
            .iter()
            .map(|line| line.map(|number| (number * LINE_SCALE).round_ties_even() as i16));
        Weights {
            lines: lines.collect(),
            heads: self.heads.clone(),
        }
    }

    pub fn all(&mut self) -> impl Iterator<Item = &mut f32> {
        self.lines
            .as_flattened_mut()
            .iter_mut()
            .chain(self.heads.iter_mut().flat_map(Head::numbers))
    }
}

/// Sums of errors, with the number of samples in each.
#[derive(Clone, Copy, Default)]
pub struct Errors {
    value: (f64, u32),
    pub policy: (f64, u32),
}

impl std::fmt::Display for Errors {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [value, policy] = [self.value, self.policy].map(|(sum, count)| sum / f64::from(count));
        write!(f, "value {:.4}, move {policy:.3}", value.sqrt())
    }
}

/// Adds up the gradient over one batch of samples.
pub struct Batch {
    views: Vec<[usize; 2]>,
    blank: Vec<PointInput>,
    /// Both views of each line, and their gradients.
    lines: Vec<Lanes>,
    line_grads: Vec<Lanes>,
    /// The head that is being learned, and its gradient.
    head: Head,
    head_grads: Head,
    blank_total: Lanes,
    blank_grad: Lanes,
    /// Each point's sum after the ReLU, for the current sample.
    active: Vec<Lanes>,
    probabilities: Vec<f32>,
    pub errors: Errors,
}

impl Batch {
    pub fn new(blank: Vec<PointInput>) -> Self {
        let views = views();
        Self {
            lines: vec![[0.0; LANES]; views.len()],
            line_grads: vec![[0.0; LANES]; views.len()],
            views,
            blank,
            head: Head::ZERO,
            head_grads: Head::ZERO,
            blank_total: [0.0; LANES],
            blank_grad: [0.0; LANES],
            active: Vec::new(),
            probabilities: Vec::new(),
            errors: Errors::default(),
        }
    }

    /// The gradient over `samples`. Taking rounded weights lets the fit make up for the rounding.
    pub fn gradient(&mut self, weights: &Weights, samples: &[Sample]) -> Parameters {
        for (lanes, views) in self.lines.iter_mut().zip(&self.views) {
            let views = views.map(|kind| weights.lines[kind]);
            *lanes = from_fn(|lane| f32::from(views.as_flattened()[lane]) / LINE_SCALE);
        }
        self.line_grads.fill([0.0; LANES]);
        let blank = self.blank.clone();
        (self.blank_total, self.blank_grad) = (self.activate(&blank), [0.0; LANES]);

        let mut gradient = Parameters::zero(weights.heads.len());
        for (side, head) in weights.heads.iter().enumerate() {
            (self.head, self.head_grads) = (head.clone(), Head::ZERO);
            let is_for_head = |sample: &&Sample| sample.side % weights.heads.len() == side;
            samples
                .iter()
                .filter(is_for_head)
                .for_each(|sample| self.learn(sample));
            gradient.heads[side] = self.head_grads.clone();
        }

        self.activate(&blank);
        for (index, point) in blank.iter().enumerate() {
            self.backpropagate_point(index, point, &self.blank_grad.clone());
        }
        for (grads, views) in self.line_grads.iter().zip(&self.views) {
            for (half, &kind) in grads.as_chunks::<WIDTH>().0.iter().zip(views) {
                add(&mut gradient.lines[kind], half, 1.0);
            }
        }
        gradient
    }

    fn activate(&mut self, empty_points: &[PointInput]) -> Lanes {
        let mut total = [0.0; LANES];
        self.active.clear();
        for point in empty_points {
            let [a, b, c, d] = point
                .features
                .map(|feature| &self.lines[usize::from(feature)]);
            let mut active = [0.0; LANES];
            for lane in 0..LANES {
                let sum = a[lane] + b[lane] + c[lane] + d[lane];
                active[lane] = if sum > 0.0 { sum } else { 0.0 };
            }
            add(&mut total, &active, 1.0);
            self.active.push(active);
        }
        total
    }

    /// Passes the gradient of a point's output back through the ReLU to its four lines.
    fn backpropagate_point(&mut self, index: usize, point: &PointInput, grad: &Lanes) {
        let mut grad = *grad;
        for (grad, &active) in grad.iter_mut().zip(&self.active[index]) {
            *grad = if active > 0.0 { *grad } else { 0.0 };
        }
        for feature in point.features {
            add(&mut self.line_grads[usize::from(feature)], &grad, 1.0);
        }
    }

    fn learn(&mut self, sample: &Sample) {
        let total = self.activate(&sample.empty_points);
        let inputs: Lanes = from_fn(|lane| (total[lane] - self.blank_total[lane]) * TOTAL_SCALE);
        let hidden = self.head.hidden(&inputs);
        let mut hidden_grad = [0.0; HIDDEN];

        if let Some(result) = sample.result {
            let error = logistic(self.head.value(&hidden)) - result;
            self.errors.value.0 += f64::from(error * error);
            self.errors.value.1 += 1;
            for (unit, grad) in hidden_grad.iter_mut().enumerate() {
                *grad = error * self.head.value[unit];
                self.head_grads.value[unit] += error * hidden[unit];
            }
            self.head_grads.value[HIDDEN] += error;
        }

        let policy = self.head.policy(&hidden);
        self.probabilities.clear();
        if let Some(best) = sample.best {
            let grad = self.policy_grad(&sample.empty_points[..sample.candidates], best, &policy);
            let back = backpropagate(
                &self.head.policy,
                &mut self.head_grads.policy,
                &hidden,
                &grad,
            );
            add(&mut hidden_grad, &back, 1.0);
        }

        let hidden_grad = from_fn(|unit| {
            if hidden[unit] > 0.0 {
                hidden_grad[unit]
            } else {
                0.0
            }
        });
        let total_grad = backpropagate(
            &self.head.hidden,
            &mut self.head_grads.hidden,
            &inputs,
            &hidden_grad,
        );
        let total_grad = total_grad.map(|grad| grad * TOTAL_SCALE);
        add(&mut self.blank_grad, &total_grad, -1.0);
        for (index, point) in sample.empty_points.iter().enumerate() {
            let mut grad = total_grad;
            add(
                &mut grad,
                &policy,
                self.probabilities.get(index).copied().unwrap_or(0.0),
            );
            self.backpropagate_point(index, point, &grad);
        }
    }

    /// The gradient of the policy's weights. It leaves that of each move's logit in
    /// `probabilities`.
    fn policy_grad(&mut self, empty_points: &[PointInput], best: usize, policy: &Lanes) -> Lanes {
        let bonus = |point: &PointInput, back: usize| {
            self.head.displacements[back][usize::from(point.displacements[back])]
        };
        let logits = empty_points.iter().zip(&self.active);
        self.probabilities.extend(
            logits.map(|(point, active)| dot(active, policy) + bonus(point, 0) + bonus(point, 1)),
        );
        let top = self.probabilities.iter().copied().fold(f32::MIN, f32::max);
        // The floor keeps clear of subnormal numbers, which are slow.
        self.probabilities
            .iter_mut()
            .for_each(|logit| *logit = (*logit - top).max(-30.0).exp());
        let sum: f32 = self.probabilities.iter().sum();
        self.errors.policy.0 -= f64::from((self.probabilities[best] / sum).ln());
        self.errors.policy.1 += 1;

        let mut grad = [0.0; LANES];
        for (index, (probability, point)) in
            self.probabilities.iter_mut().zip(empty_points).enumerate()
        {
            *probability = POLICY_SHARE * (*probability / sum - f32::from(index == best));
            add(&mut grad, &self.active[index], *probability);
            for (grads, displacement) in self
                .head_grads
                .displacements
                .iter_mut()
                .zip(point.displacements)
            {
                grads[usize::from(displacement)] += *probability;
            }
        }
        grad
    }
}

/// Adds a layer's gradient to `grads`, and returns the gradient of its inputs.
fn backpropagate<const IN: usize, const OUT: usize>(
    rows: &[[f32; OUT]],
    grads: &mut [[f32; OUT]],
    inputs: &[f32; IN],
    output_grad: &[f32; OUT],
) -> [f32; IN] {
    for (row, &input) in grads.iter_mut().zip(inputs.iter().chain(&[1.0])) {
        add(row, output_grad, input);
    }
    from_fn(|input| dot(&rows[input], output_grad))
}

#[inline]
fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

#[inline]
fn dot<const N: usize>(first: &[f32; N], second: &[f32; N]) -> f32 {
    let pairs = first
        .as_chunks::<8>()
        .0
        .iter()
        .zip(second.as_chunks::<8>().0);
    let products = pairs
        .map(|(&first, &second)| wide::f32x8::from_array(first) * wide::f32x8::from_array(second));
    products.sum::<wide::f32x8>().to_array().iter().sum()
}
