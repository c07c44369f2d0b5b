//! Traps in a points game. One that the best play can't win is won only by a mistake, so among
//! the moves that keep its margin, `best` heads for a position where the natural reply is wrong.

use super::General;
use super::alpha_beta::INFINITE;
use super::root::Root;
use crate::engine::meter::Stopped;

/// The natural reply is the one that a search to this depth picks.
const SHORT_SIGHT: usize = 3;
/// The moves that are looked at for a trap, at each turn.
const WIDTH: usize = 8;
/// A trap that takes more turns than this to spring is seldom walked into.
pub(super) const MAX_TURNS: usize = 3;

impl General {
    /// Picks the move to the nearest trap within so many turns. Returns whether there was one.
    pub(super) fn set_trap(
        &mut self,
        root: &mut Root,
        margin: i32,
        doubt: Option<i32>,
        turns: usize,
    ) -> Result<bool, Stopped> {
        if margin > 0 {
            return Ok(false);
        }
        let mut cells = self.distinct_moves(root);
        cells.truncate(2 * WIDTH);
        for turns in 1..=turns.min(MAX_TURNS) {
            if let Some(cell) = self.find_trap(&cells, margin, doubt, turns)? {
                root.best = cell;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn find_trap(
        &mut self,
        cells: &[usize],
        margin: i32,
        doubt: Option<i32>,
        turns: usize,
    ) -> Result<Option<usize>, Stopped> {
        for &cell in cells {
            if self.position.empties() > 2 && self.find_margin(&[cell], margin, doubt)?.is_some() {
                self.position.play(cell);
                let slips = self.rival_slips(margin, doubt, turns);
                self.position.undo();
                if slips? {
                    return Ok(Some(cell));
                }
            }
        }
        Ok(None)
    }

    /// Whether natural replies can be led to give up more than `margin` within so many turns.
    fn rival_slips(
        &mut self,
        margin: i32,
        doubt: Option<i32>,
        turns: usize,
    ) -> Result<bool, Stopped> {
        let reply = self.natural_move()?;
        let slips = self.find_margin(&[reply], -margin, doubt)?.is_none();
        if slips || turns == 1 {
            return Ok(slips);
        }
        self.position.play(reply);
        let mut cells = self.position.cells_by_urgency();
        cells.truncate(WIDTH);
        let trap = self.find_trap(&cells, margin, doubt, turns - 1);
        self.position.undo();
        Ok(trap?.is_some())
    }

    /// The move that looks best to a short-sighted player, who remembers no deeper search.
    fn natural_move(&mut self) -> Result<usize, Stopped> {
        let cells = self.position.cells_by_urgency();
        self.horizon = Some(self.position.ply() + SHORT_SIGHT);
        let best = (cells.iter()).try_fold((cells[0], -INFINITE), |(best, alpha), &cell| {
            let score = self.try_move(cell, SHORT_SIGHT - 1, alpha, INFINITE)?;
            Ok(if score > alpha {
                (cell, score)
            } else {
                (best, alpha)
            })
        });
        self.horizon = None;
        Ok(best?.0)
    }
}
