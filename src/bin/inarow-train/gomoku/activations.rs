//! The part of the network that works on the board, forward and backward, in floating point.

use fearless_simd::Simd;
use inarow::internals::training::gomoku::places::{PLACES, REACH, STEPS};
use inarow::internals::training::gomoku::swapped_features;
use inarow::internals::training::gomoku::weights::{
    Embedding, LANES, LINE_SCALE, MAX_ACTIVATION, PRODUCT_DIVISOR, SUM_DIVISOR, TOTALS, WIDTH,
};

use super::lanes::{Lanes, Loaded};
use super::parameters::rounded_line;
use super::sample::PointInput;

const CLIP: f32 = MAX_ACTIVATION as f32 / LINE_SCALE as f32;
const SUM_SCALE: f32 = 1.0 / SUM_DIVISOR as f32;
const PRODUCT_SCALE: f32 = 1.0 / PRODUCT_DIVISOR as f32;

/// The weights by which a point is rated as a move, or their gradient.
#[derive(Clone, Copy)]
pub struct Policy<S: Simd> {
    pub own: Loaded<S>,
    pub neighbours: Loaded<S>,
    pub products: Loaded<S>,
}

pub struct Activations {
    swapped: Vec<u16>,
    /// Both views of each feature's embedding, and their gradients.
    embeddings: Vec<[Lanes; 2]>,
    embedding_grads: Vec<[Lanes; 2]>,
    /// By place and direction. They are zero between one sample and the next.
    activations: Vec<[Lanes; 4]>,
    /// The same for the gradient that the policy gives them.
    activation_grads: Vec<[Lanes; 4]>,
    /// By place and direction, the sum of the neighbours' activations.
    neighbours: Vec<[Lanes; 4]>,
}

impl Activations {
    pub fn new() -> Self {
        let swapped = swapped_features();
        let embeddings = vec![[Lanes::default(); 2]; swapped.len()];
        let embedding_grads = embeddings.clone();
        let by_place = vec![[Lanes::default(); 4]; PLACES];
        Self {
            swapped,
            embeddings,
            embedding_grads,
            activations: by_place.clone(),
            activation_grads: by_place.clone(),
            neighbours: by_place,
        }
    }

    /// Starts a batch. Rounding the embeddings lets the fit make up for it.
    #[inline(always)]
    pub fn begin(&mut self, lines: &[Embedding<f32>]) {
        for (feature, parts) in self.embeddings.iter_mut().enumerate().skip(1) {
            for (view, feature) in [feature, self.swapped[feature].into()]
                .into_iter()
                .enumerate()
            {
                for (lanes, line) in parts.iter_mut().zip(&lines[feature - 1]) {
                    for (lane, &number) in lanes.0[view * WIDTH..].iter_mut().zip(line) {
                        *lane = rounded_line(number);
                    }
                }
            }
        }
        self.embedding_grads.fill([Lanes::default(); 2]);
    }

    /// Adds the batch's gradient to `grads`.
    #[inline(always)]
    pub fn finish(&self, grads: &mut [Embedding<f32>]) {
        for (feature, parts) in self.embedding_grads.iter().enumerate().skip(1) {
            for (view, feature) in [feature, self.swapped[feature].into()]
                .into_iter()
                .enumerate()
            {
                for (lanes, line) in parts.iter().zip(&mut grads[feature - 1]) {
                    for (lane, grad) in lanes.0[view * WIDTH..].iter().zip(line) {
                        *grad += lane;
                    }
                }
            }
        }
    }

    /// Activates a sample's points, and returns the head's inputs.
    #[inline(always)]
    pub fn forward<S: Simd>(&mut self, simd: S, points: &[PointInput]) -> [f32; TOTALS] {
        let zero = Loaded::splat(simd, 0.0);
        let (mut sums, mut products) = (zero, zero);
        for point in points {
            let rows = point
                .features
                .map(|feature| &self.embeddings[usize::from(feature)]);
            let (mut shared, mut sum) = (zero, zero);
            for row in rows {
                shared += row[0].load(simd);
            }
            for (activation, row) in self.activations[point.place()].iter_mut().zip(rows) {
                let active = (shared + row[1].load(simd)).clamp(0.0, CLIP);
                activation.store(active);
                sum += active;
            }
            sums += sum;
            self.activation_grads[point.place()] = [Lanes::default(); 4];
        }
        for point in points {
            let (place, mut product) = (point.place(), zero);
            for (direction, step) in STEPS.into_iter().enumerate() {
                let mut sum = zero;
                for distance in 1..REACH + 1 {
                    sum += self.activations[place - distance * step][direction].load(simd)
                        + self.activations[place + distance * step][direction].load(simd);
                }
                self.neighbours[place][direction].store(sum);
                product = sum.mul_add(self.activations[place][direction].load(simd), product);
            }
            products += product;
        }
        // Each pair of neighbours has been counted from both of its ends.
        let halves = [
            (sums * SUM_SCALE).to_array(),
            (products * (PRODUCT_SCALE / 2.0)).to_array(),
        ];
        std::array::from_fn(|input| halves[input / LANES][input % LANES])
    }

    /// The part of a move's logit that comes from its own lines, and the part from its neighbours.
    #[inline(always)]
    pub fn logit<S: Simd>(&self, simd: S, place: usize, policy: &Policy<S>) -> [f32; 2] {
        let (mut own, mut others) = (Loaded::splat(simd, 0.0), Loaded::splat(simd, 0.0));
        for (active, neighbours) in self.activations[place].iter().zip(&self.neighbours[place]) {
            own += active.load(simd);
            let weights = policy
                .products
                .mul_add(active.load(simd), policy.neighbours);
            others = weights.mul_add(neighbours.load(simd), others);
        }
        [(own * policy.own).sum(), others.sum()]
    }

    /// Passes back the gradients of the two parts of a [`Self::logit`].
    #[inline(always)]
    pub fn backward_logit<S: Simd>(
        &mut self,
        simd: S,
        place: usize,
        [own, others]: [f32; 2],
        policy: &Policy<S>,
        grads: &mut Policy<S>,
    ) {
        for (direction, step) in STEPS.into_iter().enumerate() {
            let active = self.activations[place][direction].load(simd);
            let neighbours = self.neighbours[place][direction].load(simd) * others;
            grads.own += active * own;
            grads.neighbours += neighbours;
            grads.products += neighbours * active;
            let to_own = policy.products.mul_add(neighbours, policy.own * own);
            self.activation_grads[place][direction].add(to_own);
            let to_neighbours = policy.products.mul_add(active, policy.neighbours) * others;
            for distance in 1..REACH + 1 {
                self.activation_grads[place - distance * step][direction].add(to_neighbours);
                self.activation_grads[place + distance * step][direction].add(to_neighbours);
            }
        }
    }

    /// Passes the gradient of the head's inputs, and that of the logits, back to the embeddings.
    #[inline(always)]
    pub fn backward<S: Simd>(&mut self, simd: S, points: &[PointInput], grad: &[f32; TOTALS]) {
        let halves = grad.as_chunks().0;
        let sum_grad = Loaded::of(simd, &halves[0]) * SUM_SCALE;
        let product_grad = Loaded::of(simd, &halves[1]) * PRODUCT_SCALE;
        for point in points {
            let (place, mut shared) = (point.place(), Loaded::splat(simd, 0.0));
            for (direction, feature) in point.features.into_iter().enumerate() {
                let direct = sum_grad + self.activation_grads[place][direction].load(simd);
                let grad =
                    product_grad.mul_add(self.neighbours[place][direction].load(simd), direct);
                let active = std::mem::take(&mut self.activations[place][direction]);
                let grad = grad.through_clamp(active.load(simd), 0.0, CLIP);
                self.embedding_grads[usize::from(feature)][1].add(grad);
                shared += grad;
            }
            for feature in point.features {
                self.embedding_grads[usize::from(feature)][0].add(shared);
            }
        }
    }
}
