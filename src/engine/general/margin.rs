//! The final margin of a two-player points game.
//!
//! Who gets the last point is decided at the very end, out of sight of a search to a depth. So the
//! game is searched to its end again and again: narrowly at first, then with ever more doubt of
//! its own guesses, and at last with no guess at all.

use std::cmp::Reverse;

use super::General;
use super::alpha_beta::INFINITE;
use super::endgame::Endgame;
use super::prospects::POINT;
use super::root::{Root, Task};
use crate::engine::Value;
use crate::engine::budget::Spent;

/// How far from the target a guess must be to be trusted, in hundredths of a point.
const DOUBTS: [i32; 7] = [30, 37, 45, 55, 65, 80, 110];
/// How far an estimate may stand from the margin that was found, so that it still rounds to it.
const LEEWAY: i32 = 40;
/// A narrower search than this is wrong too often to tell a trap from a blunder.
const TRAP_DOUBT: i32 = 37;
/// The moves that are looked at for a trap, and how far its victim is taken to see.
const TRAP_MOVES: usize = 16;
const SHORT_SIGHT: usize = 5;

impl General {
    /// The narrowest search. Where there is none, the proof.
    pub(super) fn open_margin(&mut self, root: &mut Root) -> Result<(), Spent> {
        self.step_to_margin(root, Endgame::serves(&self.position).then_some(DOUBTS[0]))
    }

    /// The wider searches and the proof, unless there is a proof already.
    pub(super) fn widen(&mut self, root: &mut Root, task: Task) -> Result<(), Spent> {
        for doubt in DOUBTS[1..].iter().copied().map(Some).chain([None]) {
            self.step_to_margin(root, doubt)?;
            let is_sure_enough = doubt.is_some_and(|doubt| doubt >= TRAP_DOUBT);
            if let (Task::Play { .. }, Value::Estimate(guess), true) =
                (task, root.value, is_sure_enough)
            {
                self.set_trap(root, rounded(guess), doubt)?;
            }
        }
        Ok(())
    }

    /// Of the good moves that keep the margin, takes the one that a short-sighted opponent is
    /// likeliest to answer wrongly. A game that is level with the best play is won no other way.
    /// Returns whether there was such a move.
    pub(super) fn set_trap(
        &mut self,
        root: &mut Root,
        margin: i32,
        doubt: Option<i32>,
    ) -> Result<bool, Spent> {
        let mut most = 0;
        for cell in self.distinct_moves(root).into_iter().take(TRAP_MOVES) {
            self.position.play(cell);
            let slips = self.count_slips(-margin, doubt);
            self.position.undo();
            let slips = slips?;
            if slips > most && self.find_margin(&[cell], margin, doubt)?.is_some() {
                (root.best, most) = (cell, slips);
            }
        }
        Ok(most > 0)
    }

    /// Sums the short depths at which a search picks a move that falls short of `margin`.
    fn count_slips(&mut self, margin: i32, doubt: Option<i32>) -> Result<usize, Spent> {
        let mut slips = 0;
        for depth in 1..=SHORT_SIGHT.min(self.position.empties()) {
            let reply = self.glance(depth)?;
            slips += depth * usize::from(self.find_margin(&[reply], margin, doubt)?.is_none());
        }
        Ok(slips)
    }

    /// The move that looks best at this depth, to a player who remembers no deeper search.
    fn glance(&mut self, depth: usize) -> Result<usize, Spent> {
        let mut cells: Vec<_> = self.position.open_cells().collect();
        cells.sort_by_key(|&cell| Reverse(self.position.urgency(cell)));
        self.horizon = Some(self.position.ply() + depth);
        let best = (cells.iter()).try_fold((cells[0], -INFINITE), |(best, alpha), &cell| {
            let score = self.try_move(cell, depth - 1, alpha, INFINITE)?;
            Ok(if score > alpha {
                (cell, score)
            } else {
                (best, alpha)
            })
        });
        self.horizon = None;
        Ok(best?.0)
    }

    /// Steps from the estimate to the margin, a point at a time.
    fn step_to_margin(&mut self, root: &mut Root, doubt: Option<i32>) -> Result<(), Spent> {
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
    ) -> Result<Option<usize>, Spent> {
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
    mut works: impl FnMut(usize) -> Result<bool, Spent>,
) -> Result<Option<usize>, Spent> {
    for &cell in cells {
        if works(cell)? {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}
