//! The final margin of a two-player points game.
//!
//! Who gets the last point is decided at the very end, out of sight of a search to a depth. So the
//! game is searched to its end again and again: narrowly at first, then with ever more doubt of
//! its own guesses, and at last with no guess at all.

use super::General;
use super::endgame::Endgame;
use super::prospects::POINT;
use super::root::{Root, Task};
use crate::engine::meter::Stopped;
use crate::engine::value::Value;

/// How far from the target a guess must be to be trusted, in hundredths of a point.
const DOUBTS: [i32; 7] = [30, 37, 45, 55, 65, 80, 110];
/// How far an estimate may stand from the margin that was found, so that it still rounds to it.
const LEEWAY: i32 = 40;

impl General {
    /// The narrowest search. Where there is none, the proof.
    pub(super) fn open_margin(&mut self, root: &mut Root) -> Result<(), Stopped> {
        self.step_to_margin(root, Endgame::serves(&self.position).then_some(DOUBTS[0]))
    }

    /// The wider searches and the proof, unless there is a proof already.
    pub(super) fn widen(&mut self, root: &mut Root, task: Task) -> Result<(), Stopped> {
        let mut doubts = DOUBTS[1..]
            .iter()
            .copied()
            .map(Some)
            .chain([None])
            .enumerate();
        doubts.try_for_each(|(step, doubt)| {
            self.step_to_margin(root, doubt)?;
            match (task, root.value) {
                (Task::Win, Value::Estimate(guess)) => self
                    .set_trap(root, rounded(guess), doubt, step + 1)
                    .map(drop),
                _ => Ok(()),
            }
        })
    }

    /// Steps from the estimate to the margin, a point at a time.
    fn step_to_margin(&mut self, root: &mut Root, doubt: Option<i32>) -> Result<(), Stopped> {
        let Value::Estimate(guess) = root.value else {
            return Ok(());
        };
        let cells = self.distinct_moves(root);
        let mut margin = rounded(guess);
        let mut best = self.find_margin(&cells, margin, doubt)?;
        while let Some(cell) = best {
            // A move that is found stands, even if the budget ends before the next step.
            root.best = cell;
            match self.find_margin(&cells, margin + 1, doubt)? {
                None => break,
                better => (best, margin) = (better, margin + 1),
            }
        }
        while best.is_none() {
            margin -= 1;
            best = self.find_margin(&cells, margin, doubt)?;
        }
        root.best = best.unwrap_or(root.best);
        root.value = match doubt {
            Some(_) => Value::Estimate(guess.clamp(100 * margin - LEEWAY, 100 * margin + LEEWAY)),
            None => Value::Margin(margin as i16),
        };
        Ok(())
    }

    /// The first of `cells` that finishes at least `margin` ahead.
    pub(super) fn find_margin(
        &mut self,
        cells: &[usize],
        margin: i32,
        doubt: Option<i32>,
    ) -> Result<Option<usize>, Stopped> {
        if Endgame::serves(&self.position) {
            let doubt = doubt.map(|hundredths| hundredths * POINT / 100);
            let (table, moves, meter) = (&mut self.table, &mut self.moves, &mut self.meter);
            let mut endgame = Endgame::new(&self.position, doubt, table, moves, meter);
            return first(cells, |cell| endgame.achieves(cell, margin));
        }
        let (depth, beta) = (self.position.empties(), margin * POINT);
        first(cells, |cell| {
            Ok(self.try_move(cell, depth, beta - 1, beta)? >= beta)
        })
    }
}

fn rounded(hundredths: i32) -> i32 {
    (hundredths + 50).div_euclid(100)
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
