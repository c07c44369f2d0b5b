//! Positions from games, in the form that the network learns from.

use std::collections::HashMap;

use inarow::internals::training::gomoku::places::place;
use inarow::internals::training::gomoku::weights::DISPLACEMENTS;
use inarow::internals::training::gomoku::{
    NO_LINES, Position, Rule, displacement, forced_block, likely, static_result, swapped_features,
    unless_blank,
};
use inarow::internals::training::is_loss;

use super::empty_board;
use crate::record::{Board, Record};

/// An empty point, seen as if X were to move.
#[derive(Clone, Copy)]
pub struct PointInput {
    pub features: [u16; 4],
    pub displacements: [u8; 2],
    place: u16,
}

impl PointInput {
    #[inline(always)]
    pub fn place(&self) -> usize {
        self.place.into()
    }
}

pub struct Sample {
    /// The side to move.
    pub side: usize,
    /// The points that the search would consider, and then the others that the network sees.
    pub points: Vec<PointInput>,
    pub candidates: usize,
    /// The candidate that the search chose, unless its choice says nothing.
    pub best: Option<usize>,
    /// The expected result for the side to move, from 0 to 1, if the position is quiet.
    pub result: Option<f32>,
}

/// A position on one board, and what is the same for every position there.
struct Table {
    position: Position,
    places: Vec<u16>,
    /// The displacement of each point from each other, and last from no move at all.
    displacements: Vec<Vec<u8>>,
}

impl Table {
    fn new(board: Board, rule: Rule) -> Self {
        let (side, points) = (board.side, 0..board.side * board.side);
        let from = |origin: usize| {
            let apart = |point: usize| {
                let across = (point % side).abs_diff(origin % side);
                displacement(across, (point / side).abs_diff(origin / side)) as u8
            };
            points.clone().map(apart).collect()
        };
        let far = vec![DISPLACEMENTS as u8 - 1; points.len()];
        Self {
            position: empty_board(board, rule),
            places: (points.clone().map(|point| place(point, side) as u16)).collect(),
            displacements: points.clone().map(from).chain([far]).collect(),
        }
    }
}

pub struct Sampler {
    rule: Rule,
    tables: HashMap<Board, Table>,
    /// Each feature as X sees it, and as O does.
    views: [Vec<u16>; 2],
}

impl Sampler {
    pub fn new(rule: Rule) -> Self {
        let swapped = swapped_features();
        Self {
            rule,
            tables: HashMap::new(),
            views: [(0..swapped.len() as u16).collect(), swapped],
        }
    }

    pub fn add(&mut self, record: &Record, samples: &mut Vec<Sample>) {
        let Table {
            position,
            places,
            displacements,
        } = (self.tables.entry(record.board))
            .or_insert_with(|| Table::new(record.board, self.rule));
        position.set(record.opening.iter().copied().map(Some));
        for (step, result) in record.steps.iter().zip(record.targets()) {
            if static_result(position).is_none() && forced_block(position).is_none() {
                let (moves, view) = (likely(position), &self.views[position.side()]);
                let from = (position.recent())
                    .map(|origin| &displacements[origin.unwrap_or(places.len())]);
                let input = |point| PointInput {
                    features: unless_blank(position.state(point).features)
                        .map(|feature| view[usize::from(feature)]),
                    displacements: from.map(|from| from[point]),
                    place: places[point],
                };
                let mut points = Vec::with_capacity(position.empty_count());
                points.extend(moves.iter().map(input));
                let candidates = points.len();
                let others = position
                    .empty()
                    .iter()
                    .filter(|&point| !moves.contains(point));
                points.extend(others.map(input).filter(|input| input.features != NO_LINES));
                let best = moves.iter().position(|point| point == step.point);
                samples.push(Sample {
                    side: position.side(),
                    points,
                    candidates,
                    best: best.filter(|_| !is_loss(step.score)),
                    result: step.is_quiet.then_some(result),
                });
            }
            position.play(step.point);
        }
    }
}
