//! Positions from games, in the form that the network learns from.

use inarow::internals::training::gomoku::weights::{DISPLACEMENTS, displacement};
use inarow::internals::training::gomoku::{
    Point, Position, Rule, forced_block, likely, static_result, swapped_features,
};
use inarow::internals::training::is_loss;

use super::opening::SIDE;
use crate::record::Record;

const AREA: usize = SIDE * SIDE;

/// An empty point, seen as if X were to move.
#[derive(Clone, Copy)]
pub struct PointInput {
    pub features: [u16; 4],
    pub displacements: [u8; 2],
}

pub struct Sample {
    /// The side to move.
    pub side: usize,
    /// Every empty point, starting with those that the search would consider.
    pub empty_points: Vec<PointInput>,
    pub candidates: usize,
    /// The candidate that the search chose, unless its choice says nothing.
    pub best: Option<usize>,
    /// The expected result for the side to move, from 0 to 1, if the position is quiet.
    pub result: Option<f32>,
}

pub struct Sampler {
    position: Position,
    swapped: Vec<u16>,
    /// The displacement of each point from each other.
    displacements: Vec<[u8; AREA]>,
}

impl Sampler {
    pub fn new(rule: Rule) -> Self {
        let between = |origin: Point, point: Point| {
            displacement(
                (point % SIDE).abs_diff(origin % SIDE),
                (point / SIDE).abs_diff(origin / SIDE),
            ) as u8
        };
        Self {
            position: Position::new(SIDE, SIDE, rule),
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
        for (step, result) in record.steps.iter().zip(record.targets()) {
            let position = &self.position;
            if static_result(position).is_none() && forced_block(position).is_none() {
                let moves = likely(position);
                let others = position
                    .empty()
                    .iter()
                    .filter(|&point| !moves.contains(point));
                samples.push(Sample {
                    side: position.side(),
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
