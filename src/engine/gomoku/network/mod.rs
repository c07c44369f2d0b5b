//! The evaluation and the move order, from one efficiently updatable network (NNUE).
//!
//! Each empty point has an activation in each direction, from the embeddings of its four lines. So
//! it notices lines that cross. Activations are multiplied by those of their neighbours in their
//! direction, which notices one threat that leads to another. The sums of both over the board feed
//! a hidden layer. That gives the value, and the weights by which each point is rated as a move.
//!
//! All of it is in integers, so every processor gives the same numbers.

mod accumulator;
mod activations;
mod dense;
pub mod displacements;
pub mod places;
pub mod weights;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::lines::Side;
use super::points::Point;
use super::position::Position;
use crate::engine::score::{MAX_ESTIMATE, SCORE_SCALE, Score};
use crate::engine::vector::Vector;
use accumulator::Accumulator;
use activations::{Activations, for_each_direction, neighbours};
use dense::Dense;
use displacements::Displacements;
use places::MARGIN;
use weights::{
    HIDDEN, Head, LANES, LINE_SCALE, MAX_PRODUCT_WEIGHT, POLICY, TOTALS, UNIT_SCALE, VALUE_HIDDEN,
    WEIGHT_SCALE, WIDTH, Weights,
};

/// A move's priority is its log-probability, up to a constant, times this.
pub const PRIORITY_SCALE: i32 = 256;
const PRIORITY_SHIFT: u32 = (UNIT_SCALE as i32 * LINE_SCALE as i32 / PRIORITY_SCALE).ilog2();

/// The head for one side to move, with X's view first in every vector.
struct Layers {
    hidden: Dense,
    value_hidden: Dense,
    value: Vector,
    value_bias: i32,
    policy: Dense,
}

impl Layers {
    fn new(head: &Head<i16>, side: Side) -> Self {
        let viewed = |index: usize| index ^ (side * WIDTH);
        // See `Accumulator::totals`.
        let total = |input: usize| match input.checked_sub(LANES) {
            Some(product) => viewed(LANES + product % 16 * 2 + product / 16),
            None => viewed(input),
        };
        let (hidden, value, policy) = (&head.hidden, &head.value_hidden, &head.policy);
        Self {
            hidden: Dense::new([TOTALS, HIDDEN], &|i, o| hidden.rows[total(i)][o], &|o| {
                hidden.biases[o]
            }),
            value_hidden: Dense::new([HIDDEN, VALUE_HIDDEN], &|i, o| value.rows[i][o], &|o| {
                value.biases[o]
            }),
            value: Vector(head.value.rows.map(|[weight]| weight)),
            value_bias: i32::from(head.value.biases[0]) * i32::from(UNIT_SCALE),
            policy: Dense::new([HIDDEN, POLICY], &|i, o| policy.rows[i][viewed(o)], &|o| {
                policy.biases[viewed(o)]
            }),
        }
    }
}

pub struct Network {
    /// The processor's vectors, which change the speed and nothing else.
    pub simd_level: Level,
    displacements: Displacements,
    accumulator: Accumulator,
    /// For each side to move.
    layers: [Layers; 2],
    /// The key of the position that was last followed.
    key: u64,
    /// What each layer last gave. They are kept here, since WebAssembly is slow to copy them.
    totals: [Vector; 2],
    hidden: [Vector; 2],
    value_hidden: [Vector; 1],
    policy: [Vector; 3],
}

impl Network {
    /// A network for the one board that `position` is on.
    pub fn new(weights: &Weights, position: &Position) -> Self {
        Self {
            simd_level: Level::new(),
            displacements: Displacements::new(weights, position.cols()),
            accumulator: Accumulator::new(weights, position),
            layers: [0, 1].map(|side| Layers::new(weights.head(side), side)),
            key: 0,
            totals: [Vector::ZERO; 2],
            hidden: [Vector::ZERO; 2],
            value_hidden: [Vector::ZERO],
            policy: [Vector::ZERO; 3],
        }
    }

    /// How well the side to move stands.
    pub fn evaluate(&mut self, position: &Position) -> Score {
        const ONE: i64 = UNIT_SCALE as i64 * WEIGHT_SCALE as i64;
        self.follow(position);
        let layers = &self.layers[position.side()];
        let sum = dispatch!(self.simd_level, simd => {
            layers.value_hidden.apply(simd, &self.hidden, 0, &mut self.value_hidden);
            dot(simd, &self.value_hidden[0], &layers.value)
        });
        let score = (i64::from(sum) + i64::from(layers.value_bias)) * SCORE_SCALE as i64 / ONE;
        (score as Score).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Brings the accumulator and the hidden layer up to `position`.
    #[inline(never)]
    pub fn follow(&mut self, position: &Position) {
        if self.key == position.key() {
            return;
        }
        self.key = position.key();
        dispatch!(self.simd_level, simd => {
            self.accumulator.follow(simd, position);
            self.accumulator.totals(&mut self.totals);
            self.layers[position.side()].hidden.apply(simd, &self.totals, 0, &mut self.hidden);
        });
    }

    /// Rates the moves of the position that was last followed.
    #[inline(always)]
    pub fn policy<S: Simd>(&mut self, simd: S, position: &Position) -> Policy<'_, S> {
        let layer = &self.layers[position.side()].policy;
        layer.apply(simd, &self.hidden, i16::MIN, &mut self.policy);
        for weight in &mut self.policy[2].0 {
            let coarse = *weight >> (UNIT_SCALE / LINE_SCALE).ilog2();
            *weight = coarse.clamp(-MAX_PRODUCT_WEIGHT, MAX_PRODUCT_WEIGHT);
        }
        let [own, neighbours, products] = &self.policy;
        Policy {
            simd,
            activations: &self.accumulator.activations,
            displacements: &self.displacements,
            own,
            neighbours,
            products,
        }
    }
}

/// The weights by which one position's moves are rated. A move's priority is the sum of the two
/// parts here, and its bonus from `displacements`.
pub struct Policy<'a, S> {
    simd: S,
    activations: &'a Activations,
    pub displacements: &'a Displacements,
    own: &'a Vector,
    neighbours: &'a Vector,
    /// In units of [`LINE_SCALE`].
    products: &'a Vector,
}

impl<S: Simd> Policy<'_, S> {
    /// The part that comes from the point's own lines. It is cheap, and trained to be a fair guess
    /// of the whole.
    #[inline(always)]
    pub fn of_point(&self, point: Point) -> i32 {
        dot(self.simd, self.activations.sum(point), self.own) >> PRIORITY_SHIFT
    }

    /// The part that comes from its neighbours.
    #[inline(always)]
    pub fn of_neighbours(&self, point: Point) -> i32 {
        const SHIFT: u32 = (LINE_SCALE * LINE_SCALE / UNIT_SCALE).ilog2();
        let (simd, around) = (self.simd, self.activations.around(point));
        let mut sum = S::i32s::splat(simd, 0);
        for part in Vector::parts(simd) {
            let (plain, products) = (
                self.neighbours.load(simd, part),
                self.products.load(simd, part),
            );
            for_each_direction!(direction, {
                let weights =
                    plain + ((products * around[MARGIN][direction].load(simd, part)) >> SHIFT);
                sum += weights.pairwise_dot_product(neighbours(simd, around, direction, part));
            });
        }
        sum.reduce_sum() >> PRIORITY_SHIFT
    }
}

#[inline(always)]
fn dot<S: Simd>(simd: S, first: &Vector, second: &Vector) -> i32 {
    let mut sum = S::i32s::splat(simd, 0);
    for part in Vector::parts(simd) {
        sum += (first.load(simd, part)).pairwise_dot_product(second.load(simd, part));
    }
    sum.reduce_sum()
}
