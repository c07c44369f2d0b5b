//! Narrows a position's score, one null-window search at a time.

use super::bits::Bits;
use super::geometry::Geometry;
use super::position::{Position, Score, win_at};
use super::search::Search;
use crate::engine::meter::Stopped;

/// The scores that a position may still have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub lower: Score,
    pub upper: Score,
}

impl Range {
    /// All that is known of a position before any search.
    pub fn of<R: Geometry>(geometry: &R, position: &Position<R::Bits>) -> Self {
        let upper = win_at(geometry, position.ply + 1);
        let wins_now = position.winning_moves(geometry).any();
        let lower = if wins_now {
            upper
        } else {
            -win_at(geometry, position.ply + 2)
        };
        Self { lower, upper }
    }

    /// The scores that are in both ranges.
    pub fn and(self, other: Self) -> Self {
        Self {
            lower: self.lower.max(other.lower),
            upper: self.upper.min(other.upper),
        }
    }

    pub fn is_exact(self) -> bool {
        self.lower == self.upper
    }
}

impl<R: Geometry> Search<R> {
    /// All that the book says of a position. Besides its own entry, each parent's gives a lower
    /// bound, since no move does better than the position that it is played in.
    pub fn book_range(&self, position: &Position<R::Bits>) -> Range {
        let geometry = &self.geometry;
        let mut range = Range::of(geometry, position);
        if !R::STANDARD || !self.book.reaches(position.ply - 1) {
            return range;
        }
        let end = position.after_forced_moves(geometry);
        let entry = self.book.get(geometry, &end);
        let (lower, upper) = if (end.ply - position.ply) & 1 == 0 {
            (entry.lower, entry.upper)
        } else {
            (-entry.upper, -entry.lower)
        };
        range = range.and(Range {
            lower: lower.into(),
            upper: upper.into(),
        });
        for parent in position.parents(geometry) {
            let most = self.book.get(geometry, &parent).upper;
            range.lower = range.lower.max(-Score::from(most));
        }
        range
    }

    /// Finds on which side of `target` the score lies, unless `range` already says.
    fn narrow(
        &mut self,
        position: &Position<R::Bits>,
        range: &mut Range,
        target: Score,
    ) -> Result<(), Stopped> {
        if range.lower < target && target <= range.upper {
            let score = self.null_window(position, target)?;
            if score >= target {
                range.lower = score;
            } else {
                range.upper = score;
            }
        }
        Ok(())
    }

    /// Whether the score is at least `target`.
    pub fn reaches(
        &mut self,
        position: &Position<R::Bits>,
        target: Score,
    ) -> Result<bool, Stopped> {
        let mut range = self.book_range(position);
        self.narrow(position, &mut range, target)?;
        Ok(range.lower >= target)
    }

    /// Looks for ever longer wins for either side, for a small part of what a full search would
    /// cost. A search for a short win is cut off by its depth, where one for any win is not.
    fn try_short_wins(&mut self, position: &Position<R::Bits>, range: &mut Range) {
        let empty = (self.geometry.area() - position.ply).min(34);
        let limits = self.meter.limit_nodes(1 << (empty * 3 / 8));
        for target in (3..=range.upper).rev() {
            let win = self.narrow(position, range, target);
            if win
                .and_then(|()| self.narrow(position, range, 1 - target))
                .is_err()
            {
                break;
            }
        }
        self.meter.restore(limits);
    }

    /// A range that is all wins, all losses, or a draw.
    pub fn result(&mut self, position: &Position<R::Bits>) -> Result<Range, Stopped> {
        let mut range = self.book_range(position);
        self.try_short_wins(position, &mut range);
        // "Does the first player win?" is the cheaper question, whatever its answer, so it goes
        // first.
        let first = 1 - (position.ply & 1);
        self.narrow(position, &mut range, first)?;
        self.narrow(position, &mut range, 1 - first)?;
        Ok(range)
    }

    /// A range of one score, found from the result outwards.
    pub fn score(&mut self, position: &Position<R::Bits>) -> Result<Range, Stopped> {
        let mut range = self.result(position)?;
        while !range.is_exact() {
            let target = if range.lower > 0 {
                range.lower + 1
            } else {
                range.upper
            };
            self.narrow(position, &mut range, target)?;
        }
        Ok(range)
    }
}
