//! A fully connected layer in 16-bit integers, laid out for vectors.

use fearless_simd::prelude::*;

use super::weights::{UNIT_SCALE, WEIGHT_SCALE};
use crate::engine::vector::Vector;

/// The weights of two inputs, side by side for each of 32 outputs.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PairWeights([i16; 64]);

pub struct Dense {
    /// For each vector of outputs and each vector of inputs.
    weights: Vec<[PairWeights; 16]>,
    biases: Vec<[i32; 32]>,
}

impl Dense {
    /// `weight` is given an input and an output, and `bias` an output. Both counts are multiples
    /// of 32.
    pub fn new(
        [inputs, outputs]: [usize; 2],
        weight: &dyn Fn(usize, usize) -> i16,
        bias: &dyn Fn(usize) -> i16,
    ) -> Self {
        let mut weights = vec![[PairWeights([0; 64]); 16]; inputs / 32 * outputs / 32];
        let mut biases = vec![[0; 32]; outputs / 32];
        for (output, sum) in biases.as_flattened_mut().iter_mut().enumerate() {
            *sum = i32::from(bias(output)) * i32::from(UNIT_SCALE);
            for input in 0..inputs {
                let pair = &mut weights.as_flattened_mut()[(output / 32 * inputs + input) / 2];
                pair.0[output % 32 * 2 + input % 2] = weight(input, output);
            }
        }
        Self { weights, biases }
    }

    /// Sets `outputs`, none of them lower than `least`. So a `least` of 0 makes a ReLU.
    #[inline(never)]
    pub fn apply<S: Simd>(&self, simd: S, inputs: &[Vector], least: i16, outputs: &mut [Vector]) {
        simd.vectorize(
            #[inline(always)]
            || {
                let blocks = self.weights.chunks_exact(inputs.len()).zip(&self.biases);
                for (output, (weights, biases)) in outputs.iter_mut().zip(blocks) {
                    for part in Vector::parts(simd) {
                        let sums = multiply(simd, part, inputs, weights, biases);
                        output.store(simd, part, sums.max(least));
                    }
                }
            },
        );
    }
}

/// One part of a vector of outputs.
#[inline(always)]
fn multiply<S: Simd>(
    simd: S,
    part: usize,
    inputs: &[Vector],
    weights: &[[PairWeights; 16]],
    biases: &[i32; 32],
) -> S::i16s {
    let width = S::i16s::LEN;
    let (low, high) = biases[part * width..][..width].split_at(width / 2);
    let (mut low, mut high) = (
        S::i32s::from_slice(simd, low),
        S::i32s::from_slice(simd, high),
    );
    for (inputs, weights) in inputs.iter().zip(weights) {
        for (&[first, second], weights) in inputs.0.as_chunks().0.iter().zip(weights) {
            let pair = i32::from(first.cast_unsigned()) | i32::from(second) << 16;
            let pair: S::i16s = S::i32s::splat(simd, pair).bitcast();
            let weights = weights.0[2 * part * width..][..2 * width].split_at(width);
            low += S::i16s::from_slice(simd, weights.0).pairwise_dot_product(pair);
            high += S::i16s::from_slice(simd, weights.1).pairwise_dot_product(pair);
        }
    }
    (low >> WEIGHT_SCALE.ilog2()).saturating_narrow(high >> WEIGHT_SCALE.ilog2())
}
