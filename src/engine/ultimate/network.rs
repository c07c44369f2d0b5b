//! The evaluation: an efficiently updatable network (NNUE) with one hidden layer, whose units are
//! clipped and squared. A move changes one small board, and so adds or removes only a few rows.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::position::{Point, Position};
use super::weights::{INPUT_SCALE, OUTPUT_ROWS, OUTPUT_SCALE, WIDTH, Weights, board_row, turn_row};
use crate::engine::bits::bits;
use crate::engine::score::{MAX_ESTIMATE, SCORE_SCALE, Score};
use crate::engine::vector::Vector;

type Row = [Vector; WIDTH / 32];

/// A position, and the sum of its small boards' rows as X and as O sees them.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    sums: [Row; 2],
}

pub struct Network {
    rows: Vec<Row>,
    simd_level: Level,
}

impl Network {
    pub fn new(weights: &Weights) -> Self {
        let row = |row: &[i16; WIDTH]| std::array::from_fn(|v| Vector(row.as_chunks().0[v]));
        Self {
            rows: weights.0.iter().map(row).collect(),
            simd_level: Level::new(),
        }
    }

    pub fn node(&self, position: Position) -> Node {
        let mut node = Node {
            position,
            sums: [[Vector::ZERO; WIDTH / 32]; 2],
        };
        (0..9).for_each(|small| self.update(&mut node, small, 0));
        node
    }

    /// The node after a legal move.
    #[inline(never)]
    pub fn after(&self, node: &Node, point: Point) -> Node {
        let mut next = Node {
            position: node.position.after(point),
            sums: node.sums,
        };
        self.update(&mut next, point / 9, node.position.features(point / 9));
        next
    }

    /// Brings the sums up to date with a small board whose features were `before`.
    #[inline]
    fn update(&self, node: &mut Node, small: usize, before: u64) {
        let now = node.position.features(small);
        dispatch!(self.simd_level, simd => for input in bits(now ^ before) {
            let sign = if now >> input & 1 == 1 { 1 } else { -1 };
            for (side, sums) in node.sums.iter_mut().enumerate() {
                let row = &self.rows[board_row(small, input, side)];
                for (sum, weight) in sums.iter_mut().zip(row) {
                    for part in Vector::parts(simd) {
                        sum.store(simd, part, sum.load(simd, part) + weight.load(simd, part) * sign);
                    }
                }
            }
        });
    }

    /// How well the side to move stands.
    #[inline(never)]
    pub fn evaluate(&self, node: &Node) -> Score {
        const UNIT: i32 = (INPUT_SCALE as i32).pow(2) * OUTPUT_SCALE as i32 / SCORE_SCALE as i32;
        let total = dispatch!(self.simd_level, simd => self.output(simd, node));
        (total / UNIT).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline(always)]
    fn output<S: Simd>(&self, simd: S, node: &Node) -> i32 {
        let (turn, mut total) = (turn_row(&node.position), S::i32s::splat(simd, 0));
        for view in 0..2 {
            let sums = &node.sums[node.position.side() ^ view];
            let (turn, output) = (&self.rows[turn + view], &self.rows[OUTPUT_ROWS + view]);
            for v in 0..WIDTH / 32 {
                for part in Vector::parts(simd) {
                    let sum = sums[v].load(simd, part) + turn[v].load(simd, part);
                    let unit = sum.max(0).min(INPUT_SCALE);
                    total += (unit * output[v].load(simd, part)).pairwise_dot_product(unit);
                }
            }
        }
        total.reduce_sum()
    }
}
