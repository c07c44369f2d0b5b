//! Iterative deepening. Once the end is near, a search to the end takes turns with it.

use fastrand::Rng;

use super::network::Node;
use super::position::{Point, Position, cell_of};
use super::search::{Search, TO_THE_END, Window};
use crate::engine::analysis::Analysis;
use crate::engine::budget::Budget;
use crate::engine::interface::Report;
use crate::engine::meter::{Meter, Metered, Stopped};
use crate::engine::score::{self, Score, WIN, from_earlier, is_loss, is_proof, is_win, win_in};
use crate::engine::sort::sort_by_key;
use crate::engine::value::{Precision, Value};

/// With more empty cells than this, a search is too unlikely to reach the end in a move's time.
const PROVABLE_EMPTIES: u32 = 36;
/// The nodes that may go into the line of a forced win, beyond the budget of the search.
const LINE_NODES: u64 = 100_000;
/// The most moves given of a line that proves nothing.
const EXPECTED_PLIES: usize = 12;

/// A search of one position. It always holds the best answer so far.
pub struct Root<'a> {
    search: &'a mut Search,
    node: Node,
    first_node: u64,
    /// The moves, the best first, each with its random bonus.
    moves: Vec<(Point, Score)>,
    pub score: Score,
    /// Whether a score of 0 is a proved draw.
    is_drawn: bool,
}

impl<'a> Root<'a> {
    /// Estimates closer than `noise` count as equal, and `rng` picks among them.
    pub fn new(search: &'a mut Search, position: Position, noise: Score, rng: &mut Rng) -> Self {
        let node = search.network.node(position);
        let mut moves: Vec<_> =
            (position.moves().map(|point| (point, rng.i32(0..=noise)))).collect();
        sort_by_key(&mut moves, |(point, bonus)| {
            let score = search.first_look(&node, point);
            -i64::from(with_bonus(score, bonus))
        });
        Self {
            score: search.first_look(&node, moves[0].0),
            first_node: search.meter.nodes(),
            search,
            node,
            moves,
            is_drawn: false,
        }
    }

    pub fn best(&self) -> Point {
        self.moves[0].0
    }

    pub fn value(&self) -> Value {
        match self.is_drawn {
            true => Value::Draw,
            false => score::value(self.score),
        }
    }

    /// Goes on until the result is proved, or `max_depth` is reached.
    pub async fn deepen(
        &mut self,
        max_depth: Option<u32>,
        report: Report<'_>,
    ) -> Result<(), Stopped> {
        let empties = self.node.position.empty_count();
        for depth in 1..=max_depth.unwrap_or(empties).clamp(1, empties) {
            let start = self.meter().nodes();
            self.resumable(|root| root.search_to_depth(depth)).await?;
            report(&self.analysis(vec![self.best()]));
            if is_proof(self.score) {
                return Ok(());
            }
            if max_depth.is_none() && empties <= PROVABLE_EMPTIES {
                let nodes = self.meter().nodes() - start;
                let limits = self.meter().limit_nodes(nodes);
                let attempt = self.resumable(Self::prove_result).await;
                self.meter().restore(limits);
                match attempt {
                    Ok(()) => return Ok(()),
                    Err(Stopped) => self.meter().check()?,
                }
            }
        }
        if max_depth.is_none_or(|depth| depth >= empties) {
            self.resumable(Self::prove_result).await?;
        }
        Ok(())
    }

    /// A proof, or `None` if the budget ends first.
    pub async fn solve(&mut self, precision: Precision) -> Option<Value> {
        self.deepen(None, &mut |_| ()).await.ok()?;
        if precision == Precision::Strong {
            self.resumable(Self::prove_distance).await.ok()?;
        }
        Some(self.value())
    }

    /// Searches only these moves, the likeliest first, to one depth.
    pub async fn search_among(
        &mut self,
        among: impl Iterator<Item = Point>,
        depth: u32,
    ) -> Result<(), Stopped> {
        self.moves = among.map(|point| (point, 0)).collect();
        self.resumable(|root| root.search_to_depth(depth)).await
    }

    fn search_to_depth(&mut self, depth: u32) -> Result<(), Stopped> {
        let (mut best, mut best_with_bonus) = (-WIN, -WIN);
        for place in 0..self.moves.len() {
            let (point, bonus) = self.moves[place];
            let alpha = with_bonus(best_with_bonus, -bonus);
            let (window, depth) = (Window { alpha, beta: WIN }, depth as i32);
            let reduction = i32::from(place > 2 && depth > 3);
            let score = match place {
                0 => self.search.try_move(&self.node, point, depth, window)?,
                _ => (self.search).try_later_move(&self.node, point, depth, reduction, window)?,
            };
            if score > alpha {
                (best, best_with_bonus) = (score, with_bonus(score, bonus));
                self.moves[..=place].rotate_right(1);
                // Until the other moves are seen, a loss is only this move's.
                if !is_loss(score) {
                    self.score = score;
                }
            }
        }
        self.score = best;
        Ok(())
    }

    /// Proves a win, a draw or a loss. Of the moves that keep it, the first is the best by estimate.
    fn prove_result(&mut self) -> Result<(), Stopped> {
        self.score = match self.find_move_above(0)? {
            win @ 1.. => win,
            _ => self.find_move_above(-1)?,
        };
        self.is_drawn = self.score == 0;
        Ok(())
    }

    /// Once a win or a loss is proved: finds the shortest win, or the longest defence.
    pub fn prove_distance(&mut self) -> Result<(), Stopped> {
        while is_proof(self.score) {
            let alpha = self.score - Score::from(is_loss(self.score));
            let found = self.find_move_above(alpha)?;
            if (found > alpha) != is_win(self.score) {
                break;
            }
            self.score = found;
        }
        Ok(())
    }

    /// See [`Engine::forces_win`](crate::engine::interface::Engine::forces_win).
    pub fn forces_win(&mut self, plies: u16) -> Result<bool, Stopped> {
        let (win, is_movers_win) = (win_in(plies.into()), plies % 2 == 1);
        let alpha = if is_movers_win { win - 1 } else { -win };
        Ok((self.find_move_above(alpha)? > alpha) == is_movers_win)
    }

    /// Once a draw is proved: of the moves that keep it, finds the one that leaves the opponent the
    /// largest share of losing replies. It may be stopped at any time.
    pub fn set_trap(&mut self) -> Result<(), Stopped> {
        if !self.is_drawn {
            return Ok(());
        }
        let mut best_share = 0.0;
        for place in 0..self.moves.len() {
            let next = self.search.network.after(&self.node, self.moves[place].0);
            if next.position.is_over() {
                continue;
            }
            let (mut losing, mut replies, mut is_safe) = (0.0, 0.0, true);
            for reply in next.position.moves() {
                let window = Window { alpha: -1, beta: 1 };
                let score = self.search.try_move(&next, reply, TO_THE_END, window)?;
                is_safe = score <= 0;
                if !is_safe {
                    break;
                }
                losing += f32::from(score < 0);
                replies += 1.0;
            }
            if is_safe && losing / replies > best_share {
                best_share = losing / replies;
                self.moves[..=place].rotate_right(1);
            }
        }
        Ok(())
    }

    /// Brings to the front a move that is proved to score above `alpha`, and returns the least that
    /// it scores. If there is none, returns the most that any does.
    fn find_move_above(&mut self, alpha: Score) -> Result<Score, Stopped> {
        let mut most = -WIN;
        for place in 0..self.moves.len() {
            let (point, window) = (self.moves[place].0, Window::above(alpha));
            most = most.max(
                self.search
                    .try_move(&self.node, point, TO_THE_END, window)?,
            );
            if most > alpha {
                self.moves[..=place].rotate_right(1);
                break;
            }
        }
        Ok(most)
    }

    /// The answer, with the play that follows the best move: for a win or a loss, to the end.
    pub fn into_analysis(mut self) -> Analysis {
        self.meter()
            .start(&Budget::default().with_nodes(LINE_NODES));
        let (mut line, mut node, mut score) = (vec![self.best()], self.node, self.score);
        while is_proof(score) || line.len() < EXPECTED_PLIES {
            node = self.search.network.after(&node, line[line.len() - 1]);
            score = from_earlier(-score, -1);
            match self.next_in_line(&node, score) {
                Some(point) => line.push(point),
                None => break,
            }
        }
        self.analysis(line)
    }

    /// The table's move, as long as it keeps a win that is known to be `score` or faster.
    fn next_in_line(&mut self, node: &Node, score: Score) -> Option<Point> {
        let position = Some(&node.position).filter(|position| !position.is_over())?;
        let stored = self.search.table.get(position.key());
        let expected = (position.winning_move()).or(stored.map(|entry| entry.best.into()));
        if !is_proof(score) {
            return expected.filter(|_| !self.is_drawn);
        }
        expected.into_iter().chain(position.moves()).find(|&point| {
            let mut result =
                || (self.search).try_move(node, point, TO_THE_END, Window::above(score - 1));
            is_loss(score) || result().is_ok_and(|found| found >= score)
        })
    }

    fn analysis(&self, line: Vec<Point>) -> Analysis {
        Analysis {
            best: cell_of(self.best()),
            value: self.value(),
            line: line.into_iter().map(cell_of).collect(),
            nodes: self.search.meter.nodes() - self.first_node,
        }
    }
}

impl Metered for Root<'_> {
    fn meter(&mut self) -> &mut Meter {
        &mut self.search.meter
    }
}

/// A bonus changes only an estimate, and leaves it one.
fn with_bonus(score: Score, bonus: Score) -> Score {
    match is_proof(score) {
        true => score,
        false => (score + bonus).clamp(-score::MAX_ESTIMATE, score::MAX_ESTIMATE),
    }
}
