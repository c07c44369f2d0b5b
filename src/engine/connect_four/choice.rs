//! Chooses a move: first one that keeps the result, then a better one while the budget lasts.

use fastrand::Rng;

use super::bits::Bits;
use super::geometry::Geometry;
use super::lanes::Sets;
use super::position::{Position, Score};
use super::search::Search;
use super::solver::Range;
use crate::engine::meter::{Metered, Stopped};

/// The most that is spent on finding the moves as good as the chosen one, and on choosing among
/// them.
const TIE_BREAK_NODES: u64 = 400_000;

/// The most that is spent on a move that reaches the known score, before any move that keeps the
/// result will do.
const QUICK_MOVE_NODES: u64 = 5000;

/// A move that is proved to score at least `range.lower`, and the range of the position's score.
#[derive(Clone, Copy, Debug)]
pub struct ProvedMove<B> {
    pub cell: B,
    pub range: Range,
}

impl<R: Geometry> Search<R> {
    /// A move that keeps the position's result.
    pub fn keep_result(
        &mut self,
        position: &Position<R::Bits>,
    ) -> Result<ProvedMove<R::Bits>, Stopped> {
        let mut range = self.result(position)?;
        // The book can give a score without the move for it, and that move may be far slower to
        // find than one that only keeps the result.
        let limits = self.meter.limit_nodes(QUICK_MOVE_NODES);
        let quick = self.move_for(position, range.lower);
        self.meter.restore(limits);
        let cell = quick.or_else(|Stopped| {
            range.lower = match range.lower {
                0.. => range.lower.signum(),
                _ => Range::of(&self.geometry, position).lower,
            };
            self.move_for(position, range.lower)
        })?;
        Ok(ProvedMove { cell, range })
    }

    /// Shortens a win or lengthens a loss, then picks among the moves that do as well.
    pub async fn refine(
        &mut self,
        position: &Position<R::Bits>,
        choice: &mut ProvedMove<R::Bits>,
        rng: &mut Rng,
    ) {
        // Finding how long a loss can last may use any budget, so half is kept for the next step.
        let limits = (choice.range.upper < 0).then(|| self.meter.limit_to_half());
        // However far this gets, the choice is the best so far.
        let _ = self
            .resumable(|search| search.improve(position, choice))
            .await;
        if let Some(limits) = limits {
            self.meter.restore(limits);
        }

        let limits = self.meter.limit_nodes(TIE_BREAK_NODES);
        let pick = |search: &mut Self| search.pick_among_equals(position, *choice, rng);
        choice.cell = self.resumable(pick).await;
        self.meter.restore(limits);
    }

    /// The play that follows the choice, as far as the budget can show that it is the best.
    pub fn line(
        &mut self,
        position: &Position<R::Bits>,
        choice: ProvedMove<R::Bits>,
    ) -> Vec<R::Bits> {
        let (mut position, mut cell, mut score) = (*position, choice.cell, choice.range.lower);
        let mut line = vec![cell];
        while choice.range.is_exact()
            && (cell & position.my_threats).is_empty()
            && position.ply + 1 < self.geometry.area()
        {
            (position, score) = (position.after(&self.geometry, cell), -score);
            let Ok(next) = self.move_for(&position, score) else {
                break;
            };
            cell = next;
            line.push(cell);
        }
        line
    }

    /// A move that scores at least `score`, which the position is known to reach.
    fn move_for(&mut self, position: &Position<R::Bits>, score: Score) -> Result<R::Bits, Stopped> {
        let (moves, wins) = (
            position.moves(&self.geometry),
            position.winning_moves(&self.geometry),
        );
        if wins.any() {
            return Ok(wins.lowest());
        }
        let safe_moves = position.safe_moves(&self.geometry);
        if safe_moves.count() == 1 {
            return Ok(safe_moves);
        }
        // Where every move loses at once, a block is what a person would expect.
        let blocks = moves & position.their_threats;
        let fallback = if blocks.any() { blocks } else { moves };
        let found = self.move_reaching(position, score)?;
        Ok(found.map_or(fallback.lowest(), |(cell, _)| cell))
    }

    /// Each step asks for a move that scores one more, so stopping early loses nothing.
    fn improve(
        &mut self,
        position: &Position<R::Bits>,
        choice: &mut ProvedMove<R::Bits>,
    ) -> Result<(), Stopped> {
        while !choice.range.is_exact() {
            match self.move_reaching(position, choice.range.lower + 1)? {
                Some(found) => (choice.cell, choice.range.lower) = found,
                None => choice.range.upper = choice.range.lower,
            }
        }
        Ok(())
    }

    /// Short of a win, the best of equal moves leaves the most ways to go wrong.
    fn pick_among_equals(
        &mut self,
        position: &Position<R::Bits>,
        choice: ProvedMove<R::Bits>,
        rng: &mut Rng,
    ) -> R::Bits {
        let (geometry, score) = (self.geometry, choice.range.lower);
        let wins = position.winning_moves(&geometry);
        let candidates = if wins.any() {
            wins
        } else {
            position.safe_moves(&geometry)
        };
        let mut equals = Vec::new();
        for cell in candidates.cells() {
            let is_sure = wins.any() || cell == choice.cell;
            let holds = |reply: Score| -reply >= score;
            if is_sure
                || self
                    .null_window(&position.after(&geometry, cell), 1 - score)
                    .is_ok_and(holds)
            {
                // The range is a `u32`, so that a seed picks alike on every target.
                equals.insert(rng.u32(..=equals.len() as u32) as usize, cell);
            }
        }
        if score <= 0 && equals.len() > 1 {
            let mistakes = |&cell: &R::Bits| {
                self.count_mistakes(&position.after(&geometry, cell), -score.signum())
            };
            match equals.iter().map(mistakes).collect::<Result<Vec<_>, _>>() {
                Ok(counts) => {
                    let most = (0..equals.len()).max_by_key(|&index| counts[index]);
                    equals.swap(0, most.unwrap_or(0));
                }
                // The length of the loss is not known, and the search's own move is likeliest to
                // last.
                Err(Stopped) if !choice.range.is_exact() => return choice.cell,
                Err(Stopped) => {}
            }
        }
        equals.first().copied().unwrap_or(choice.cell)
    }

    /// The moves that look safe, and yet fall short of `target`.
    fn count_mistakes(
        &mut self,
        position: &Position<R::Bits>,
        target: Score,
    ) -> Result<u32, Stopped> {
        let mut mistakes = 0;
        for cell in position.safe_moves(&self.geometry).cells() {
            let reply = self.null_window(&position.after(&self.geometry, cell), 1 - target)?;
            mistakes += u32::from(-reply < target);
        }
        Ok(mistakes)
    }
}
