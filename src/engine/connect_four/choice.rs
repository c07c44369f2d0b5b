//! Chooses a move: first one that keeps the result, then a better one while the budget lasts.

use fastrand::Rng;

use super::bits::Bits;
use super::position::{Position, Score};
use super::rack::Rack;
use super::search::Search;
use super::solver::Range;
use crate::engine::meter::{Metered, Stopped};

/// The most that is spent on finding the moves as good as the chosen one, and on the problems
/// that they set.
const RIVAL_NODES: u64 = 400_000;

/// A move that is proved to score at least `range.lower`, and the range of the position's score.
#[derive(Clone, Copy, Debug)]
pub struct Choice<B> {
    pub cell: B,
    pub range: Range,
}

impl<R: Rack> Search<R> {
    /// A move that keeps the position's result.
    pub fn keep_result(
        &mut self,
        position: &Position<R::Bits>,
    ) -> Result<Choice<R::Bits>, Stopped> {
        let range = self.result(position)?;
        let cell = self.move_for(position, range.lower)?;
        Ok(Choice { cell, range })
    }

    /// Shortens a win or lengthens a loss, then picks among the moves that do as well.
    pub async fn refine(
        &mut self,
        position: &Position<R::Bits>,
        choice: &mut Choice<R::Bits>,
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

        let limits = self.meter.limit_nodes(RIVAL_NODES);
        let pick = |search: &mut Self| search.pick_among_equals(position, *choice, rng);
        choice.cell = self.resumable(pick).await;
        self.meter.restore(limits);
    }

    /// The play that follows the choice, as far as the budget can show that it is the best.
    pub fn line(&mut self, position: &Position<R::Bits>, choice: Choice<R::Bits>) -> Vec<R::Bits> {
        let (mut position, mut cell, mut score) = (*position, choice.cell, choice.range.lower);
        let mut line = vec![cell];
        while choice.range.is_exact()
            && (cell & position.my_threats).is_empty()
            && position.ply + 1 < self.rack.area()
        {
            (position, score) = (position.after(&self.rack, cell), -score);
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
            position.moves(&self.rack),
            position.winning_moves(&self.rack),
        );
        if wins.any() {
            return Ok(wins.lowest());
        }
        // When all is lost, a block at least looks like a defence.
        let blocks = moves & position.their_threats;
        let last_resort = if blocks.any() { blocks } else { moves };
        let found = self.move_reaching(position, score)?;
        Ok(found.map_or(last_resort.lowest(), |(cell, _)| cell))
    }

    /// Each step asks for a move that scores one more, so each step that ends is a gain.
    fn improve(
        &mut self,
        position: &Position<R::Bits>,
        choice: &mut Choice<R::Bits>,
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
        choice: Choice<R::Bits>,
        rng: &mut Rng,
    ) -> R::Bits {
        let (rack, score) = (self.rack, choice.range.lower);
        let wins = position.winning_moves(&rack);
        let rivals = if wins.any() {
            wins
        } else {
            position.safe_moves(&rack)
        };
        let mut equals = Vec::new();
        for cell in rivals.cells() {
            let is_sure = wins.any() || cell == choice.cell;
            let holds = |reply: Score| -reply >= score;
            if is_sure
                || self
                    .test(&position.after(&rack, cell), 1 - score)
                    .is_ok_and(holds)
            {
                // The range is a `u32`, so that a seed picks alike on every target.
                equals.insert(rng.u32(..=equals.len() as u32) as usize, cell);
            }
        }
        if score <= 0 && equals.len() > 1 {
            let slips =
                |&cell: &R::Bits| self.count_slips(&position.after(&rack, cell), -score.signum());
            match equals.iter().map(slips).collect::<Result<Vec<_>, _>>() {
                Ok(counts) => {
                    let most = (0..equals.len()).max_by_key(|&index| counts[index]);
                    equals.swap(0, most.unwrap_or(0));
                }
                // The search's own pick is the likelier to hold out beyond what it could see.
                Err(Stopped) if !choice.range.is_exact() => return choice.cell,
                Err(Stopped) => {}
            }
        }
        equals.first().copied().unwrap_or(choice.cell)
    }

    /// The moves that look safe, and yet fall short of `target`.
    fn count_slips(&mut self, position: &Position<R::Bits>, target: Score) -> Result<u32, Stopped> {
        let mut slips = 0;
        for cell in position.safe_moves(&self.rack).cells() {
            let reply = self.test(&position.after(&self.rack, cell), 1 - target)?;
            slips += u32::from(-reply < target);
        }
        Ok(slips)
    }
}
