//! Each point's activations in its four directions, from the embeddings of its lines.

use fearless_simd::prelude::*;

use super::super::boxed;
use super::super::lines::{FEATURES, NO_LINES, swapped_features, unless_blank};
use super::super::points::{POINTS, Point};
use super::places::{MARGIN, PLACES, REACH, STEPS, place};
use super::weights::{MAX_ACTIVATION, WIDTH, Weights};
use crate::engine::memory::prefetch;
use crate::engine::vector::Vector;

/// Room for any feature, and a power of two so that a mask can replace the bounds check.
const ROWS: usize = FEATURES.next_power_of_two();

/// Repeats a block for each direction. In a loop, the neighbours' offsets would not be constants.
macro_rules! for_each_direction {
    ($direction:ident, $block:block) => {
        for_each_direction!($direction, $block, 0 1 2 3)
    };
    ($direction:ident, $block:block, $($value:literal)*) => {{
        $(let $direction = $value; $block)*
    }};
}
pub(super) use for_each_direction;

/// By direction, the activations of all the places from a point's first neighbour to its last.
pub type Surroundings = [[Vector; 4]; 2 * MARGIN + 1];

/// The sum of the activations of a point's neighbours, in their direction from it.
#[inline(always)]
pub fn neighbours<S: Simd>(
    simd: S,
    around: &Surroundings,
    direction: usize,
    part: usize,
) -> S::i16s {
    const { assert!(REACH == 2) };
    let step = STEPS[direction];
    around[MARGIN - 2 * step][direction].load(simd, part)
        + around[MARGIN - step][direction].load(simd, part)
        + around[MARGIN + step][direction].load(simd, part)
        + around[MARGIN + 2 * step][direction].load(simd, part)
}

/// What changes of activations add to the totals over the board.
#[repr(align(64))]
pub struct Gains {
    pub sums: Vector,
    /// To the products of neighbours, in each even lane.
    pub even_products: [i32; 16],
    /// The same in each pair of lanes, which is what the processor multiplies at once.
    pub paired_products: [i32; 16],
}

/// Every vector here has X's view and then O's.
pub struct Activations {
    /// For each feature, what it adds in every direction and what it adds in its own.
    embeddings: Box<[[Vector; 2]; ROWS]>,
    /// By point, where its surroundings start.
    starts: Box<[u16; POINTS]>,
    /// By place. They are zero in the margin, under a stone, and where no line holds a stone.
    grid: Box<[[Vector; 4]; PLACES]>,
    /// By point, the sum of its four activations.
    sums: Box<[Vector; POINTS]>,
}

impl Activations {
    /// For an empty board with `cols` columns.
    pub fn new(weights: &Weights, cols: usize) -> Self {
        let mut embeddings = boxed([Vector::ZERO; 2]);
        for (feature, swapped) in swapped_features().into_iter().enumerate() {
            if feature == usize::from(NO_LINES[0]) {
                continue;
            }
            let views = [feature, swapped.into()].map(|feature| &weights.lines[feature - 1]);
            for (part, vector) in embeddings[feature].iter_mut().enumerate() {
                vector.0 =
                    std::array::from_fn(|lane| views[lane / WIDTH][part][lane % WIDTH].into());
            }
        }
        let mut starts = boxed(0);
        for (point, start) in starts.iter_mut().enumerate() {
            *start = (place(point, cols) - MARGIN) as u16;
        }
        Self {
            embeddings,
            starts,
            grid: boxed([Vector::ZERO; 4]),
            sums: boxed(Vector::ZERO),
        }
    }

    #[inline(always)]
    pub fn sum(&self, point: Point) -> &Vector {
        &self.sums[point % POINTS]
    }

    #[inline(always)]
    pub fn around(&self, point: Point) -> &Surroundings {
        let places = self.grid[self.starts[point % POINTS].into()..].first_chunk();
        places.expect("the grid has a margin")
    }

    #[inline(always)]
    pub fn prefetch(&self, feature: u16) {
        (self.embeddings[usize::from(feature) % ROWS].iter()).for_each(prefetch);
    }

    /// Sets a point's activations from its features, and adds to `gains` if there are any. The
    /// products change by just the point's own change times its neighbours.
    #[inline(always)]
    pub fn set<S: Simd>(
        &mut self,
        simd: S,
        point: Point,
        features: [u16; 4],
        mut gains: Option<&mut Gains>,
    ) {
        let [a, b, c, d] = unless_blank(features);
        let row = |feature: u16| &self.embeddings[usize::from(feature) % ROWS];
        let rows = [row(a), row(b), row(c), row(d)];
        let around = self.grid[self.starts[point % POINTS].into()..].first_chunk_mut();
        let around: &mut Surroundings = around.expect("the grid has a margin");
        let point_sum = &mut self.sums[point % POINTS];
        let even_lanes: S::i16s = S::i32s::splat(simd, 0xffff).bitcast();
        for part in Vector::parts(simd) {
            let (mut shared, mut sum) = (S::i16s::splat(simd, 0), S::i16s::splat(simd, 0));
            let (mut even, mut paired) = (S::i32s::splat(simd, 0), S::i32s::splat(simd, 0));
            for_each_direction!(direction, {
                shared += rows[direction][0].load(simd, part);
            });
            for_each_direction!(direction, {
                let new = (shared + rows[direction][1].load(simd, part))
                    .max(0)
                    .min(MAX_ACTIVATION);
                if gains.is_some() {
                    let change = new - around[MARGIN][direction].load(simd, part);
                    let neighbours = neighbours(simd, around, direction, part);
                    even += (change & even_lanes).pairwise_dot_product(neighbours);
                    paired += change.pairwise_dot_product(neighbours);
                }
                around[MARGIN][direction].store(simd, part, new);
                sum += new;
            });
            if let Some(gains) = &mut gains {
                let sums = gains.sums.load(simd, part) + sum - point_sum.load(simd, part);
                gains.sums.store(simd, part, sums);
                add(simd, &mut gains.even_products, part, even);
                add(simd, &mut gains.paired_products, part, paired);
            }
            point_sum.store(simd, part, sum);
        }
    }
}

#[inline(always)]
fn add<S: Simd>(simd: S, totals: &mut [i32; 16], part: usize, terms: S::i32s) {
    let totals = &mut totals[part * S::i32s::LEN..][..S::i32s::LEN];
    (S::i32s::from_slice(simd, totals) + terms).store_slice(totals);
}
