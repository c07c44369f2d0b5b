//! Alpha-beta to a depth. With three or four players, all the others are taken to be one side.
//!
//! Late moves are searched less deeply or not at all, but never while every move so far has lost,
//! and never once the depth reaches the end of the game. So between two players a won or lost
//! score is always a proof, and so is any score at full depth.

use super::General;
use super::prospects::POINT;
use crate::Mark;
use crate::engine::meter::Stopped;
use crate::engine::move_stack::FIRST;
use crate::engine::table::{Bound, Entry};

/// A win scores this, less [`PLY`] for each mark on the board when it comes.
const WIN: i32 = 1 << 30;
pub(super) const PLY: i32 = 1 << 12;
/// Scores beyond this are wins and losses.
pub(super) const DECISIVE: i32 = WIN / 2;
pub(super) const INFINITE: i32 = WIN + PLY;

/// The moves that a node tries before it gives up on the rest.
const WIDTH: usize = 10;
/// The moves that a node searches to the full depth.
const EARLY_MOVES: usize = 2;
/// How far a search of a points game is expected to stray from the guess, at most.
const DOUBT: i32 = POINT / 7;
const DOUBT_PER_PLY: i32 = POINT / 12;

/// A position whose moves are on the stack.
struct Node {
    /// Where its moves begin.
    base: usize,
    /// The score of the moves that were left out.
    floor: i32,
    /// The most that a move is expected to score, before its heat is added.
    hope: i32,
    depth: usize,
}

impl General {
    /// The score of a win by the mover, this many plies from now.
    pub(super) fn win_in(&self, plies: usize) -> i32 {
        WIN - (self.position.ply() + plies) as i32 * PLY
    }

    /// The inverse of [`Self::win_in`], for a win or a loss.
    pub(super) fn plies_to(&self, score: i32) -> usize {
        ((WIN - score.abs()) / PLY) as usize - self.position.ply()
    }

    /// The score of a move, for the side that makes it. It must not win at once.
    pub(super) fn try_move(
        &mut self,
        cell: usize,
        depth: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let mover = self.position.turn();
        self.position.play(cell);
        let score = if mover == self.hero || self.position.turn() == self.hero {
            self.search(depth, -beta, -alpha).map(|score| -score)
        } else {
            self.search(depth, alpha, beta)
        };
        self.position.undo();
        score
    }

    fn search(&mut self, depth: usize, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        self.meter.count_node();
        self.meter.poll()?;

        // 1. Settle what needs no choice. A forced block costs no depth.
        if self.position.can_win_now() {
            return Ok(self.win_in(1));
        }
        if self.position.empties() == 0 {
            return Ok(self.static_score());
        }
        if self.win_in(2) <= alpha {
            return Ok(self.win_in(2));
        }
        if let Some(cell) = self.position.forced_block() {
            return self.try_move(cell, depth, alpha, beta);
        }
        if self.position.fork().is_some() {
            return Ok(self.win_in(3));
        }
        if depth == 0 {
            return Ok(self.static_score());
        }

        // 2. In a points game the guess is close, so one far outside the window is trusted.
        let depth = depth.min(self.position.empties());
        let mut hope = INFINITE;
        if self.position.is_points_game()
            && depth < self.position.empties()
            && !self.position.has_gravity()
        {
            let (guess, doubt) = (self.static_score(), DOUBT + DOUBT_PER_PLY * depth as i32);
            if guess - doubt >= beta {
                return Ok(guess - doubt);
            }
            hope = guess + doubt - self.position.top_heat();
        }

        // 3. Ask the table.
        let key = self.position.symmetry.key(self.search_question());
        let entry = self.table.get(key.hash);
        if let Some(entry) = entry.filter(|entry| usize::from(entry.work) >= depth) {
            match entry.bound {
                Bound::AtLeast if entry.value < beta => {}
                Bound::AtMost if entry.value > alpha => {}
                _ => return Ok(entry.value),
            }
        }

        // 4. Try the moves.
        let base = self.moves.len();
        let remembered = entry.map(|entry| self.position.symmetry.unfold(key, entry.best));
        let floor = self.list_moves(remembered);
        let result = self.try_moves(
            &Node {
                base,
                floor,
                hope,
                depth,
            },
            alpha,
            beta,
        );
        self.moves.truncate(base);
        let (value, best) = result?;

        // 5. Remember the answer.
        if let Some(best) = best {
            let bound = match value {
                _ if value >= beta => Bound::AtLeast,
                _ if value <= alpha => Bound::AtMost,
                _ => Bound::Exact,
            };
            let entry = Entry {
                value,
                best: self.position.symmetry.fold(key, best),
                work: depth as u16,
                bound,
            };
            self.table.put(key.hash, entry);
        }
        Ok(value)
    }

    /// Stacks the moves worth trying, and returns the score of those left out.
    fn list_moves(&mut self, remembered: Option<usize>) -> i32 {
        let position = &self.position;
        let parries = position.parries();
        // A cell that can change no score is a pass, which is never better than a move. Heat
        // rounds to nothing only in a window that needs more marks than a point has bits.
        let skips_passes = position.is_points_game()
            && !position.has_gravity()
            && position.empties() <= POINT.ilog2() as usize
            && position.open_cells().any(|cell| position.urgency(cell) > 0);
        for cell in position.open_cells() {
            let urgency = position.urgency(cell);
            if parries.is_some_and(|parries| !position.answers(parries, cell))
                || skips_passes && urgency == 0
            {
                continue;
            }
            let is_remembered = remembered == Some(cell);
            (self.moves).push(cell, if is_remembered { FIRST } else { urgency });
        }
        parries.map_or(-INFINITE, |_| -self.win_in(4))
    }

    fn try_moves(
        &mut self,
        node: &Node,
        alpha: i32,
        beta: i32,
    ) -> Result<(i32, Option<usize>), Stopped> {
        let &Node {
            base,
            floor,
            hope,
            depth,
        } = node;
        let (mut score, mut best) = (floor, None);
        let mut tried = 0;
        while score < beta {
            let may_skimp = depth < self.position.empties() && score > -DECISIVE;
            if may_skimp && tried >= WIDTH {
                break;
            }
            let Some(cell) = self.moves.pop_best(base) else {
                break;
            };
            let alpha = alpha.max(score);
            let hope = hope + self.position.whole_heat(cell);
            if tried > 0 && hope <= alpha {
                score = score.max(hope);
                break;
            }
            let is_late = may_skimp && tried >= EARLY_MOVES && depth >= 3;
            // A later move must first show that it beats alpha, which is cheaper to refute.
            let mut value = alpha + 1;
            if is_late {
                value = self.try_move(cell, depth - 3, alpha, alpha + 1)?;
            }
            if value > alpha && tried > 0 && alpha + 1 < beta {
                value = self.try_move(cell, depth - 1, alpha, alpha + 1)?;
            }
            if value > alpha {
                value = self.try_move(cell, depth - 1, alpha, beta)?;
            }
            if value > score || best.is_none() {
                (score, best) = (score.max(value), Some(cell));
            }
            tried += 1;
        }
        Ok((score, best))
    }

    /// The evaluation for the mover's side. On a full board it is the result.
    pub(super) fn static_score(&self) -> i32 {
        let lead = self.position.evaluate(self.hero);
        if self.position.turn() == self.hero {
            lead
        } else {
            -lead
        }
    }

    /// Between two players a score means the same whoever asked for it, but a glance keeps apart.
    pub(super) fn search_question(&self) -> usize {
        match self.position.players() {
            2 => self.horizon.map_or(0, |ply| 2 * Mark::ALL.len() + ply),
            _ => self.hero,
        }
    }
}
