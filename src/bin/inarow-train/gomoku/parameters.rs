//! The network's weights in floating point.

use inarow::internals::training::gomoku::LINE_KINDS;
use inarow::internals::training::gomoku::weights::{
    Embedding, Head, LINE_SCALE, WEIGHT_SCALE, Weights,
};

/// One number for each weight: the weights themselves, or their gradient.
#[derive(Clone)]
pub struct Parameters {
    pub lines: Vec<Embedding<f32>>,
    pub heads: Vec<Head<f32>>,
}

impl Parameters {
    pub fn zero(heads: usize) -> Self {
        Self {
            lines: vec![Embedding::default(); LINE_KINDS],
            heads: vec![Head::zero(); heads],
        }
    }

    pub fn of(weights: &Weights) -> Self {
        let line = |number: i8| f32::from(number) / f32::from(LINE_SCALE);
        let head = |head| converted(head, |number| f32::from(number) / f32::from(WEIGHT_SCALE));
        Self {
            lines: (weights
                .lines
                .iter()
                .map(|parts| parts.map(|part| part.map(line))))
            .collect(),
            heads: weights.heads.iter().map(head).collect(),
        }
    }

    pub fn rounded(&self) -> Weights {
        let line = |number: f32| (rounded_line(number) * f32::from(LINE_SCALE)) as i8;
        let weight = |number: f32| (number * f32::from(WEIGHT_SCALE)).round_ties_even() as i16;
        Weights {
            lines: (self
                .lines
                .iter()
                .map(|parts| parts.map(|part| part.map(line))))
            .collect(),
            heads: (self.heads.iter().map(|head| converted(head, weight))).collect(),
        }
    }

    pub fn all(&mut self) -> impl Iterator<Item = &mut f32> {
        let lines = self.lines.as_flattened_mut().as_flattened_mut();
        (lines.iter_mut()).chain(self.heads.iter_mut().flat_map(Head::numbers))
    }
}

/// The nearest number that an embedding can hold.
#[inline(always)]
pub fn rounded_line(number: f32) -> f32 {
    let steps = (number * f32::from(LINE_SCALE)).round_ties_even();
    steps.clamp(i8::MIN.into(), i8::MAX.into()) / f32::from(LINE_SCALE)
}

fn converted<T: Copy + Default, U: Copy + Default>(
    head: &Head<T>,
    convert: impl Fn(T) -> U,
) -> Head<U> {
    let mut new = Head::zero();
    for (to, from) in new.numbers().zip(head.clone().numbers()) {
        *to = convert(*from);
    }
    new
}
