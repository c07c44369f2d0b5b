//! Principal variation search to a depth, or to the end of the game.
//!
//! A move that is skipped counts as an estimate, so a win above alpha and a loss below beta are
//! proofs at any depth. A search [`TO_THE_END`] neither prunes nor reduces, so
//! all its scores are proofs, and 0 is a draw.

use super::network::{Network, Node};
use super::position::{Point, Position};
use crate::engine::meter::{Meter, Metered, Stopped};
use crate::engine::score::{Score, WIN, from_earlier, is_loss, is_proof, is_win, win_in};
use crate::engine::table::{Bound, Entry, Table};

/// The depth that stands for a search to the end of the game. It is more than any game lasts.
pub const TO_THE_END: i32 = 128;

/// How far outside the window, for each ply left, an evaluation must be for its node not to be searched.
const FUTILITY_MARGIN: Score = 30;
const FUTILITY_DEPTH: i32 = 10;
/// A late move loses a ply of depth for each this much that its evaluation is behind the best.
const GAP_PER_PLY: Score = 110;
/// A move's priority is kept above its point, in one number.
const POINT_BITS: u32 = 7;

pub struct Search {
    pub network: Network,
    pub table: Table,
    pub meter: Meter,
    /// The moves of every node on the current path.
    moves: Vec<i32>,
}

/// What is asked of a node. Scores count plies from the node itself.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    /// Asks only whether the score is above `alpha`.
    pub fn above(alpha: Score) -> Self {
        let beta = alpha + 1;
        Self { alpha, beta }
    }

    /// The same question, as the opponent sees it one ply later.
    fn child(self) -> Self {
        Self {
            alpha: -from_earlier(self.beta, -1),
            beta: -from_earlier(self.alpha, -1),
        }
    }
}

impl Search {
    pub fn new(network: Network, table: Table) -> Self {
        Self {
            network,
            table,
            meter: Meter::new(1024),
            moves: Vec::new(),
        }
    }

    /// The score of a move, looking `depth` plies ahead with the move itself.
    pub fn try_move(
        &mut self,
        node: &Node,
        point: Point,
        depth: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        self.meter.count_node();
        let depth = if depth == TO_THE_END {
            depth
        } else {
            depth - 1
        };
        let score = self.search(&self.network.after(node, point), depth, window.child())?;
        Ok(from_earlier(-score, 1))
    }

    fn search(&mut self, node: &Node, depth: i32, window: Window) -> Result<Score, Stopped> {
        // 1. What needs no search.
        let (position, Window { alpha, beta }) = (&node.position, window);
        if let Some(score) = position.static_score() {
            return Ok(score);
        }
        let (least, most) = possible_scores(position);
        if most <= alpha || least >= beta {
            return Ok(if most <= alpha { most } else { least });
        }
        if depth <= 0 {
            return Ok(self.network.evaluate(node).clamp(least, most));
        }
        self.meter.poll()?;

        // 2. The table.
        let entry = self.table.get(position.key());
        if let Some(entry) = entry
            && answers(entry, depth, window)
        {
            return Ok(entry.value);
        }

        // 3. Reverse futility pruning.
        if depth <= FUTILITY_DEPTH && beta == alpha + 1 && !is_proof(beta) && !is_proof(alpha) {
            let estimate = self.network.evaluate(node).min(most);
            if estimate - FUTILITY_MARGIN * depth >= beta {
                return Ok(estimate.midpoint(beta));
            }
        }

        // 4. The moves.
        let (start, first_node) = (self.moves.len(), self.meter.nodes());
        let best = self.try_moves(node, entry.map(|entry| entry.best.into()), depth, window);
        self.moves.truncate(start);
        let (point, value) = best?;

        // 5. Remember the answer, unless it would replace a proof with an estimate.
        let cost = (self.meter.nodes() - first_node).ilog2() as i32;
        let found = Entry {
            value,
            best: point as u16,
            work: (if depth == TO_THE_END {
                depth + cost
            } else {
                depth
            }) as u16,
            bound: Bound::of(value, alpha, beta),
        };
        if !entry.is_some_and(proves_result) || proves_result(found) || depth == TO_THE_END {
            self.table.put(position.key(), found);
        }
        Ok(value)
    }

    /// The table's move often causes a cutoff, and then the others are never listed.
    fn try_moves(
        &mut self,
        node: &Node,
        first: Option<Point>,
        depth: i32,
        mut window: Window,
    ) -> Result<(Point, Score), Stopped> {
        let mut best = (0, -WIN);
        if let Some(point) = first {
            best = (point, self.try_move(node, point, depth, window)?);
            if best.1 >= window.beta {
                return Ok(best);
            }
        }
        let start = self.moves.len();
        self.stack_moves(node, first);
        for index in start..self.moves.len() {
            let rest = &mut self.moves[index..];
            let place = (0..rest.len()).max_by_key(|&place| rest[place]);
            rest.swap(0, place.unwrap_or(0));
            let point = (rest[0] & ((1 << POINT_BITS) - 1)) as Point;
            let look = self.moves[index] >> POINT_BITS;
            let gap = (self.moves[start] >> POINT_BITS) - look;
            let reduction = match depth {
                TO_THE_END => 0,
                _ => (gap / GAP_PER_PLY + i32::from(index > start + 2)).min(depth / 2),
            };
            window.alpha = window.alpha.max(best.1);
            // The moves are in the order of their first looks, so what holds for one holds for the rest.
            let is_last = depth == 1
                || best.1 != -WIN && is_futile(look, depth - 1 - reduction, window.alpha);
            let score = match best.1 {
                _ if depth == 1 => look,
                _ if is_last => look.midpoint(window.alpha),
                score if score == -WIN => self.try_move(node, point, depth, window)?,
                _ => self.try_later_move(node, point, depth, reduction, window)?,
            };
            if score > best.1 {
                best = (point, score);
            }
            if is_last || score >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    /// Asks first whether the move is any better than the best so far, and less deeply.
    pub fn try_later_move(
        &mut self,
        node: &Node,
        point: Point,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        let null_window = Window::above(window.alpha);
        let mut score = self.try_move(node, point, depth - reduction, null_window)?;
        if score > window.alpha && reduction > 0 {
            score = self.try_move(node, point, depth, null_window)?;
        }
        if score > window.alpha && score < window.beta {
            score = self.try_move(node, point, depth, window)?;
        }
        Ok(score)
    }

    /// Stacks the moves other than `done`, each with the evaluation that follows it.
    fn stack_moves(&mut self, node: &Node, done: Option<Point>) {
        for point in node.position.moves().filter(|&point| Some(point) != done) {
            self.meter.count_node();
            self.moves
                .push(self.first_look(node, point) << POINT_BITS | point as i32);
        }
    }

    /// The score of a move with no search.
    pub fn first_look(&self, node: &Node, point: Point) -> Score {
        let next = self.network.after(node, point);
        let score = next.position.static_score().unwrap_or_else(|| {
            let (least, most) = possible_scores(&next.position);
            self.network.evaluate(&next).clamp(least, most)
        });
        from_earlier(-score, 1)
    }
}

impl Metered for Search {
    fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }
}

/// The least and the most that a position with no static score can be worth.
fn possible_scores(position: &Position) -> (Score, Score) {
    let can_win = |side| position.can_win(position.side() ^ side);
    (
        if can_win(1) { -win_in(2) } else { 0 },
        if can_win(0) { win_in(3) } else { 0 },
    )
}

/// Whether a move with this first look is too far below `alpha` to be worth a search of `depth`.
fn is_futile(look: Score, depth: i32, alpha: Score) -> bool {
    depth <= FUTILITY_DEPTH
        && !is_proof(alpha)
        && !is_proof(look)
        && look + FUTILITY_MARGIN * depth.max(0) <= alpha
}

/// A search to a depth may miss a quicker end, so to a deeper one its proof is only a bound.
fn answers(entry: Entry, depth: i32, Window { alpha, beta }: Window) -> bool {
    let bound = match entry.value {
        _ if i32::from(entry.work) >= depth => entry.bound,
        _ if !proves_result(entry) => return false,
        value if is_win(value) => Bound::Lower,
        _ => Bound::Upper,
    };
    bound.settles(entry.value, alpha, beta)
}

/// Whether an entry proves a win or a loss, which holds at any depth.
fn proves_result(entry: Entry) -> bool {
    is_win(entry.value) && entry.bound != Bound::Upper
        || is_loss(entry.value) && entry.bound != Bound::Lower
}
