//! The null-window search: does a position's score reach a target?
//!
//! Every answer is a bound on the score: a lower bound if it reaches the target, and an upper
//! bound if it does not.

use super::bits::Bits;
use super::book::Book;
use super::forced_line::ForcedLine;
use super::geometry::Geometry;
use super::order::MoveOrder;
use super::position::{Position, Score, win_at};
use super::table::{Bounds, Table};
use crate::engine::meter::{Meter, Metered, Stopped};

/// The low bits of a rank hold the line's index, and the rest its rating.
const INDEX_BITS: u32 = 5;

/// Reading the clock costs about as much as a node, so it is read once in this many.
const CLOCK_INTERVAL: u64 = 1024;

pub struct Search<R: Geometry> {
    pub geometry: R,
    pub table: Table<R::Bits>,
    pub meter: Meter,
    pub book: Book,
    /// The move that reached the target in the last position where one did.
    cutoff_move: R::Bits,
    #[cfg(target_arch = "x86_64")]
    pub avx2: bool,
}

impl<R: Geometry> Metered for Search<R> {
    fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }
}

impl<R: Geometry> Search<R> {
    /// A search with no book and no limit.
    pub fn new(geometry: R, table_bytes: usize) -> Self {
        Self {
            geometry,
            table: Table::new(table_bytes),
            meter: Meter::new(CLOCK_INTERVAL),
            book: Book::default(),
            cutoff_move: R::Bits::NONE,
            #[cfg(target_arch = "x86_64")]
            avx2: super::platform::has_avx2(),
        }
    }

    /// A bound on the score of any position.
    pub fn null_window(
        &mut self,
        position: &Position<R::Bits>,
        target: Score,
    ) -> Result<Score, Stopped> {
        if position.winning_moves(&self.geometry).any() {
            return Ok(win_at(&self.geometry, position.ply + 1));
        }
        let mut line = ForcedLine::at(position);
        if let Some(score) = line.advance(&self.geometry, target) {
            return Ok(score);
        }
        line.find_key(&self.geometry);
        self.probe(&mut line);
        match line.settle(target) {
            Some(score) => Ok(score),
            None => self.descend(&line, target),
        }
    }

    /// A safe move that reaches `target` and the least that it scores, if there is one. The side
    /// to move has no win at once.
    pub fn move_reaching(
        &mut self,
        position: &Position<R::Bits>,
        target: Score,
    ) -> Result<Option<(R::Bits, Score)>, Stopped> {
        let score = self.search_moves(position, target)?;
        Ok((score >= target).then_some((self.cutoff_move, score)))
    }

    /// Adds what the table and the book know.
    #[inline(always)]
    fn probe(&self, line: &mut ForcedLine<R::Bits>) {
        line.known = line.known.and(self.table.get(line.key));
        if R::STANDARD && self.book.reaches(line.position.ply) {
            line.known = line
                .known
                .and(self.book.get(&self.geometry, &line.position));
        }
    }

    /// Searches the end of a line.
    #[inline(always)]
    fn descend(&mut self, line: &ForcedLine<R::Bits>, target: Score) -> Result<Score, Stopped> {
        let start = self.meter.nodes();
        self.meter.poll()?;
        self.meter.count_node();
        let target = line.target(target);
        let score = self.search_moves(&line.position, target)?;
        let nodes = self.meter.nodes() - start;
        self.table
            .put(line.key, Bounds::proved(score, target), nodes);
        Ok(line.score(score))
    }

    /// Runs the build of the search that suits the processor.
    #[inline(always)]
    fn search_moves(
        &mut self,
        position: &Position<R::Bits>,
        target: Score,
    ) -> Result<Score, Stopped> {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `avx2` is set only where the processor has these instructions.
            return unsafe { self.visit_with_avx2(position, target) };
        }
        self.visit_portably(position, target)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn visit_with_avx2(
        &mut self,
        position: &Position<R::Bits>,
        target: Score,
    ) -> Result<Score, Stopped> {
        self.visit(position, target)
    }

    #[inline(never)]
    fn visit_portably(
        &mut self,
        position: &Position<R::Bits>,
        target: Score,
    ) -> Result<Score, Stopped> {
        self.visit(position, target)
    }

    /// The cheap ways to reach the target are tried on every move before any move is searched.
    #[inline(always)]
    fn visit(&mut self, position: &Position<R::Bits>, target: Score) -> Result<Score, Stopped> {
        let geometry = self.geometry;
        let mut best = Score::MIN;
        // Returns if the score reaches the target.
        macro_rules! record {
            ($line:expr, $score:expr) => {{
                if $score >= target {
                    self.cutoff_move = $line.cell;
                    return Ok($score);
                }
                best = best.max($score);
            }};
        }

        // 1. Play each move and what it forces, and take the bounds that need no search.
        let mut lines = R::per_column(None);
        let lines = lines.as_mut();
        let mut count = 0;
        for cell in position.safe_moves(&geometry).cells() {
            let mut line = ForcedLine::after(&geometry, position, cell);
            if let Some(score) = line.advance(&geometry, target) {
                record!(line, score);
            } else {
                lines[count] = Some(line);
                count += 1;
            }
        }
        let lines = &mut lines[..count];

        // 2. Look up the rest.
        for line in lines.iter_mut().flatten() {
            line.find_key(&geometry);
        }
        self.table
            .preload(lines.iter().flatten().map(|line| line.key));
        for line in lines.iter_mut().flatten() {
            self.probe(line);
        }
        let mut ranks = R::per_column(0);
        let ranks = ranks.as_mut();
        let mut open = 0;
        for (index, line) in lines.iter().flatten().enumerate() {
            if let Some(score) = line.settle(target) {
                record!(line, score);
            } else {
                ranks[open] = index as i32;
                open += 1;
            }
        }
        let ranks = &mut ranks[..open];

        // 3. Rate the moves that are still open.
        if open > 1 {
            let order = MoveOrder::new(&geometry, position);
            for rank in ranks.iter_mut() {
                if let Some(line) = &lines[*rank as usize] {
                    *rank |= order.rate(line) << INDEX_BITS;
                }
            }
        }

        // 4. Search them, best first. The first often settles it, so they are sorted on demand.
        for next in 0..open {
            let mut top = ranks[next];
            for other in &mut ranks[next + 1..] {
                (top, *other) = (top.max(*other), top.min(*other));
            }
            if let Some(line) = &lines[(top & ((1 << INDEX_BITS) - 1)) as usize] {
                let score = self.descend(line, target)?;
                record!(line, score);
            }
        }
        Ok(best)
    }
}
