//! The evaluation: an efficiently updatable network (NNUE) with one hidden layer, whose units are
//! clipped and squared. A move changes one small board, and so adds or removes only a few rows.

use wide::{i16x8, i32x4};

use super::position::{Point, Position};
use super::weights::{INPUT_SCALE, OUTPUT_ROWS, OUTPUT_SCALE, WIDTH, Weights, board_row, turn_row};
use crate::engine::bits::bits;
use crate::engine::score::{MAX_ESTIMATE, SCORE_SCALE, Score};

type Row = [i16x8; WIDTH / 8];

/// A position, and the sum of its small boards' rows as X and as O sees them.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    sums: [Row; 2],
}

pub struct Network(Vec<Row>);

impl Network {
    pub fn new(weights: &Weights) -> Self {
        let row =
            |row: &[i16; WIDTH]| std::array::from_fn(|v| i16x8::from_array(row.as_chunks().0[v]));
        Self(weights.0.iter().map(row).collect())
    }

    pub fn node(&self, position: Position) -> Node {
        let mut node = Node {
            position,
            sums: Default::default(),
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
        for input in bits(now ^ before) {
            let sign = i16x8::splat(if now >> input & 1 == 1 { 1 } else { -1 });
            for (side, sums) in node.sums.iter_mut().enumerate() {
                let row = &self.0[board_row(small, input, side)];
                for (sum, &weight) in sums.iter_mut().zip(row) {
                    *sum += weight * sign;
                }
            }
        }
    }

    /// How well the side to move stands.
    #[inline(never)]
    pub fn evaluate(&self, node: &Node) -> Score {
        let (turn, mut total) = (turn_row(&node.position), i32x4::ZERO);
        for view in 0..2 {
            let sums = &node.sums[node.position.side() ^ view];
            let (turn, output) = (&self.0[turn + view], &self.0[OUTPUT_ROWS + view]);
            for v in 0..WIDTH / 8 {
                let unit = (sums[v] + turn[v])
                    .max(i16x8::ZERO)
                    .min(i16x8::splat(INPUT_SCALE));
                total += (unit * output[v]).dot(unit);
            }
        }
        const UNIT: i32 = (INPUT_SCALE as i32).pow(2) * OUTPUT_SCALE as i32 / SCORE_SCALE as i32;
        (total.reduce_add() / UNIT).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}
