//! Iterative deepening, which combines the three searches.
//!
//! Alpha-beta gives an estimate at each depth. Between depths, a search to the end of the game gets
//! a share of the nodes: the proof search in a line game, and the endgame search in a points game.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::alpha_beta::{AlphaBeta, DECISIVE, INFINITE};
use super::endgame::Endgame;
use super::margin;
use super::proof::ProofSearch;
use super::trap::{self, TrapSearch};
use super::workspace::Workspace;
use crate::Cell;
use crate::engine::analysis::{Analysis, Line};
use crate::engine::budget::Budget;
use crate::engine::interface::Report;
use crate::engine::meter::{Meter, Metered, Stopped};
use crate::engine::sort::sort_by_key;
use crate::engine::value::{Precision, Value};

/// Each root move gets a random bonus of up to this, so that games differ.
pub(super) const NOISE: i32 = 40;
/// The root tries no more moves than this, unless they all lose.
const MAX_MOVES: usize = 24;
/// A level's move in a points game must weigh at least one part in this many of the heaviest.
const PLAUSIBLE_SHARE: i32 = 3;
/// With more empty cells than this, a search is too unlikely to reach the end in a move's time.
const PROVABLE_EMPTIES: usize = 49;
/// After each depth, a search to the end gets this many times its nodes: in play, and in solving.
const PLAY_SHARE: u64 = 4;
const SOLVE_SHARE: u64 = 16;
/// To shuffle the moves, each one's priority is scaled by a random number from this up to 1000.
const LEAST_PRIORITY_SCALE: i64 = 600;
/// The nodes that may go into the line of a forced win, beyond the budget of the search.
const LINE_NODES: u64 = 20_000;
/// Who gets the last point is decided at the very end, which a search to a depth cannot see. So a
/// points game is searched to its end with each of these tolerances in turn, and at last with none.
const TOLERANCES: [i32; 7] = [30, 37, 45, 55, 65, 80, 110];
/// How far an estimate may stand from the margin that was found, so that it still rounds to it.
const ROUNDING_ROOM: i32 = 40;

/// What a search is for.
#[derive(Clone, Copy)]
pub(super) enum Task {
    /// A good move and its value, within this depth. Scores closer than `noise` count as equal.
    Analyse {
        depth: Option<usize>,
        noise: i32,
    },
    /// The best move, and of equal ones the hardest to answer.
    Play,
    Solve(Precision),
}

/// A search of one position. It always holds the best answer so far.
pub(super) struct Root<'a> {
    workspace: &'a mut Workspace,
    task: Task,
    first_node: u64,
    pub(super) best: usize,
    pub(super) value: Value,
    /// Whether the distance of a win or loss is known to be exact.
    pub(super) is_exact: bool,
    /// The moves, the latest best first, each with its random bonus.
    moves: Vec<(usize, i32)>,
    /// The same moves in a seeded order, for a proof to take the first that works.
    shuffled: Vec<usize>,
}

impl<'a> Root<'a> {
    /// Searches the workspace's position until the task is done or the budget ends.
    pub(super) async fn search(
        workspace: &'a mut Workspace,
        task: Task,
        rng: &mut Rng,
        report: Report<'_>,
    ) -> Self {
        let mut root = Self::new(workspace, task, rng);
        if root.workspace.position.can_win_now() {
            (root.best, root.value, root.is_exact) = (root.shuffled[0], Value::Win(Some(1)), true);
        } else if root.deepen(report).await.is_ok() {
            let has_distance = matches!(root.value, Value::Win(_) | Value::Loss(_));
            root.is_exact = match task {
                Task::Solve(precision) if precision == Precision::Weak || !has_distance => false,
                _ => root.resumable(Self::refine).await.is_ok(),
            };
        }
        root
    }

    /// The best of some of the moves, by alpha-beta alone. `None` if the budget ends first.
    pub(super) async fn best_line(
        workspace: &'a mut Workspace,
        among: &[Cell],
        depth: usize,
    ) -> Option<Line> {
        let task = Task::Solve(Precision::Weak);
        let mut root = Self::new(workspace, task, &mut Rng::with_seed(0));
        root.moves = among.iter().map(|cell| (cell.index(), 0)).collect();
        root.resumable(|root| root.search_to_depth(depth))
            .await
            .ok()?;
        root.meter().limit_nodes(LINE_NODES);
        let line = root.resumable(Self::line).await;
        Some(Line::new(root.analysis(&line).line, Some(root.value)))
    }

    /// The answer, with the play that follows the best move.
    pub(super) fn into_analysis(mut self) -> Analysis {
        self.meter()
            .start(&Budget::default().with_nodes(LINE_NODES));
        let line = self.line();
        self.analysis(&line)
    }

    fn line(&mut self) -> Vec<usize> {
        let position = &self.workspace.position;
        let (winner, plies) = match self.value {
            Value::Win(Some(plies)) => (position.turn(), plies),
            Value::Loss(Some(plies)) => (position.opponent(), plies),
            _ => return AlphaBeta::new(self.workspace).principal_variation(self.best),
        };
        ProofSearch::new(self.workspace, winner).winning_line(self.best, plies.into())
    }

    fn analysis(&self, line: &[usize]) -> Analysis {
        Analysis {
            best: Cell::new(self.best),
            value: self.value,
            line: line.iter().copied().map(Cell::new).collect(),
            nodes: self.workspace.meter.nodes() - self.first_node,
        }
    }

    fn new(workspace: &'a mut Workspace, task: Task, rng: &mut Rng) -> Self {
        let position = &workspace.position;
        let mut cells = position.urgent_cells();
        if cells.is_empty() {
            cells.extend(position.open_cells());
        }
        let noise = match task {
            Task::Analyse { noise, .. } => noise,
            Task::Play => NOISE,
            Task::Solve(_) => 0,
        };
        if noise > NOISE && position.is_points_game() && !position.has_gravity() {
            // A level with so much noise may misjudge which move is best, but it never plays an idle one.
            let least = position.greatest_weight() / PLAUSIBLE_SHARE;
            cells.retain(|&cell| position.total_weight(cell) >= least);
        }
        let mut moves: Vec<_> = cells
            .iter()
            .map(|&cell| (cell, rng.i32(0..=noise)))
            .collect();
        sort_by_key(&mut moves, |(cell, bonus)| {
            -i64::from(position.priority(cell) + bonus)
        });
        if let Task::Solve(_) = task {
            cells = moves.iter().map(|&(cell, _)| cell).collect();
        } else {
            // On nine cells any move may come first. A larger board has idle moves, which would
            // keep the result but set the opponent no problem.
            let is_tiny = position.rules.grid().area() <= 9;
            let least = if is_tiny { 1 } else { LEAST_PRIORITY_SCALE };
            let mut odds = |cell| i64::from(position.priority(cell).max(1)) * rng.i64(least..1000);
            sort_by_key(&mut cells, |cell| -odds(cell));
        }
        Self {
            task,
            first_node: workspace.meter.nodes(),
            best: moves[0].0,
            value: position.estimate(position.evaluate(position.turn())),
            is_exact: false,
            moves,
            shuffled: cells,
            workspace,
        }
    }

    /// Goes on until the value is proved, or the task's depth is reached.
    async fn deepen(&mut self, report: Report<'_>) -> Result<(), Stopped> {
        let position = &self.workspace.position;
        let (empties, players) = (position.empties(), position.players());
        let is_provable = empties <= PROVABLE_EMPTIES;
        // `share` is the node budget of a search to the end, as a multiple of the last depth's nodes.
        let (max_depth, share) = match self.task {
            Task::Analyse {
                depth: Some(depth), ..
            } => (depth.clamp(1, empties), 0),
            Task::Analyse { .. } | Task::Play => {
                (empties, if is_provable { PLAY_SHARE } else { 0 })
            }
            Task::Solve(_) => (empties, if is_provable { SOLVE_SHARE } else { 1 }),
        };
        for depth in 1..=max_depth {
            let start = self.meter().nodes();
            self.resumable(|root| root.search_to_depth(depth)).await?;
            report(&self.analysis(&[self.best]));
            if self.value.is_proof() {
                break;
            }
            if share > 0 && players == 2 {
                let nodes = (self.meter().nodes() - start) * share;
                let limits = self.meter().limit_nodes(nodes);
                let attempt = self.resumable(Self::search_to_end).await;
                self.meter().restore(limits);
                match attempt {
                    Ok(()) => return self.prove_margin(report).await,
                    Err(Stopped) => self.meter().check()?,
                }
            }
        }
        Ok(())
    }

    fn search_to_depth(&mut self, depth: usize) -> Result<(), Stopped> {
        let is_full = depth == self.workspace.position.empties();
        let mut search = AlphaBeta::new(self.workspace);
        let (mut best, mut score, mut score_with_bonus) = (self.best, -INFINITE, -INFINITE);
        for place in 0..self.moves.len() {
            if place >= MAX_MOVES && !is_full && score > -DECISIVE {
                break;
            }
            let (cell, bonus) = self.moves[place];
            let alpha = score_with_bonus - bonus;
            if place > 0 && search.try_move(cell, depth - 1, alpha, alpha + 1)? <= alpha {
                continue;
            }
            let value = search.try_move(cell, depth - 1, alpha, INFINITE)?;
            if value > alpha {
                (best, score, score_with_bonus) = (cell, value, value + bonus);
                self.moves[..=place].rotate_right(1);
                // Until the other moves are seen, a loss or a final score is only this move's.
                if score > -DECISIVE && !is_full {
                    (self.best, self.value) = (best, search.value_of(score, false));
                }
            }
        }
        (self.best, self.value) = (best, search.value_of(score, is_full));
        Ok(())
    }

    /// Proves the result of a line game, or makes the first search for the margin of a points game.
    fn search_to_end(&mut self) -> Result<(), Stopped> {
        let position = &self.workspace.position;
        if position.is_points_game() {
            return self.find_margin(Endgame::serves(position).then_some(TOLERANCES[0]));
        }
        let (empties, mover, opponent) = (position.empties(), position.turn(), position.opponent());
        let cells = self.distinct_moves();
        if let Some(cell) = ProofSearch::new(self.workspace, mover).find_move(&cells, empties)? {
            (self.best, self.value) = (cell, Value::Win(None));
        } else if let Some(cell) =
            ProofSearch::new(self.workspace, opponent).find_move(&cells, empties)?
        {
            (self.best, self.value) = (cell, Value::Draw);
        } else {
            self.value = Value::Loss(None);
        }
        Ok(())
    }

    /// Searches a points game with the remaining tolerances, unless there is a proof already.
    async fn prove_margin(&mut self, report: Report<'_>) -> Result<(), Stopped> {
        let tolerances = TOLERANCES[1..].iter().copied().map(Some).chain([None]);
        for (turns, tolerance) in (1..).zip(tolerances) {
            report(&self.analysis(&[self.best]));
            if self.value.is_proof() {
                break;
            }
            self.resumable(|root| root.find_margin(tolerance)).await?;
            if let (Task::Play, Value::Estimate(estimate)) = (self.task, self.value) {
                let margin = whole_points(estimate);
                self.resumable(|root| root.set_trap(margin, tolerance, turns))
                    .await?;
            }
        }
        Ok(())
    }

    /// Steps from the estimate to the margin, a point at a time.
    fn find_margin(&mut self, tolerance: Option<i32>) -> Result<(), Stopped> {
        let Value::Estimate(estimate) = self.value else {
            return Ok(());
        };
        let cells = self.distinct_moves();
        let mut find_move = |margin| margin::find_move(self.workspace, &cells, margin, tolerance);
        let mut margin = whole_points(estimate);
        let mut best = find_move(margin)?;
        while let Some(cell) = best {
            // A move that is found stands, even if the budget ends before the next step.
            self.best = cell;
            match find_move(margin + 1)? {
                None => break,
                better => (best, margin) = (better, margin + 1),
            }
        }
        while best.is_none() {
            margin -= 1;
            best = find_move(margin)?;
        }
        self.best = best.unwrap_or(self.best);
        let (least, most) = (100 * margin - ROUNDING_ROOM, 100 * margin + ROUNDING_ROOM);
        self.value = match tolerance {
            Some(_) => Value::Estimate(estimate.clamp(least, most)),
            None => Value::Margin(margin as i16),
        };
        Ok(())
    }

    /// Picks the move to the nearest trap within so many turns. Returns whether there was one.
    fn set_trap(
        &mut self,
        margin: i32,
        tolerance: Option<i32>,
        turns: usize,
    ) -> Result<bool, Stopped> {
        let (cells, workspace) = (self.distinct_moves(), &mut *self.workspace);
        let trap = TrapSearch {
            workspace,
            margin,
            tolerance,
        }
        .nearest(&cells, turns)?;
        self.best = trap.unwrap_or(self.best);
        Ok(trap.is_some())
    }

    /// Once the result is proved: finds the shortest win or the longest defence, and picks by seed
    /// among equal moves.
    fn refine(&mut self) -> Result<(), Stopped> {
        let position = &self.workspace.position;
        let (empties, mover, opponent) = (position.empties(), position.turn(), position.opponent());
        match self.value {
            Value::Win(_) => {
                let mut search = ProofSearch::new(self.workspace, mover);
                for plies in (3..=empties).step_by(2) {
                    if let Some(cell) = search.find_move(&self.shuffled, plies)? {
                        (self.best, self.value) = (cell, Value::Win(Some(plies as u16)));
                        break;
                    }
                }
            }
            Value::Loss(_) => {
                let (mut search, mut longest) =
                    (ProofSearch::new(self.workspace, opponent), self.best);
                for plies in (2..=empties).step_by(2) {
                    let Some(cell) = search.find_move(&self.shuffled, plies)? else {
                        (self.best, self.value) = (longest, Value::Loss(Some(plies as u16)));
                        break;
                    };
                    longest = cell;
                }
            }
            Value::Draw => {
                let mut search = ProofSearch::new(self.workspace, opponent);
                self.best = search
                    .find_move(&self.shuffled, empties)?
                    .unwrap_or(self.best);
            }
            Value::Margin(points) => {
                let (points, sets_traps) = (points.into(), matches!(self.task, Task::Play));
                if !(sets_traps && self.set_trap(points, None, trap::MAX_TURNS)?) {
                    let equal = margin::find_move(self.workspace, &self.shuffled, points, None)?;
                    self.best = equal.unwrap_or(self.best);
                }
            }
            Value::Estimate(_) => {}
        }
        Ok(())
    }

    /// The moves, the best first, without the mirror images of earlier ones.
    fn distinct_moves(&mut self) -> Vec<usize> {
        let mut seen = BTreeSet::new();
        let cells = std::iter::once(self.best).chain(self.moves.iter().map(|&(cell, _)| cell));
        let is_new = |&cell: &usize| seen.insert(self.workspace.position.hash_after(cell));
        cells.filter(is_new).collect()
    }
}

impl Metered for Root<'_> {
    fn meter(&mut self) -> &mut Meter {
        &mut self.workspace.meter
    }
}

fn whole_points(hundredths: i32) -> i32 {
    (hundredths + 50).div_euclid(100)
}
