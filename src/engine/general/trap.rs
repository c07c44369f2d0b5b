//! Traps in a points game. A game that the best play can't win is won only by a mistake. So among
//! the moves that keep the margin, `best` heads for a position where the natural reply is wrong.

use super::alpha_beta::AlphaBeta;
use super::margin;
use super::workspace::Workspace;
use crate::engine::meter::Stopped;

/// The natural reply is the one that a search to this depth picks.
const OPPONENT_DEPTH: usize = 3;
/// The moves that are looked at for a trap at each turn. The first turn has twice as many.
const WIDTH: usize = 8;
/// An opponent seldom walks into a trap that takes more turns than this.
pub(super) const MAX_TURNS: usize = 3;

pub(super) struct TrapSearch<'a> {
    pub(super) workspace: &'a mut Workspace,
    /// What the best play gives the player who sets the trap.
    pub(super) margin: i32,
    /// As for [`margin::find_move`].
    pub(super) tolerance: Option<i32>,
}

impl TrapSearch<'_> {
    /// The one of `cells` that leads to the nearest trap within so many turns.
    pub(super) fn nearest(
        &mut self,
        cells: &[usize],
        turns: usize,
    ) -> Result<Option<usize>, Stopped> {
        if self.margin > 0 {
            return Ok(None);
        }
        let cells = &cells[..cells.len().min(2 * WIDTH)];
        for turns in 1..=turns.min(MAX_TURNS) {
            if let Some(cell) = self.find_move(cells, turns)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    fn find_move(&mut self, cells: &[usize], turns: usize) -> Result<Option<usize>, Stopped> {
        for &cell in cells {
            if self.workspace.position.empties() > 2 && self.achieves(cell, self.margin)? {
                self.workspace.position.play(cell);
                let goes_wrong = self.opponent_goes_wrong(turns);
                self.workspace.position.undo();
                if goes_wrong? {
                    return Ok(Some(cell));
                }
            }
        }
        Ok(None)
    }

    /// Whether natural replies can be led to give up a point within so many turns.
    fn opponent_goes_wrong(&mut self, turns: usize) -> Result<bool, Stopped> {
        let reply = AlphaBeta::new(self.workspace).shallow_move(OPPONENT_DEPTH)?;
        let is_mistake = !self.achieves(reply, -self.margin)?;
        if is_mistake || turns == 1 {
            return Ok(is_mistake);
        }
        self.workspace.position.play(reply);
        let mut cells = self.workspace.position.cells_by_priority();
        cells.truncate(WIDTH);
        let trap = self.find_move(&cells, turns - 1);
        self.workspace.position.undo();
        Ok(trap?.is_some())
    }

    fn achieves(&mut self, cell: usize, margin: i32) -> Result<bool, Stopped> {
        Ok(margin::find_move(self.workspace, &[cell], margin, self.tolerance)?.is_some())
    }
}
