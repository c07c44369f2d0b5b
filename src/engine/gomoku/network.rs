//! The evaluation and the move order, from one small efficiently updatable network (NNUE).
//!
//! Each empty point adds up the embeddings of its four lines and applies a ReLU, which lets it
//! notice lines that cross. The sum over all points is the accumulator. It feeds one hidden layer,
//! which gives the value, and also the policy: the weights by which each point is rated as a move.
//! A move changes few lines, so the accumulator is updated lazily from the position's log.

use wide::{f32x8, i16x8, i32x4};

use super::lines::FEATURES;
use super::points::{POINTS, Point};
use super::position::Position;
use super::weights::{
    DISPLACEMENTS, HIDDEN, Head, LANES, LINE_SCALE, TOTAL_SCALE, WIDTH, Weights, displacement,
    views,
};
use crate::engine::score::{MAX_ESTIMATE, SCORE_SCALE, Score};

/// A move's priority is its log-probability, up to a constant, times this.
pub const PRIORITY_SCALE: i32 = 256;

const VECTORS: usize = LANES / 8;
const ROWS: usize = FEATURES.next_power_of_two();
/// The fixed point of the policy's weights.
const POLICY_SCALE: i32 = 1024;
/// Points are laid on a grid this wide, so that a difference of two names one displacement.
const GRID: usize = 64;

/// X's view, then O's. Aligned so that an embedding never straddles cache lines needlessly.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes([i16x8; VECTORS]);

pub struct Network {
    lines: Box<[Lanes; ROWS]>,
    /// For each side to move.
    heads: Box<[Head; 2]>,
    /// For each ply, a position's key and its accumulator, less that of the empty board.
    /// Counting from the empty board lets one network serve every board size.
    accumulators: Vec<(u64, Lanes)>,
    /// The last position's key and hidden layer, which the value and the policy share.
    latest: (u64, [f32; HIDDEN]),
    grid: Box<[u16; POINTS]>,
    /// For each side to move, the bonus by displacement from the last move and from the one before.
    displacements: [[Box<[i16; GRID * GRID]>; 2]; 2],
}

impl Network {
    /// A network for the one board that `position` is on.
    pub fn new(weights: &Weights, position: &Position) -> Self {
        let mut lines = super::boxed(Lanes::default());
        for (lanes, views) in lines.iter_mut().zip(views()) {
            let views = views.map(|kind| weights.lines[kind]);
            let vectors = views.as_flattened().as_chunks::<8>().0;
            *lanes = Lanes(std::array::from_fn(|vector| {
                i16x8::from_array(vectors[vector])
            }));
        }
        let mut grid = super::boxed(0);
        for (point, place) in grid.iter_mut().enumerate() {
            *place = (point / position.cols() * GRID + point % position.cols()) as u16;
        }
        let displacement_table = |bonuses: [f32; DISPLACEMENTS]| {
            let mut table = super::boxed(0);
            for (place, bonus) in table.iter_mut().enumerate() {
                let [across, down] = [place % GRID, place / GRID].map(|at| at.abs_diff(GRID / 2));
                *bonus = (bonuses[displacement(across, down)] * PRIORITY_SCALE as f32) as i16;
            }
            table
        };
        Self {
            lines,
            heads: Box::new([0, 1].map(|side| weights.head(side).clone())),
            accumulators: Vec::new(),
            latest: (0, [0.0; HIDDEN]),
            grid,
            displacements: [0, 1]
                .map(|side| weights.head(side).displacements.map(displacement_table)),
        }
    }

    /// How well the side to move stands.
    pub fn evaluate(&mut self, position: &Position) -> Score {
        let hidden = self.hidden(position);
        ((self.heads[position.side()].value(&hidden) * SCORE_SCALE) as Score)
            .clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Gives the priority of any empty point as the next move, but for its [`bonus`](Self::bonus).
    #[inline]
    pub fn policy<'a>(&'a mut self, position: &'a Position) -> impl Fn(Point) -> i32 + 'a {
        let weights = self.policy_weights(position).0;
        let this = &*self;
        move |point| {
            let sums = this.sum(&position.state(point).features);
            let products = (0..VECTORS).map(|v| sums.0[v].max(i16x8::ZERO).dot(weights[v]));
            let product = products
                .fold(i32x4::ZERO, |sum, product| sum + product)
                .reduce_add();
            product >> (POLICY_SCALE * LINE_SCALE as i32 / PRIORITY_SCALE).ilog2()
        }
    }

    /// Kept out of line, or V8 repeats the rounding for every point.
    #[inline(never)]
    fn policy_weights(&mut self, position: &Position) -> Lanes {
        let hidden = self.hidden(position);
        let weights = self.heads[position.side()].policy(&hidden);
        Lanes(std::array::from_fn(|vector| {
            let from = (vector + position.side() * WIDTH / 8) % VECTORS;
            let eight = f32x8::from_array(weights.as_chunks().0[from]);
            i16x8::from_i32x8_saturate((eight * f32x8::splat(POLICY_SCALE as f32)).fast_round_int())
        }))
    }

    /// Gives what a point's priority gains by where it lies from the last two moves.
    pub fn bonus<'a>(&'a self, position: &Position) -> impl Fn(Point) -> i32 + 'a {
        let origins = position
            .recent()
            .map(|recent| recent.map(|point| self.grid[point]));
        let displacements = &self.displacements[position.side()];
        move |point| {
            let place = usize::from(self.grid[point % POINTS]) + GRID * GRID / 2 + GRID / 2;
            let bonus = |back: usize| {
                let apart = origins[back].map_or(0, |origin| place - usize::from(origin));
                i32::from(displacements[back][apart % (GRID * GRID)])
            };
            bonus(0) + bonus(1)
        }
    }

    #[inline]
    fn line(&self, feature: u16) -> &[i16x8; VECTORS] {
        &self.lines[usize::from(feature) % ROWS].0
    }

    #[inline]
    fn sum(&self, features: &[u16; 4]) -> Lanes {
        let [a, b, c, d] = features.map(|feature| self.line(feature));
        Lanes(std::array::from_fn(|v| a[v] + b[v] + c[v] + d[v]))
    }

    fn hidden(&mut self, position: &Position) -> [f32; HIDDEN] {
        if self.latest.0 == position.key() {
            return self.latest.1;
        }
        let totals = self.accumulator(position).0.map(i16x8::to_array);
        let (totals, turn) = (totals.as_flattened(), position.side() * WIDTH);
        let mut inputs = [0.0; LANES];
        for (inputs, start) in inputs.chunks_exact_mut(WIDTH).zip([turn, WIDTH - turn]) {
            for (input, &total) in inputs.iter_mut().zip(&totals[start..start + WIDTH]) {
                *input = f32::from(total) * (TOTAL_SCALE / LINE_SCALE);
            }
        }
        self.latest = (position.key(), self.heads[position.side()].hidden(&inputs));
        self.latest.1
    }

    fn accumulator(&mut self, position: &Position) -> Lanes {
        let now = position.ply();
        if self.accumulators.len() <= now {
            self.accumulators.resize(now + 1, (0, Lanes::default()));
        }
        let known = (1..=now).rfind(|&ply| self.accumulators[ply].0 == position.turn(ply).key);
        let known = known.unwrap_or(0);
        let mut totals = self.accumulators[known].1;
        for ply in known + 1..=now {
            let turn = position.turn(ply);
            if let Some(point) = turn.point {
                let taken = self.sum(&position.state(point).features);
                for v in 0..VECTORS {
                    totals.0[v] -= taken.0[v].max(i16x8::ZERO);
                }
            }
            for change in position.changes(ply) {
                let before = self.sum(&change.before.features);
                let (old, new) = (self.line(change.old_feature), self.line(change.new_feature));
                for v in 0..VECTORS {
                    let after = before.0[v] - old[v] + new[v];
                    totals.0[v] += after.max(i16x8::ZERO) - before.0[v].max(i16x8::ZERO);
                }
            }
            self.accumulators[ply] = (turn.key, totals);
        }
        totals
    }
}
