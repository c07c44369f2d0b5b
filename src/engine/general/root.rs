//! The top of the search: deepen step by step, try for a proof between steps, and pick a move.

use std::cmp::Reverse;

use fastrand::Rng;

use super::General;
use super::alpha_beta::{DECISIVE, INFINITE};
use super::prospects::POINT;
use crate::engine::budget::Spent;
use crate::engine::{Precision, Value};

/// The moves that the root tries before it gives up on the rest, unless they all lose.
const WIDTH: usize = 24;
/// With more empty cells than this, a proof by search is too unlikely to be worth a move's time.
const PROVABLE_EMPTIES: usize = 42;
const PROVABLE_EMPTIES_IN_POINTS: usize = 22;

/// What a search is for.
#[derive(Clone, Copy)]
pub(super) enum Task {
    /// A good move within this depth. Scores closer than `blur` count as equal.
    Play {
        depth: Option<usize>,
        blur: i32,
    },
    Solve(Precision),
}

/// The best answer so far, which stands when the budget ends.
pub(super) struct Root {
    pub(super) best: usize,
    pub(super) value: Value,
    /// Whether the distance of a win or loss is known to be exact.
    pub(super) is_sharp: bool,
    /// The moves, the latest best first, each with the seeded bonus that breaks its ties.
    moves: Vec<(usize, i32)>,
    /// The same moves in a seeded order, for a proof to take the first that works.
    shuffled: Vec<usize>,
}

impl General {
    pub(super) fn think(&mut self, task: Task, rng: &mut Rng) -> Root {
        self.hero = self.position.turn();
        let mut root = self.root(task, rng);
        if self.position.can_win_now() {
            (root.best, root.value, root.is_sharp) = (root.shuffled[0], Value::Win(Some(1)), true);
        } else if self.deepen(&mut root, task).is_ok()
            && !matches!(task, Task::Solve(Precision::Result))
        {
            root.is_sharp = self.sharpen(&mut root).is_ok();
        }
        root
    }

    fn root(&self, task: Task, rng: &mut Rng) -> Root {
        let mut cells = self.position.urgent_cells();
        if cells.is_empty() {
            cells.extend(self.position.open_cells());
        }
        let blur = match task {
            Task::Play { blur, .. } => blur,
            Task::Solve(_) => 0,
        };
        let mut moves: Vec<_> = cells
            .iter()
            .map(|&cell| (cell, rng.i32(0..=blur)))
            .collect();
        moves.sort_by_key(|&(cell, bonus)| Reverse(self.position.urgency(cell) + bonus));
        // On nine cells any move may come first. A larger board has idle moves, which would keep
        // the result but set the opponent no problem.
        let least = if self.position.rules.grid().area() <= 9 {
            1
        } else {
            600
        };
        let mut odds = |cell| i64::from(self.position.urgency(cell).max(1)) * rng.i64(least..1000);
        cells.sort_by_cached_key(|&cell| Reverse(odds(cell)));
        let best = moves[0].0;
        if let Task::Solve(_) = task {
            cells = moves.iter().map(|&(cell, _)| cell).collect();
        }
        Root {
            best,
            value: self.position.estimate(self.static_score()),
            is_sharp: false,
            moves,
            shuffled: cells,
        }
    }

    /// Goes on until the value is proved, or the task's depth is reached.
    fn deepen(&mut self, root: &mut Root, task: Task) -> Result<(), Spent> {
        let empties = self.position.empties();
        let is_provable = empties
            <= if self.position.is_points_game() {
                PROVABLE_EMPTIES_IN_POINTS
            } else {
                PROVABLE_EMPTIES
            };
        // How many nodes a proof may take for each that the last step took.
        let (limit, proof_share) = match task {
            Task::Play {
                depth: Some(depth), ..
            } => (depth.clamp(1, empties), 0),
            Task::Play { .. } => (empties, 2 * u64::from(is_provable)),
            Task::Solve(_) => (empties, if empties <= 64 { 16 } else { 1 }),
        };
        for depth in 1..=limit {
            let before = self.meter.nodes();
            self.search_root(root, depth)?;
            if !root.value.is_proof() && proof_share > 0 && self.position.players() == 2 {
                self.meter
                    .allow(Some((self.meter.nodes() - before) * proof_share));
                let attempt = self.prove(root);
                self.meter.allow(None);
                attempt.or_else(|_| self.meter.check())?;
            }
            if root.value.is_proof() {
                break;
            }
        }
        Ok(())
    }

    fn search_root(&mut self, root: &mut Root, depth: usize) -> Result<(), Spent> {
        let is_full = depth == self.position.empties();
        let (mut best, mut score, mut rank) = (root.best, -INFINITE, -INFINITE);
        for place in 0..root.moves.len() {
            if place >= WIDTH && !is_full && score > -DECISIVE {
                break;
            }
            let (cell, bonus) = root.moves[place];
            let alpha = rank - bonus;
            if place > 0 && self.try_move(cell, depth - 1, alpha, alpha + 1)? <= alpha {
                continue;
            }
            let value = self.try_move(cell, depth - 1, alpha, INFINITE)?;
            if value > alpha {
                (best, score, rank) = (cell, value, value + bonus);
                root.moves[..=place].rotate_right(1);
                // Until the other moves are seen, a loss or a final score is only this move's.
                if score > -DECISIVE && !is_full {
                    (root.best, root.value) = (best, self.value_of(score, false));
                }
            }
        }
        (root.best, root.value) = (best, self.value_of(score, is_full));
        Ok(())
    }

    fn value_of(&self, score: i32, is_full: bool) -> Value {
        let plies = || Some(self.plies_to(score) as u16);
        match score {
            _ if self.position.players() > 2 => self.position.estimate(score),
            _ if score > DECISIVE => Value::Win(plies()),
            _ if score < -DECISIVE => Value::Loss(plies()),
            _ if !is_full => self.position.estimate(score),
            _ if self.position.is_points_game() => Value::Margin((score / POINT) as i16),
            _ => Value::Draw,
        }
    }

    /// Searches to the end of the game.
    fn prove(&mut self, root: &mut Root) -> Result<(), Spent> {
        let (empties, rival) = (self.position.empties(), self.position.after(self.hero));
        if self.position.is_points_game() {
            return self.prove_margin(root);
        }
        let cells: Vec<_> = root.moves.iter().map(|&(cell, _)| cell).collect();
        if let Some(cell) = self.find_move(&cells, self.hero, empties)? {
            (root.best, root.value) = (cell, Value::Win(None));
        } else if let Some(cell) = self.find_move(&cells, rival, empties)? {
            (root.best, root.value) = (cell, Value::Draw);
        } else {
            root.value = Value::Loss(None);
        }
        Ok(())
    }

    /// Steps from the estimate to the margin, a point at a time.
    fn prove_margin(&mut self, root: &mut Root) -> Result<(), Spent> {
        let Value::Estimate(hundredths) = root.value else {
            return Ok(());
        };
        let cells: Vec<_> = root.moves.iter().map(|&(cell, _)| cell).collect();
        let mut margin = (hundredths + 50).div_euclid(100);
        let mut best = self.find_margin(&cells, margin)?;
        if best.is_some() {
            while let Some(cell) = self.find_margin(&cells, margin + 1)? {
                (best, margin) = (Some(cell), margin + 1);
            }
        }
        while best.is_none() {
            margin -= 1;
            best = self.find_margin(&cells, margin)?;
        }
        (root.best, root.value) = (best.unwrap_or(root.best), Value::Margin(margin as i16));
        Ok(())
    }

    /// The first of `cells` that finishes at least `margin` ahead.
    fn find_margin(&mut self, cells: &[usize], margin: i32) -> Result<Option<usize>, Spent> {
        let (depth, beta) = (self.position.empties(), margin * POINT);
        for &cell in cells {
            if self.try_move(cell, depth, beta - 1, beta)? >= beta {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Finds the shortest win or the longest defence, and picks by seed among equal moves.
    fn sharpen(&mut self, root: &mut Root) -> Result<(), Spent> {
        let (empties, rival) = (self.position.empties(), self.position.after(self.hero));
        match root.value {
            Value::Win(_) => {
                for plies in (3..=empties).step_by(2) {
                    if let Some(cell) = self.find_move(&root.shuffled, self.hero, plies)? {
                        (root.best, root.value) = (cell, Value::Win(Some(plies as u16)));
                        break;
                    }
                }
            }
            Value::Loss(_) => {
                let mut longest = root.best;
                for plies in (2..=empties).step_by(2) {
                    let Some(cell) = self.find_move(&root.shuffled, rival, plies)? else {
                        (root.best, root.value) = (longest, Value::Loss(Some(plies as u16)));
                        break;
                    };
                    longest = cell;
                }
            }
            Value::Draw => {
                root.best = (self.find_move(&root.shuffled, rival, empties)?).unwrap_or(root.best);
            }
            Value::Margin(margin) => {
                root.best = (self.find_margin(&root.shuffled, margin.into())?).unwrap_or(root.best);
            }
            Value::Estimate(_) => {}
        }
        Ok(())
    }

    /// The play that follows the root's move, as far as it is known.
    pub(super) fn line(&mut self, root: &Root) -> Vec<usize> {
        let forced = match root.value {
            Value::Win(Some(plies)) => Some((self.hero, usize::from(plies))),
            Value::Loss(Some(plies)) => Some((self.position.after(self.hero), usize::from(plies))),
            _ => None,
        };
        let mut line = Vec::new();
        let mut next = Some(root.best);
        while let Some(cell) = next {
            let mover = self.position.turn();
            let is_won = self.position.winning_cells(mover).any(|win| win == cell);
            self.position.play(cell);
            line.push(cell);
            next = match forced {
                _ if is_won => None,
                Some((winner, plies)) => {
                    self.forced_move(winner, plies - line.len()).ok().flatten()
                }
                None => self.remembered_move(),
            };
        }
        line.iter().for_each(|_| self.position.undo());
        line
    }

    /// The next move of a win that is known to come within `plies`.
    fn forced_move(&mut self, winner: usize, plies: usize) -> Result<Option<usize>, Spent> {
        if let Some(&cell) = self.position.urgent_cells().first() {
            return Ok(Some(cell));
        }
        let mut cells: Vec<_> = self.position.open_cells().collect();
        cells.sort_by_key(|&cell| Reverse(self.position.urgency(cell)));
        if self.position.turn() == winner {
            return self.find_move(&cells, winner, plies);
        }
        let longest = self.find_move(&cells, winner, (plies - 2).max(1))?;
        Ok(longest.or(cells.first().copied()))
    }

    fn remembered_move(&self) -> Option<usize> {
        let key = self.position.symmetry.key(self.search_question());
        let remembered = self.table.get(key.hash);
        let remembered = remembered.map(|entry| self.position.symmetry.unfold(key, entry.best));
        self.position.urgent_cells().first().copied().or(remembered)
    }
}
