//! Where the trainer's games start.

use fastrand::Rng;
use inarow::internals::training::Score;
use inarow::internals::training::gomoku::{Point, Search, Task};

/// A score within this of zero is balanced: the better side expects under two thirds of the points.
const BALANCED: Score = 130;
/// An untrained network may find nothing balanced.
const TRIES: usize = 300;

/// Two to nine stones in a patch anywhere on the board.
pub fn scattered(side: usize, rng: &mut Rng) -> Vec<Point> {
    let reach = rng.i32(2..=5);
    let centre = [(); 2].map(|()| rng.i32(1..side as i32 - 1));
    let (stones, mut points) = (rng.u32(2..=9) as usize, Vec::new());
    while points.len() < stones {
        let [col, row] =
            centre.map(|at| rng.i32((at - reach).max(0)..=(at + reach).min(side as i32 - 1)));
        let point = row as usize * side + col as usize;
        if !points.contains(&point) {
            points.push(point);
        }
    }
    points
}

/// A scattered opening that `judge` rates as balanced, at a glance and within `nodes`.
pub fn balanced(judge: &mut Search, nodes: u64, rng: &mut Rng) -> Vec<Point> {
    let side = judge.position.cols();
    for _ in 0..TRIES {
        let points = scattered(side, rng);
        judge.position.set(points.iter().copied().map(Some));
        let is_balanced = |nodes| judge.think_for(nodes, Task::Score).score.abs() < BALANCED;
        if [0, nodes].into_iter().all(is_balanced) {
            return points;
        }
    }
    scattered(side, rng)
}
