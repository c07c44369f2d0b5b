//! The totals of the activations over the board, kept up with a position's moves as they are needed.

use fearless_simd::Simd;

use super::super::lines::NO_LINES;
use super::super::position::Position;
use super::activations::{Activations, Gains};
use super::weights::{LANES, LINE_SCALE, PRODUCT_DIVISOR, SUM_DIVISOR, UNIT_SCALE, Weights};
use crate::engine::vector::Vector;

const LINE: i32 = LINE_SCALE as i32;
const SUM_SHIFT: u32 = (LINE * SUM_DIVISOR / UNIT_SCALE as i32).ilog2();
const PRODUCT_SHIFT: u32 = (LINE * LINE * PRODUCT_DIVISOR / UNIT_SCALE as i32).ilog2();

/// What is kept for each ply that the activations have been brought through.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Ply {
    sums: [i32; LANES],
    /// The products of neighbours: in the even lanes, and then in the odd.
    products: [i32; LANES],
    key: u64,
    /// Where this ply's entries end in the log.
    log_end: usize,
}

pub struct Accumulator {
    pub activations: Activations,
    /// From the empty board on. Those after `ply` mean nothing.
    plies: Vec<Ply>,
    ply: usize,
    /// Each point that a ply has changed, with its features before.
    log: Vec<(u16, [u16; 4])>,
}

impl Accumulator {
    /// An accumulator for the one board that `position` is on.
    pub fn new(weights: &Weights, position: &Position) -> Self {
        let empty_board = Ply {
            key: position.turn(0).key,
            ..Ply::default()
        };
        Self {
            activations: Activations::new(weights, position.cols()),
            plies: vec![empty_board],
            ply: 0,
            log: Vec::new(),
        }
    }

    /// Takes back the plies that `position` does not share, and makes the rest of its own.
    #[inline(always)]
    pub fn follow(&mut self, simd: impl Simd, position: &Position) {
        self.ply = self.ply.min(position.ply());
        while self.plies[self.ply].key != position.turn(self.ply).key {
            self.ply -= 1;
        }
        let log_end = self.plies[self.ply].log_end;
        for &(point, features) in self.log[log_end..].iter().rev() {
            self.activations.set(simd, point.into(), features, None);
        }
        self.log.truncate(log_end);
        if self.plies.len() <= position.ply() {
            self.plies.resize(position.ply() + 1, Ply::default());
        }
        while self.ply < position.ply() {
            self.advance(simd, position);
        }
    }

    /// Sets the first layer's inputs: the sums, and the products of the even lanes and then the odd.
    #[inline(always)]
    pub fn totals(&self, [sums, products]: &mut [Vector; 2]) {
        let ply = &self.plies[self.ply];
        for lane in 0..LANES {
            sums.0[lane] = (ply.sums[lane] >> SUM_SHIFT).min(i16::MAX.into()) as i16;
            products.0[lane] = (ply.products[lane] >> PRODUCT_SHIFT).min(i16::MAX.into()) as i16;
        }
    }

    /// Makes the position's next turn.
    #[inline(always)]
    fn advance(&mut self, simd: impl Simd, position: &Position) {
        self.ply += 1;
        let (turn, mut changes) = (position.turn(self.ply), position.changes(self.ply).iter());
        for change in changes.clone() {
            self.activations.prefetch(change.new_feature);
        }
        let mut gains = Gains {
            sums: Vector::ZERO,
            even_products: [0; 16],
            paired_products: [0; 16],
        };
        let mut next = (turn.point).map(|stone| (stone, position.state(stone).features, NO_LINES));
        while let Some((point, before, after)) = next {
            self.log.push((point as u16, before));
            self.activations.set(simd, point, after, Some(&mut gains));
            next = (changes.next())
                .map(|change| (change.point.into(), change.before.features, change.features));
        }

        let (earlier, later) = self.plies.split_at_mut(self.ply);
        let (before, ply) = (&earlier[self.ply - 1], &mut later[0]);
        for lane in 0..LANES {
            ply.sums[lane] = before.sums[lane].wrapping_add(gains.sums.0[lane].into());
        }
        for pair in 0..16 {
            let (even, both) = (gains.even_products[pair], gains.paired_products[pair]);
            ply.products[pair] = before.products[pair].wrapping_add(even);
            ply.products[16 + pair] =
                before.products[16 + pair].wrapping_add(both.wrapping_sub(even));
        }
        (ply.key, ply.log_end) = (turn.key, self.log.len());
    }
}
