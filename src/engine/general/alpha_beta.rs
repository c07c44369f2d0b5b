//! Alpha-beta to a depth, as a principal variation search. With three or four players it is a
//! paranoid search: all the others play against the player at the root.
//!
//! Late moves are reduced or pruned, but never while every move so far has lost, and never once
//! the depth reaches the end of the game. So between two players a won or lost score is always a
//! proof, and so is any score at full depth.

use super::position::Position;
use super::window_counts::POINT;
use super::workspace::Workspace;
use super::zobrist::{EntryKind, Key};
use crate::engine::meter::{Meter, Stopped};
use crate::engine::move_stack::{FIRST, MoveStack};
use crate::engine::table::{Bound, Entry, Table};
use crate::engine::value::Value;

/// A win scores this, less [`PLY`] for each piece on the board when it comes.
const WIN: i32 = 1 << 30;
pub(super) const PLY: i32 = 1 << 12;
/// Scores beyond this are wins and losses.
pub(super) const DECISIVE: i32 = WIN / 2;
pub(super) const INFINITE: i32 = WIN + PLY;

/// Late move pruning: a node tries no more moves than this.
const MAX_MOVES: usize = 10;
/// Late move reductions: a node searches this many moves to the full depth.
const UNREDUCED_MOVES: usize = 2;
/// Futility pruning: how far a search of a points game is expected to move the evaluation, at most.
const FUTILITY_MARGIN: i32 = POINT / 7;
const FUTILITY_MARGIN_PER_PLY: i32 = POINT / 12;

pub(super) struct AlphaBeta<'a> {
    position: &'a mut Position,
    table: &'a mut Table,
    moves: &'a mut MoveStack,
    meter: &'a mut Meter,
    root_player: usize,
    kind: EntryKind,
}

/// A position whose moves are on the stack.
struct Node {
    /// Where its moves begin.
    base: usize,
    /// The score of the moves that were left out.
    floor: i32,
    /// The most that a move is expected to score, before its cell's weight is added.
    futility_base: i32,
    depth: usize,
}

impl<'a> AlphaBeta<'a> {
    /// A search whose root is the workspace's position.
    pub(super) fn new(workspace: &'a mut Workspace) -> Self {
        let root_player = workspace.position.turn();
        // Between two players a score means the same, whoever is at the root.
        let is_paranoid = workspace.position.players() > 2;
        Self {
            position: &mut workspace.position,
            table: &mut workspace.table,
            moves: &mut workspace.moves,
            meter: &mut workspace.meter,
            root_player,
            kind: EntryKind::score(if is_paranoid { root_player } else { 0 }),
        }
    }

    /// The move that looks best to a player who sees `depth` plies ahead, and who has no use of
    /// what deeper searches stored. It is for a points game, where no move wins at once.
    pub(super) fn shallow_move(mut self, depth: usize) -> Result<usize, Stopped> {
        self.kind = EntryKind::score_at_horizon(self.position.ply() + depth);
        let cells = self.position.cells_by_priority();
        let (mut best, mut alpha) = (cells[0], -INFINITE);
        for cell in cells {
            let score = self.try_move(cell, depth - 1, alpha, INFINITE)?;
            if score > alpha {
                (best, alpha) = (cell, score);
            }
        }
        Ok(best)
    }

    /// The play from `first` on, as far as the table remembers it.
    pub(super) fn principal_variation(self, first: usize) -> Vec<usize> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(cell) = next {
            let wins = self.position.wins_at(cell);
            self.position.play(cell);
            line.push(cell);
            next = if wins { None } else { self.expected_move() };
        }
        line.iter().for_each(|_| self.position.undo());
        line
    }

    fn expected_move(&self) -> Option<usize> {
        let key = self.position.zobrist.key(self.kind);
        let table_move =
            (self.table.get(key.hash)).map(|entry| self.position.zobrist.restore(key, entry.best));
        self.position.urgent_cells().first().copied().or(table_move)
    }

    /// What a score at the root means. `is_full` if the search reached the end of the game.
    pub(super) fn value_of(&self, score: i32, is_full: bool) -> Value {
        let plies = || Some((((WIN - score.abs()) / PLY) as usize - self.position.ply()) as u16);
        match score {
            _ if self.position.players() > 2 => self.position.estimate(score),
            _ if score > DECISIVE => Value::Win(plies()),
            _ if score < -DECISIVE => Value::Loss(plies()),
            _ if !is_full => self.position.estimate(score),
            _ if self.position.is_points_game() => Value::Margin((score / POINT) as i16),
            _ => Value::Draw,
        }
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
        let score = if mover == self.root_player || self.position.turn() == self.root_player {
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

        // 1. Settle what needs no choice, with mate distance pruning. A forced block costs no
        // depth.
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

        // 2. Reverse futility pruning, in a points game, where the evaluation is seldom far off.
        let depth = depth.min(self.position.empties());
        let mut futility_base = INFINITE;
        if self.position.is_points_game()
            && depth < self.position.empties()
            && !self.position.has_gravity()
        {
            let estimate = self.static_score();
            let margin = FUTILITY_MARGIN + FUTILITY_MARGIN_PER_PLY * depth as i32;
            if estimate - margin >= beta {
                return Ok(estimate - margin);
            }
            futility_base = estimate + margin - self.position.greatest_weight();
        }

        // 3. Ask the table.
        let key = self.position.zobrist.key(self.kind);
        let entry = self.table.get(key.hash);
        if let Some(entry) = entry
            && usize::from(entry.work) >= depth
            && entry.bound.settles(entry.value, alpha, beta)
        {
            return Ok(entry.value);
        }

        // 4. Try the moves.
        let base = self.moves.len();
        let floor =
            self.list_moves(entry.map(|entry| self.position.zobrist.restore(key, entry.best)));
        let node = Node {
            base,
            floor,
            futility_base,
            depth,
        };
        let result = self.try_moves(&node, alpha, beta);
        self.moves.truncate(base);
        let (value, best) = result?;

        // 5. Remember the answer.
        if let Some(best) = best {
            self.store(key, best, value, depth, Bound::of(value, alpha, beta));
        }
        Ok(value)
    }

    fn store(&mut self, key: Key, best: usize, value: i32, depth: usize, bound: Bound) {
        let (best, work) = (self.position.zobrist.canonical(key, best), depth as u16);
        self.table.put(
            key.hash,
            Entry {
                value,
                best,
                work,
                bound,
            },
        );
    }

    /// Stacks the moves worth trying, and returns the score of those left out.
    fn list_moves(&mut self, table_move: Option<usize>) -> i32 {
        let position = &*self.position;
        let defences = position.defences();
        // A cell that can change no score is a pass, which is never better than a move. Such a
        // cell has no weight. With many cells empty, a long window's weight may round to 0 too.
        let skips_passes = position.is_points_game()
            && !position.has_gravity()
            && position.empties() <= POINT.ilog2() as usize
            && position
                .open_cells()
                .any(|cell| position.priority(cell) > 0);
        for cell in position.open_cells() {
            let priority = position.priority(cell);
            if defences.is_some_and(|defences| !position.answers_fork(defences, cell))
                || skips_passes && priority == 0
            {
                continue;
            }
            self.moves.push(
                cell,
                if table_move == Some(cell) {
                    FIRST
                } else {
                    priority
                },
            );
        }
        defences.map_or(-INFINITE, |_| -self.win_in(4))
    }

    fn try_moves(
        &mut self,
        node: &Node,
        alpha: i32,
        beta: i32,
    ) -> Result<(i32, Option<usize>), Stopped> {
        let depth = node.depth;
        let (mut score, mut best) = (node.floor, None);
        let mut tried = 0;
        while score < beta {
            let may_prune = depth < self.position.empties() && score > -DECISIVE;
            if may_prune && tried >= MAX_MOVES {
                break;
            }
            let Some(cell) = self.moves.pop_best(node.base) else {
                break;
            };
            let alpha = alpha.max(score);

            // Futility pruning. The moves still to come weigh no more than this one.
            let ceiling = node.futility_base + self.position.total_weight(cell);
            if tried > 0 && ceiling <= alpha {
                score = score.max(ceiling);
                break;
            }

            // A later move must first beat alpha in a null window, and a late one at less depth.
            let mut value = alpha + 1;
            if may_prune && tried >= UNREDUCED_MOVES && depth >= 3 {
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

    /// The score of a win by the mover, this many plies from now.
    fn win_in(&self, plies: usize) -> i32 {
        WIN - (self.position.ply() + plies) as i32 * PLY
    }

    /// The evaluation for the mover's side. On a full board it is the result.
    fn static_score(&self) -> i32 {
        let lead = self.position.evaluate(self.root_player);
        if self.position.turn() == self.root_player {
            lead
        } else {
            -lead
        }
    }
}
