//! The null-window search: does a position's score reach a target?
//!
//! Every answer is a bound on the score: a lower bound if it reaches the target, and an upper
//! bound if it does not.

use std::hint::select_unpredictable;
use std::ops::ControlFlow::{self, Break, Continue};

use fearless_simd::{Level, dispatch};

use super::bits::Bits;
use super::book::Book;
use super::bucket::Bounds;
use super::forced_lines::{ForcedLines, Line};
use super::geometry::{Geometry, NumbersOf};
use super::key::{LiveCells, MIRRORED_PLIES, canonical};
use super::lanes::{Lanes, Mask, Numbers, Sets};
use super::layout::Layout;
use super::order::BestFirst;
use super::parallel::Worker;
use super::position::{Position, Score, win_at};
use super::table::Tables;
use crate::engine::bits::bits;
use crate::engine::meter::{Meter, Metered, Stopped};
use crate::engine::threads::HAS_THREADS;

/// Reading the clock costs about as much as a node, so it is read once in this many.
const CLOCK_INTERVAL: u64 = 1024;

/// A bound on a position's score, and the move that reaches the target if one does.
pub type Outcome<B> = (B, Score);

pub struct Search<R: Geometry> {
    pub geometry: R,
    pub tables: Tables<R::Bits>,
    pub meter: Meter,
    pub book: Book,
    /// The processor's vectors, which change the speed and nothing else.
    pub simd_level: Level,
    pub threads: usize,
    /// Set if this is one of several searches that work together.
    pub worker: Option<Worker<R::Bits>>,
}

impl<R: Geometry> Metered for Search<R> {
    fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }
}

impl<R: Geometry> Search<R> {
    /// A search on one thread, with no book and no limit.
    pub fn new(geometry: R, table_bytes: usize) -> Self {
        Self {
            geometry,
            tables: Tables::new(geometry.area(), table_bytes),
            meter: Meter::new(CLOCK_INTERVAL),
            book: Book::default(),
            simd_level: Level::new(),
            threads: 1,
            worker: None,
        }
    }

    /// A bound on the score of any position.
    pub fn null_window(
        &mut self,
        position: &Position<R::Bits>,
        target: Score,
    ) -> Result<Score, Stopped> {
        let (geometry, mut best) = (self.geometry, Score::MIN);
        if position.winning_moves(&geometry).any() {
            return Ok(win_at(&geometry, position.ply + 1));
        }
        let mut lines = ForcedLines::at(&geometry, position);
        if let Some((_, score)) = lines.settle(target, &mut best) {
            return Ok(score);
        }
        if lines.open == 0 {
            return Ok(best);
        }
        self.find_keys(&geometry, position.ply, &mut lines);
        match self.look_up(&lines, 0) {
            (least, _) if least >= target => Ok(least),
            (_, most) if most < target => Ok(most),
            _ => self.race_on_all_threads(|search| search.descend(&lines.line(0), target)),
        }
    }

    /// A safe move that reaches `target` and the least that it scores, if there is one. The side
    /// to move has no win at once.
    pub fn move_reaching(
        &mut self,
        position: &Position<R::Bits>,
        target: Score,
    ) -> Result<Option<Outcome<R::Bits>>, Stopped> {
        let (cell, score) =
            self.race_on_all_threads(|search| search.search_moves(position, target))?;
        Ok((score >= target).then_some((cell, score)))
    }

    /// Searches the end of a line.
    #[inline(always)]
    pub fn descend(&mut self, line: &Line<R::Bits>, target: Score) -> Result<Score, Stopped> {
        let start = self.meter.nodes();
        self.meter.poll()?;
        self.meter.count_node();
        let target = line.target(target);
        let (_, score) = self.search_moves(&line.end, target)?;
        let nodes = self.meter.nodes() - start;
        (self.tables.at_mut(line.end.ply)).put(line.key, Bounds::proved(score, target), nodes);
        Ok(line.score(score))
    }

    /// Runs the build of the search that suits the processor and the board.
    #[inline(never)]
    fn search_moves(
        &mut self,
        position: &Position<R::Bits>,
        target: Score,
    ) -> Result<Outcome<R::Bits>, Stopped> {
        let geometry = self.geometry;
        dispatch!(self.simd_level, simd => match R::Bits::in_columns(geometry, simd) {
            Some(columns) => self.visit(&columns, position, target),
            None => self.visit(&geometry, position, target),
        })
    }

    /// The cheap ways to reach the target are tried on every move before any move is searched.
    #[inline(always)]
    fn visit<L: Layout<R>>(
        &mut self,
        layout: &L,
        position: &Position<R::Bits>,
        target: Score,
    ) -> Result<Outcome<R::Bits>, Stopped> {
        // 1. Play each move and what it forces.
        let (parent, moves) = (
            position.broadcast(layout),
            position.safe_moves(&self.geometry),
        );
        let mut best = layout.number(Score::MIN);
        let mut batches = L::per_batch(None);
        let (batches, mut count) = (batches.as_mut(), 0);
        for cells in layout.batches(moves) {
            let lines = batches[count].insert(ForcedLines::after(layout, &parent, cells));
            if let Some(outcome) = lines.settle(layout.number(target), &mut best) {
                return Ok(outcome);
            }
            // Where there is one batch, a fixed count saves every loop over them.
            count += usize::from(L::Bits::LANES > 1 || lines.open != 0);
        }
        let batches = &mut batches[..count];

        // 2. Take the bounds that need no search.
        let mut best = match self.bound_lines(layout, position.ply, batches, target, best) {
            Break(outcome) => return Ok(outcome),
            Continue(best) => best,
        };

        // 3. Search the moves that are still open, best first.
        let mut ranks = L::per_batch(layout.number(0));
        let lines = BestFirst::new(layout, &parent, batches, ranks.as_mut());
        if HAS_THREADS && self.worker.as_ref().is_some_and(Worker::is_near_root) {
            return self.share_lines(lines.collect(), target, best);
        }
        for line in lines {
            let score = self.descend(&line, target)?;
            if score >= target {
                return Ok((line.cell, score));
            }
            best = best.max(score);
        }
        Ok((R::Bits::NONE, best))
    }

    /// Settles what it can of the lines from a position of `ply` discs, by the follow-up strategy,
    /// the book and the table. It breaks off at a move that reaches `target`. Failing one, it gives
    /// the most that the closed lines score, which was `best` before.
    #[inline(always)]
    fn bound_lines<L: Layout<R>>(
        &self,
        layout: &L,
        ply: i32,
        batches: &mut [Option<ForcedLines<L::Bits>>],
        target: Score,
        mut best: NumbersOf<L>,
    ) -> ControlFlow<Outcome<R::Bits>, Score> {
        // A batch of many lines seldom closes whole, so its keys are needed anyway. They then come
        // first, and their entries arrive while the strategy is worked out.
        let has_early_keys = L::Bits::LANES > 1;
        for lines in batches.iter_mut().flatten() {
            if has_early_keys {
                self.find_keys(layout, ply, lines);
            }
            lines.follow_up(layout, target);
            if let Some(outcome) = lines.settle(layout.number(target), &mut best) {
                return Break(outcome);
            }
        }
        for lines in batches.iter_mut().flatten() {
            if !has_early_keys && lines.open != 0 {
                self.find_keys(layout, ply, lines);
            }
        }
        let mut best = best.greatest();
        for lines in batches.iter_mut().flatten() {
            for lane in bits(lines.open.into()) {
                let (least, most) = self.look_up(lines, lane);
                if least >= target {
                    return Break((lines.cell.lane(lane), least));
                }
                best = select_unpredictable(most < target, best.max(most), best);
                lines.open ^= Mask::from(most < target) << lane;
            }
        }
        Continue(best)
    }

    /// The least and the most that the move in one lane scores, by the table and the book.
    #[inline(always)]
    fn look_up(
        &self,
        lines: &ForcedLines<impl Sets<Lane = R::Bits>>,
        lane: usize,
    ) -> (Score, Score) {
        let line = lines.line(lane);
        let mut bounds = self.tables.at(line.end.ply).get(line.key);
        if R::STANDARD && self.book.reaches(line.end.ply) {
            // A copy of its own keeps the line out of memory on the usual path.
            bounds = bounds.and(self.book.get(&self.geometry, &lines.end.lane(lane)));
        }
        line.range(bounds)
    }

    /// Finds the keys of the lines from a position of `ply` discs, and asks for their entries.
    #[inline(always)]
    fn find_keys<L: Layout<R>>(&self, layout: &L, ply: i32, lines: &mut ForcedLines<L::Bits>) {
        lines.key = LiveCells::of(layout, &lines.end).key(layout, &lines.end);
        if self.tables.is_late(ply + 1) {
            return;
        }
        for lane in bits(lines.open.into()) {
            if lines.end.ply.lane(lane) < MIRRORED_PLIES {
                let [mine, theirs] = canonical(&self.geometry, lines.key(lane));
                lines.key[0].set_lane(lane, mine);
                lines.key[1].set_lane(lane, theirs);
            }
            self.tables.main.prefetch(lines.key(lane));
        }
    }
}
