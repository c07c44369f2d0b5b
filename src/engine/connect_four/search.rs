//! The null-window search: does a position's score reach a target?
//!
//! Every answer is a bound on the score: a lower bound if it reaches the target, and an upper
//! bound if it does not.

use super::bits::Bits;
use super::book::Book;
use super::branch::Branch;
use super::order::Order;
use super::position::{Position, Score, win_at};
use super::rack::Rack;
use super::table::{Bounds, Table};
use crate::engine::meter::{Meter, Metered, Stopped};

/// The low bits of a rank hold the branch's index, and the rest its rating.
const INDEX_BITS: u32 = 5;

/// Reading the clock costs about as much as a node, so it is read once in this many.
const CLOCK_INTERVAL: u64 = 1024;

pub struct Search<R: Rack> {
    pub rack: R,
    pub table: Table<R::Bits>,
    pub meter: Meter,
    pub book: Book,
    /// The move that reached the target in the last position where one did.
    cut: R::Bits,
    #[cfg(target_arch = "x86_64")]
    pub avx2: bool,
}

impl<R: Rack> Metered for Search<R> {
    fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }
}

impl<R: Rack> Search<R> {
    /// A search with no book and no limit.
    pub fn new(rack: R, table_bytes: usize) -> Self {
        Self {
            rack,
            table: Table::new(table_bytes),
            meter: Meter::new(CLOCK_INTERVAL),
            book: Book::default(),
            cut: R::Bits::NONE,
            #[cfg(target_arch = "x86_64")]
            avx2: super::machine::has_avx2(),
        }
    }

    /// A bound on the score of any position.
    pub fn test(&mut self, position: &Position<R::Bits>, target: Score) -> Result<Score, Stopped> {
        if position.winning_moves(&self.rack).any() {
            return Ok(win_at(&self.rack, position.ply + 1));
        }
        let mut branch = Branch::at(position);
        if let Some(score) = branch.advance(&self.rack, target) {
            return Ok(score);
        }
        branch.identify(&self.rack);
        self.recall(&mut branch);
        match branch.settle(target) {
            Some(score) => Ok(score),
            None => self.descend(&branch, target),
        }
    }

    /// A safe move that reaches `target` and the least that it scores, if there is one. The side
    /// to move has no win at once.
    pub fn move_reaching(
        &mut self,
        position: &Position<R::Bits>,
        target: Score,
    ) -> Result<Option<(R::Bits, Score)>, Stopped> {
        let score = self.best_branch(position, target)?;
        Ok((score >= target).then_some((self.cut, score)))
    }

    /// Adds what the table and the book know.
    #[inline(always)]
    fn recall(&self, branch: &mut Branch<R::Bits>) {
        branch.known = branch.known.and(self.table.get(branch.key));
        if R::STANDARD && self.book.reaches(branch.position.ply) {
            branch.known = branch
                .known
                .and(self.book.get(&self.rack, &branch.position));
        }
    }

    /// Searches the end of a branch, with the build of the search that suits the processor.
    #[inline(always)]
    fn descend(&mut self, branch: &Branch<R::Bits>, target: Score) -> Result<Score, Stopped> {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `avx2` is set only where the processor has these instructions.
            return unsafe { self.visit_with_avx2(branch, target) };
        }
        self.visit_portably(branch, target)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn visit_with_avx2(
        &mut self,
        branch: &Branch<R::Bits>,
        target: Score,
    ) -> Result<Score, Stopped> {
        self.visit(branch, target)
    }

    #[inline(never)]
    fn visit_portably(
        &mut self,
        branch: &Branch<R::Bits>,
        target: Score,
    ) -> Result<Score, Stopped> {
        self.visit(branch, target)
    }

    #[inline(always)]
    fn visit(&mut self, branch: &Branch<R::Bits>, target: Score) -> Result<Score, Stopped> {
        let start = self.meter.nodes();
        self.meter.poll()?;
        self.meter.count_node();
        let target = branch.target(target);
        let score = self.best_branch(&branch.position, target)?;
        let nodes = self.meter.nodes() - start;
        self.table
            .put(branch.key, Bounds::proved(score, target), nodes);
        Ok(branch.score(score))
    }

    /// The cheap ways to reach the target are tried on every move before any move is searched.
    #[inline(always)]
    fn best_branch(
        &mut self,
        position: &Position<R::Bits>,
        target: Score,
    ) -> Result<Score, Stopped> {
        let rack = self.rack;
        let mut best = Score::MIN;
        macro_rules! weigh {
            ($branch:expr, $score:expr) => {{
                if $score >= target {
                    self.cut = $branch.cell;
                    return Ok($score);
                }
                best = best.max($score);
            }};
        }

        // 1. Play each move and what it forces, and take the bounds that need no search.
        let mut branches = R::per_column(None);
        let branches = branches.as_mut();
        let mut count = 0;
        for cell in position.safe_moves(&rack).cells() {
            let mut branch = Branch::after(&rack, position, cell);
            if let Some(score) = branch.advance(&rack, target) {
                weigh!(branch, score);
            } else {
                branches[count] = Some(branch);
                count += 1;
            }
        }
        let branches = &mut branches[..count];

        // 2. Look up the rest.
        for branch in branches.iter_mut().flatten() {
            branch.identify(&rack);
        }
        self.table
            .preload(branches.iter().flatten().map(|branch| branch.key));
        for branch in branches.iter_mut().flatten() {
            self.recall(branch);
        }
        let mut ranks = R::per_column(0);
        let ranks = ranks.as_mut();
        let mut open = 0;
        for (index, branch) in branches.iter().flatten().enumerate() {
            if let Some(score) = branch.settle(target) {
                weigh!(branch, score);
            } else {
                ranks[open] = index as i32;
                open += 1;
            }
        }
        let ranks = &mut ranks[..open];

        // 3. Rate the moves that are still open.
        if open > 1 {
            let order = Order::new(&rack, position);
            for rank in ranks.iter_mut() {
                if let Some(branch) = &branches[*rank as usize] {
                    *rank |= order.rate(branch) << INDEX_BITS;
                }
            }
        }

        // 4. Search them, best first. The first often settles it, so they are sorted on demand.
        for next in 0..open {
            let mut top = ranks[next];
            for other in &mut ranks[next + 1..] {
                (top, *other) = (top.max(*other), top.min(*other));
            }
            if let Some(branch) = &branches[(top & ((1 << INDEX_BITS) - 1)) as usize] {
                let score = self.descend(branch, target)?;
                weigh!(branch, score);
            }
        }
        Ok(best)
    }
}
