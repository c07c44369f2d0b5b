//! How `easy`, `medium` and `hard` play.

use fastrand::Rng;

use super::alpha_beta::PLY;
use super::position::Position;
use super::root::{NOISE, Task};
use super::window_counts::POINT;
use crate::level::Level;
use crate::{Cell, Goal, Placement, Rules};

/// In a line game, noise must stay under the worth of a ply, so that a win is never taken for a
/// slower one.
const MEDIUM_NOISE: i32 = 8 * NOISE;
/// Enough that it doesn't always take the centre, without which it could never be beaten.
const MEDIUM_NOISE_ON_NINE_CELLS: i32 = PLY / 2;
/// The evaluation of a points game is so good that two plies without noise are close to perfect.
/// So both levels misjudge their moves, though never by a whole point.
const MEDIUM_NOISE_IN_POINTS: i32 = POINT - 1;
const HARD_NOISE_IN_POINTS: i32 = POINT * 11 / 20;

/// The search of `medium` or `hard`.
pub(super) fn task(level: Level, rules: &Rules) -> Task {
    let (depth, noise) = match (level, rules.placement()) {
        (Level::Medium, _) if rules.goal() == Goal::Points => (1, MEDIUM_NOISE_IN_POINTS),
        _ if rules.goal() == Goal::Points && rules.grid().area() > 9 => (2, HARD_NOISE_IN_POINTS),
        (Level::Medium, _) if rules.grid().area() <= 9 => (1, MEDIUM_NOISE_ON_NINE_CELLS),
        (Level::Medium, Placement::Gravity) => (3, MEDIUM_NOISE),
        (Level::Medium, Placement::Free) => (2, MEDIUM_NOISE),
        _ => (12, NOISE),
    };
    let depth = Some(depth);
    Task::Analyse { depth, noise }
}

/// The most nodes for that search. A node costs more on a larger board.
pub(super) fn nodes(rules: &Rules) -> u64 {
    6_000_000 / rules.grid().area().max(60) as u64
}

/// Win, else block, else build. In a points game: spoil the next player's score, else score.
pub(super) fn easy_move(position: &Position, rng: &mut Rng) -> Option<Cell> {
    let (mover, cells) = (position.turn(), position.open_cells());
    let urgent = position.urgent_cells();
    let cell = if position.is_points_game() {
        let points = |player, cell| position.points(player, cell);
        let spoils = |cell| points(position.after(mover), cell) > 0;
        cells.max_by_key(|&cell| (spoils(cell), points(mover, cell), rng.u32(..)))
    } else if urgent.is_empty() {
        // It looks only at its own lines, and often passes over the best cell for a good one.
        cells.max_by_key(|&cell| (position.weight(mover, cell) + 1) * rng.i32(300..1000))
    } else {
        urgent.into_iter().max_by_key(|_| rng.u32(..))
    };
    cell.map(Cell::new)
}
