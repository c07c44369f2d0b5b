//! Which moves of a two-player points game reach a final margin.

use super::alpha_beta::AlphaBeta;
use super::endgame::Endgame;
use super::window_counts::POINT;
use super::workspace::Workspace;
use crate::engine::meter::Stopped;

/// The first of `cells` that finishes at least `margin` ahead.
///
/// With a `tolerance`, in hundredths of a point, the search trusts any evaluation that is that far
/// from its target, and the answer is an estimate. With `None` it is a proof.
pub(super) fn find_move(
    workspace: &mut Workspace,
    cells: &[usize],
    margin: i32,
    tolerance: Option<i32>,
) -> Result<Option<usize>, Stopped> {
    if Endgame::serves(&workspace.position) {
        let tolerance = tolerance.map(|hundredths| hundredths * POINT / 100);
        let mut endgame = Endgame::new(workspace, tolerance);
        return first(cells, |cell| endgame.achieves(cell, margin));
    }
    let (depth, beta) = (workspace.position.empties(), margin * POINT);
    let mut search = AlphaBeta::new(workspace);
    first(cells, |cell| {
        Ok(search.try_move(cell, depth, beta - 1, beta)? >= beta)
    })
}

fn first(
    cells: &[usize],
    mut works: impl FnMut(usize) -> Result<bool, Stopped>,
) -> Result<Option<usize>, Stopped> {
    for &cell in cells {
        if works(cell)? {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}
