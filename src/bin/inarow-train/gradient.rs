//! The network in floating point, and the gradient of its error.

use std::array::from_fn;

use inarow::internals::training::weights::{
    HIDDEN, Head, LANES, LINE_SCALE, SHAPES, TOTAL_SCALE, WIDTH, Weights, views,
};

use crate::sample::{Sample, Spot, logistic};

/// How much the choice of move counts, beside the value.
pub const POLICY_SHARE: f32 = 0.12;

type Lanes = [f32; LANES];

/// One number for each weight: the weights themselves, or their gradient.
#[derive(Clone)]
pub struct Numbers {
    pub lines: Vec<[f32; WIDTH]>,
    pub head: Head,
}

impl Numbers {
    pub fn zero() -> Self {
        Self {
            lines: vec![[0.0; WIDTH]; SHAPES],
            head: Head::ZERO,
        }
    }

    pub fn of(weights: &Weights) -> Self {
        let lines = weights
            .lines
            .iter()
            .map(|line| line.map(|number| f32::from(number) / LINE_SCALE));
        Self {
            lines: lines.collect(),
            head: weights.head.clone(),
        }
    }

    pub fn rounded(&self) -> Weights {
        let lines = self
            .lines
            .iter()
            .map(|line| line.map(|number| (number * LINE_SCALE).round_ties_even() as i16));
        Weights {
            lines: lines.collect(),
            head: self.head.clone(),
        }
    }

    pub fn all(&mut self) -> impl Iterator<Item = &mut f32> {
        self.lines
            .as_flattened_mut()
            .iter_mut()
            .chain(self.head.numbers())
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
    blank: Vec<Spot>,
    /// Both views of each line, and their gradients.
    lines: Vec<Lanes>,
    line_slopes: Vec<Lanes>,
    head: Head,
    head_slopes: Head,
    blank_total: Lanes,
    blank_slope: Lanes,
    /// The positive part of each spot's sum, for the sample in hand.
    active: Vec<Lanes>,
    chances: Vec<f32>,
    pub errors: Errors,
}

impl Batch {
    pub fn new(blank: Vec<Spot>) -> Self {
        let views = views();
        Self {
            lines: vec![[0.0; LANES]; views.len()],
            line_slopes: vec![[0.0; LANES]; views.len()],
            views,
            blank,
            head: Head::ZERO,
            head_slopes: Head::ZERO,
            blank_total: [0.0; LANES],
            blank_slope: [0.0; LANES],
            active: Vec::new(),
            chances: Vec::new(),
            errors: Errors::default(),
        }
    }

    /// The gradient over `samples`. Taking rounded weights lets the fit make up for the rounding.
    pub fn gradient(&mut self, weights: &Weights, samples: &[Sample]) -> Numbers {
        for (lanes, views) in self.lines.iter_mut().zip(&self.views) {
            let views = views.map(|shape| weights.lines[shape]);
            *lanes = from_fn(|lane| f32::from(views.as_flattened()[lane]) / LINE_SCALE);
        }
        self.line_slopes.fill([0.0; LANES]);
        (self.head, self.head_slopes) = (weights.head.clone(), Head::ZERO);
        let blank = self.blank.clone();
        (self.blank_total, self.blank_slope) = (self.activate(&blank), [0.0; LANES]);

        samples.iter().for_each(|sample| self.learn(sample));

        self.activate(&blank);
        for (index, spot) in blank.iter().enumerate() {
            self.spread(index, spot, &self.blank_slope.clone());
        }
        let mut gradient = Numbers {
            head: self.head_slopes.clone(),
            ..Numbers::zero()
        };
        for (slopes, views) in self.line_slopes.iter().zip(&self.views) {
            for (half, &shape) in slopes.as_chunks::<WIDTH>().0.iter().zip(views) {
                add(&mut gradient.lines[shape], half, 1.0);
            }
        }
        gradient
    }

    fn activate(&mut self, spots: &[Spot]) -> Lanes {
        let mut total = [0.0; LANES];
        self.active.clear();
        for spot in spots {
            let [a, b, c, d] = spot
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

    /// Passes the slope of a spot's positive part back to its four lines.
    fn spread(&mut self, index: usize, spot: &Spot, slope: &Lanes) {
        let mut slope = *slope;
        for (slope, &active) in slope.iter_mut().zip(&self.active[index]) {
            *slope = if active > 0.0 { *slope } else { 0.0 };
        }
        for feature in spot.features {
            add(&mut self.line_slopes[usize::from(feature)], &slope, 1.0);
        }
    }

    fn learn(&mut self, sample: &Sample) {
        let total = self.activate(&sample.spots);
        let inputs: Lanes = from_fn(|lane| (total[lane] - self.blank_total[lane]) * TOTAL_SCALE);
        let hidden = self.head.hidden(&inputs);
        let mut hidden_slope = [0.0; HIDDEN];

        if let Some(result) = sample.result {
            let miss = logistic(self.head.value(&hidden)) - result;
            self.errors.value.0 += f64::from(miss * miss);
            self.errors.value.1 += 1;
            for (unit, slope) in hidden_slope.iter_mut().enumerate() {
                *slope = miss * self.head.value[unit];
                self.head_slopes.value[unit] += miss * hidden[unit];
            }
            self.head_slopes.value[HIDDEN] += miss;
        }

        let policy = self.head.policy(&hidden);
        self.chances.clear();
        if let Some(best) = sample.best {
            let slope = self.policy_slope(&sample.spots[..sample.candidates], best, &policy);
            let back = back_through(
                &self.head.policy,
                &mut self.head_slopes.policy,
                &hidden,
                &slope,
            );
            add(&mut hidden_slope, &back, 1.0);
        }

        let hidden_slope = from_fn(|unit| {
            if hidden[unit] > 0.0 {
                hidden_slope[unit]
            } else {
                0.0
            }
        });
        let total_slope = back_through(
            &self.head.hidden,
            &mut self.head_slopes.hidden,
            &inputs,
            &hidden_slope,
        );
        let total_slope = total_slope.map(|slope| slope * TOTAL_SCALE);
        add(&mut self.blank_slope, &total_slope, -1.0);
        for (index, spot) in sample.spots.iter().enumerate() {
            let mut slope = total_slope;
            add(
                &mut slope,
                &policy,
                self.chances.get(index).copied().unwrap_or(0.0),
            );
            self.spread(index, spot, &slope);
        }
    }

    /// The slope of the policy's weights. It leaves that of each move's logit in `chances`.
    fn policy_slope(&mut self, spots: &[Spot], best: usize, policy: &Lanes) -> Lanes {
        let bonus =
            |spot: &Spot, back: usize| self.head.bearings[back][usize::from(spot.bearings[back])];
        let logits = spots.iter().zip(&self.active);
        self.chances.extend(
            logits.map(|(spot, active)| dot(active, policy) + bonus(spot, 0) + bonus(spot, 1)),
        );
        let top = self.chances.iter().copied().fold(f32::MIN, f32::max);
        // The floor keeps clear of subnormal numbers, which are slow.
        self.chances
            .iter_mut()
            .for_each(|logit| *logit = (*logit - top).max(-30.0).exp());
        let sum: f32 = self.chances.iter().sum();
        self.errors.policy.0 -= f64::from((self.chances[best] / sum).ln());
        self.errors.policy.1 += 1;

        let mut slope = [0.0; LANES];
        for (index, (chance, spot)) in self.chances.iter_mut().zip(spots).enumerate() {
            *chance = POLICY_SHARE * (*chance / sum - f32::from(index == best));
            add(&mut slope, &self.active[index], *chance);
            for (slopes, bearing) in self.head_slopes.bearings.iter_mut().zip(spot.bearings) {
                slopes[usize::from(bearing)] += *chance;
            }
        }
        slope
    }
}

/// Adds a layer's gradient to `slopes`, and returns the slope of its inputs.
fn back_through<const IN: usize, const OUT: usize>(
    rows: &[[f32; OUT]],
    slopes: &mut [[f32; OUT]],
    inputs: &[f32; IN],
    output_slope: &[f32; OUT],
) -> [f32; IN] {
    for (row, &input) in slopes.iter_mut().zip(inputs.iter().chain(&[1.0])) {
        add(row, output_slope, input);
    }
    from_fn(|input| dot(&rows[input], output_slope))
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
