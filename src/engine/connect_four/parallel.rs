//! One search on several threads that share the table, after Weill's ABDADA.
//!
//! Every thread starts from the root, and at each position searches the first move, since that
//! often settles it. Of the other moves it puts off those that another thread is searching. So the
//! threads spread out just where every move has to be refuted.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::bits::Bits;
use super::forced_lines::Line;
use super::geometry::Geometry;
use super::position::Score;
use super::search::{Outcome, Search};
use crate::engine::bits::hash;
use crate::engine::meter::Stopped;
use crate::engine::threads::{HAS_THREADS, race};

/// A search that is shorter than this is not worth starting threads for.
const SOLO_NODES: u64 = 2000;
/// Further from the root, searches are too short to be worth dividing.
const SHARED_HEIGHT: usize = 12;
/// About one node in this many is stored in the main table.
const NODES_PER_STORE: u64 = 2;
const BUSY_SLOTS: usize = 1 << 12;

/// One thread's part in a search.
pub struct Worker<B: Bits> {
    /// The hashes of the lines that some thread is searching. It is only a hint.
    busy: Arc<[AtomicU64]>,
    /// The lines from the root that this thread is searching.
    path: Vec<Step<B>>,
}

struct Step<B: Bits> {
    line: Line<B>,
    target: Score,
    /// The answer, if another thread has found it.
    answer: Option<Score>,
}

impl<B: Bits> Worker<B> {
    pub fn is_near_root(&self) -> bool {
        self.path.len() < SHARED_HEIGHT
    }

    /// A line's hash, and the slot that holds it while the line is being searched.
    fn slot(&self, line: &Line<B>) -> (u64, &AtomicU64) {
        let hash = hash(hash(line.key[0].hash64()) ^ line.key[1].hash64());
        (hash, &self.busy[hash as usize % BUSY_SLOTS])
    }

    fn is_busy(&self, line: &Line<B>) -> bool {
        let (hash, slot) = self.slot(line);
        slot.load(Relaxed) == hash
    }

    fn enter(&mut self, line: Line<B>, target: Score) {
        let (hash, slot) = self.slot(&line);
        slot.store(hash, Relaxed);
        let answer = None;
        self.path.push(Step {
            line,
            target,
            answer,
        });
    }

    /// Returns the answer that another thread has found for the line.
    fn leave(&mut self) -> Option<Score> {
        let step = self.path.pop()?;
        self.slot(&step.line).1.store(0, Relaxed);
        step.answer
    }
}

impl<R: Geometry> Search<R> {
    /// Runs a search on every thread, and takes the first answer.
    pub fn race_on_all_threads<T: Send>(
        &mut self,
        search: impl Fn(&mut Self) -> Result<T, Stopped> + Sync,
    ) -> Result<T, Stopped> {
        if !HAS_THREADS || self.threads <= 1 {
            return search(self);
        }
        let limits = self.meter.limit_nodes(SOLO_NODES);
        let mut answer = search(self).ok();
        self.meter.restore(limits);
        // The threads stop whenever the table has to grow. It then gives them back their work.
        loop {
            if let Some(answer) = answer {
                return Ok(answer);
            }
            self.meter.check()?;
            let start = self.meter.nodes();
            let limits = self.meter.limit_nodes(
                self.tables
                    .main
                    .stores_left()
                    .saturating_mul(NODES_PER_STORE),
            );
            let mut workers = self.workers();
            answer = race(&mut self.meter, &mut workers, |worker| search(worker).ok());
            drop(workers);
            self.meter.restore(limits);
            (self.tables.main).count_stores((self.meter.nodes() - start) / NODES_PER_STORE);
        }
    }

    fn workers(&self) -> Vec<Self> {
        let busy: Arc<[_]> = (0..BUSY_SLOTS).map(|_| AtomicU64::new(0)).collect();
        let worker = |_| Self {
            tables: self.tables.share(),
            meter: self.meter.clone(),
            book: self.book.clone(),
            worker: Some(Worker {
                busy: Arc::clone(&busy),
                path: Vec::new(),
            }),
            ..*self
        };
        (0..self.threads).map(worker).collect()
    }

    /// Searches a position's `lines` in their order, but those that another thread has taken last.
    /// `best` is the most that its other moves score.
    #[inline(never)]
    pub fn share_lines(
        &mut self,
        mut lines: Vec<Line<R::Bits>>,
        target: Score,
        mut best: Score,
    ) -> Result<Outcome<R::Bits>, Stopped> {
        let mut next = 0;
        while !lines.is_empty() {
            let line = lines.remove(next);
            let score = self.descend_shared(line, target)?;
            if score >= target {
                return Ok((line.cell, score));
            }
            best = best.max(score);
            let worker = self.worker.as_ref().expect("only a worker shares lines");
            next = (lines.iter().position(|line| !worker.is_busy(line))).unwrap_or(0);
        }
        Ok((R::Bits::NONE, best))
    }

    /// As [`Self::descend`], but it returns to any line on its path that another thread has settled.
    fn descend_shared(&mut self, line: Line<R::Bits>, target: Score) -> Result<Score, Stopped> {
        let worker = self.worker.as_mut().expect("only a worker shares lines");
        worker.enter(line, target);
        let is_settled = worker.path.iter_mut().any(|step| {
            let Step { line, target, .. } = step;
            let (least, most) = line.range(self.tables.at(line.end.ply).get(line.key));
            step.answer = (least >= *target)
                .then_some(least)
                .or((most < *target).then_some(most));
            step.answer.is_some()
        });
        let own = match is_settled {
            true => None,
            false => self.descend(&line, target).ok(),
        };
        let other = self.worker.as_mut().and_then(Worker::leave);
        own.or(other).ok_or(Stopped)
    }
}
