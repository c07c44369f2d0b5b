//! The top of the search: deepen step by step, try for a proof between steps, and pick a move.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use fastrand::Rng;

use super::alpha_beta::{DECISIVE, INFINITE};
use super::prospects::POINT;
use super::trap::MAX_TURNS;
use super::{BLUR, General};
use crate::Cell;
use crate::engine::analysis::Analysis;
use crate::engine::interface::Report;
use crate::engine::meter::{Metered, Stopped};
use crate::engine::value::{Precision, Value};

/// The moves that the root tries before it gives up on the rest, unless they all lose.
const WIDTH: usize = 24;
/// With more empty cells than this, a search is too unlikely to reach the end in a move's time.
const PROVABLE_EMPTIES: usize = 49;

/// What a search is for.
#[derive(Clone, Copy)]
pub(super) enum Task {
    /// A good move within this depth. Scores closer than `blur` count as equal.
    Play {
        depth: Option<usize>,
        blur: i32,
    },
    /// The best move, and of equal ones the hardest to answer.
    Win,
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
    pub(super) async fn think(&mut self, task: Task, rng: &mut Rng, report: Report<'_>) -> Root {
        self.hero = self.position.turn();
        let mut root = self.root(task, rng);
        if self.position.can_win_now() {
            (root.best, root.value, root.is_sharp) = (root.shuffled[0], Value::Win(Some(1)), true);
        } else if self.deepen(&mut root, task, report).await.is_ok() {
            let has_distance = matches!(root.value, Value::Win(_) | Value::Loss(_));
            root.is_sharp = match task {
                Task::Solve(precision) if precision == Precision::Result || !has_distance => false,
                _ => self
                    .resumable(|search| search.sharpen(&mut root, task))
                    .await
                    .is_ok(),
            };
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
            Task::Win => BLUR,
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
    async fn deepen(
        &mut self,
        root: &mut Root,
        task: Task,
        report: Report<'_>,
    ) -> Result<(), Stopped> {
        let empties = self.position.empties();
        let is_provable = empties <= PROVABLE_EMPTIES;
        // How many nodes a search to the end may take for each that the last step took.
        let (limit, share) = match task {
            Task::Play {
                depth: Some(depth), ..
            } => (depth.clamp(1, empties), 0),
            Task::Play { .. } | Task::Win => (empties, if is_provable { 4 } else { 0 }),
            Task::Solve(_) => (empties, if is_provable { 16 } else { 1 }),
        };
        let first_node = self.meter.nodes();
        for depth in 1..=limit {
            let before = self.meter.nodes();
            self.resumable(|search| search.search_root(root, depth))
                .await?;
            let best = Cell::new(root.best);
            report(&Analysis {
                best,
                value: root.value,
                line: vec![best],
                nodes: self.meter.nodes() - first_node,
            });
            if !root.value.is_proof() && share > 0 && self.position.players() == 2 {
                let limits = self
                    .meter
                    .limit_nodes((self.meter.nodes() - before) * share);
                let attempt = self.resumable(|search| search.search_to_end(root)).await;
                self.meter.restore(limits);
                match attempt {
                    Ok(()) => return self.resumable(|search| search.widen(root, task)).await,
                    Err(Stopped) => self.meter.check()?,
                }
            }
            if root.value.is_proof() {
                break;
            }
        }
        Ok(())
    }

    fn search_root(&mut self, root: &mut Root, depth: usize) -> Result<(), Stopped> {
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

    /// Proves the result of a line game, or makes the first search for the margin of a points game.
    fn search_to_end(&mut self, root: &mut Root) -> Result<(), Stopped> {
        if self.position.is_points_game() {
            return self.open_margin(root);
        }
        let (empties, rival) = (self.position.empties(), self.position.after(self.hero));
        let cells = self.distinct_moves(root);
        if let Some(cell) = self.find_move(&cells, self.hero, empties)? {
            (root.best, root.value) = (cell, Value::Win(None));
        } else if let Some(cell) = self.find_move(&cells, rival, empties)? {
            (root.best, root.value) = (cell, Value::Draw);
        } else {
            root.value = Value::Loss(None);
        }
        Ok(())
    }

    /// The root's moves, the best first, without the mirror images of earlier ones.
    pub(super) fn distinct_moves(&mut self, root: &Root) -> Vec<usize> {
        let mut seen = BTreeSet::new();
        let cells = std::iter::once(root.best).chain(root.moves.iter().map(|&(cell, _)| cell));
        let is_new = |&cell: &usize| seen.insert(self.position.key_after(cell));
        cells.filter(is_new).collect()
    }

    /// Finds the shortest win or the longest defence, and picks by seed among equal moves.
    fn sharpen(&mut self, root: &mut Root, task: Task) -> Result<(), Stopped> {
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
                let sets_traps = matches!(task, Task::Win);
                if !(sets_traps && self.set_trap(root, margin.into(), None, MAX_TURNS)?) {
                    let equal = self.find_margin(&root.shuffled, margin.into(), None)?;
                    root.best = equal.unwrap_or(root.best);
                }
            }
            Value::Estimate(_) => {}
        }
        Ok(())
    }
}
