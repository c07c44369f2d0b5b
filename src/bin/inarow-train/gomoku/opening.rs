//! Where the trainer's games start.

use fastrand::Rng;
use inarow::internals::training::Score;
use inarow::internals::training::gomoku::{Point, Search, Task};

/// The side of the board that the network learns on.
pub const SIDE: usize = 15;

/// A score within this of zero is balanced: the better side expects under two thirds of the points.
const BALANCED: Score = 130;
const JUDGE_NODES: u64 = 4000;
/// An untrained network may find nothing balanced.
const TRIES: usize = 300;

/// Two to nine stones in a patch anywhere on the board.
pub fn scattered(rng: &mut Rng) -> Vec<Point> {
    let reach = rng.i32(2..=5);
    let centre = [(); 2].map(|()| rng.i32(1..SIDE as i32 - 1));
    let (stones, mut points) = (rng.u32(2..=9) as usize, Vec::new());
    while points.len() < stones {
        let [col, row] =
            centre.map(|at| rng.i32((at - reach).max(0)..=(at + reach).min(SIDE as i32 - 1)));
        let point = row as usize * SIDE + col as usize;
        if !points.contains(&point) {
            points.push(point);
        }
    }
    points
}

/// A scattered opening that `judge` rates as balanced.
pub fn balanced(judge: &mut Search, rng: &mut Rng) -> Vec<Point> {
    for _ in 0..TRIES {
        let points = scattered(rng);
        judge.position.set(points.iter().copied().map(Some));
        let is_balanced = |nodes| judge.think_for(nodes, Task::Score).score.abs() < BALANCED;
        if [0, JUDGE_NODES].into_iter().all(is_balanced) {
            return points;
        }
    }
    scattered(rng)
}
