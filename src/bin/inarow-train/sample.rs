//! Positions from games, in the form that the network learns from.

use inarow::internals::training::weights::{DISPLACEMENTS, SCORE_SCALE, displacement};
use inarow::internals::training::{
    Point, Position, forced_block, is_loss, is_threatened, playable, static_result,
    swapped_features,
};

use crate::opening::SIDE;
use crate::record::Record;

/// TD(λ): the share of a position's target that comes from later in its game.
const LAMBDA: f32 = 0.7;

const AREA: usize = SIDE * SIDE;

/// An empty point, seen as if X were to move.
#[derive(Clone, Copy)]
pub struct PointInput {
    pub features: [u16; 4],
    pub displacements: [u8; 2],
}

pub struct Sample {
    /// Every empty point, starting with those that the search would consider.
    pub empty_points: Vec<PointInput>,
    pub candidates: usize,
    /// The candidate that the search chose, unless its choice says nothing.
    pub best: Option<usize>,
    /// The expected result for the side to move, from 0 to 1, if the position is quiet.
    pub result: Option<f32>,
}

pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub struct Sampler {
    position: Position,
    swapped: Vec<u16>,
    /// The displacement of each point from each other.
    displacements: Vec<[u8; AREA]>,
}

impl Sampler {
    pub fn new() -> Self {
        let between = |origin: Point, point: Point| {
            displacement(
                (point % SIDE).abs_diff(origin % SIDE),
                (point / SIDE).abs_diff(origin / SIDE),
            ) as u8
        };
        Self {
            position: Position::new(SIDE, SIDE, false),
            swapped: swapped_features(),
            displacements: (0..AREA)
                .map(|origin| std::array::from_fn(|point| between(origin, point)))
                .collect(),
        }
    }

    /// The points of the empty board.
    pub fn blank(&mut self) -> Vec<PointInput> {
        self.position.set([]);
        self.empty_points(0..AREA)
    }

    pub fn add(&mut self, record: &Record, samples: &mut Vec<Sample>) {
        self.position.set(record.opening.iter().copied().map(Some));
        for (step, result) in record.steps.iter().zip(results(record)) {
            let position = &self.position;
            if static_result(position).is_none() && forced_block(position).is_none() {
                let moves = if is_threatened(position) {
                    playable(position)
                } else {
                    position.near()
                };
                let others = position
                    .empty()
                    .iter()
                    .filter(|&point| !moves.contains(point));
                samples.push(Sample {
                    empty_points: self.empty_points(moves.iter().chain(others)),
                    candidates: moves.iter().count(),
                    best: moves
                        .iter()
                        .position(|point| point == step.point)
                        .filter(|_| !is_loss(step.score)),
                    result: step.is_quiet.then_some(result),
                });
            }
            self.position.play(step.point);
        }
    }

    fn empty_points(&self, points: impl Iterator<Item = Point>) -> Vec<PointInput> {
        const FAR: [u8; AREA] = [DISPLACEMENTS as u8 - 1; AREA];
        let displacements = self
            .position
            .recent()
            .map(|origin| origin.map_or(&FAR, |origin| &self.displacements[origin]));
        let is_swapped = self.position.side() == 1;
        let mut empty_points = Vec::with_capacity(self.position.empty_count());
        for point in points {
            let mut features = self.position.state(point).features;
            if is_swapped {
                features
                    .iter_mut()
                    .for_each(|feature| *feature = self.swapped[usize::from(*feature)]);
            }
            empty_points.push(PointInput {
                features,
                displacements: [displacements[0][point], displacements[1][point]],
            });
        }
        empty_points
    }
}

/// The target of each step: its score, blended with the scores after it (temporal differences).
fn results(record: &Record) -> Vec<f32> {
    let mut results: Vec<f32> = record
        .steps
        .iter()
        .map(|step| logistic(step.score as f32 / SCORE_SCALE))
        .collect();
    for index in (1..results.len()).rev() {
        results[index - 1] += LAMBDA * (1.0 - results[index] - results[index - 1]);
    }
    results
}
