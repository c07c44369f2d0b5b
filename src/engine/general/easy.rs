//! The level `easy`, which plays by rule and does not search.

use fastrand::Rng;

use super::position::Position;
use crate::Cell;

/// Win, else block, else build. In a points game: spoil the next player's score, else score.
pub(super) fn choose(position: &Position, rng: &mut Rng) -> Option<Cell> {
    let mover = position.turn();
    let urgent = position.urgent_cells();
    let cell = if position.is_points_game() {
        let points = |player, cell| position.points(player, cell);
        let spoils = |cell| points(position.after(mover), cell) > 0;
        (position.open_cells()).max_by_key(|&cell| (spoils(cell), points(mover, cell), rng.u32(..)))
    } else if urgent.is_empty() {
        // It looks only at its own lines, and often passes over the best cell for a good one.
        let appeal = |&cell: &usize| (position.heat(mover, cell) + 1) * rng.i32(300..1000);
        position.open_cells().max_by_key(appeal)
    } else {
        urgent.into_iter().max_by_key(|_| rng.u32(..))
    };
    cell.map(Cell::new)
}
