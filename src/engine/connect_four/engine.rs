//! The search as an [`Engine`]: games in, values and moves out, within a budget.

use fastrand::Rng;

use super::bits::Bits;
use super::geometry::Geometry;
use super::position::{Position, Score, win_at};
use super::search::Search;
use super::solver::Range;
use crate::engine::analysis::Analysis;
use crate::engine::budget::Budget;
use crate::engine::interface::{Answer, Engine, Report};
use crate::engine::meter::Metered;
use crate::engine::value::{Precision, Value};
use crate::{Cell, Game, Rules};

/// Up to this many cells, any position is solved in a moment, with no book.
const SMALL_AREA: usize = 30;

/// The share of its time that a reply leaves unspent, unless a perfect result needs it. On a
/// board that may be too large to solve, this is what the next engine has left.
const SPARE_TIME: f64 = 0.5;

/// The expected line is optional, so it ends where it would cost more than this.
const LINE_NODES: u64 = 100_000;

/// Whether `analyse` always keeps the result, running over its aim if it must.
pub fn is_perfect(rules: &Rules) -> bool {
    *rules == Rules::CONNECT_FOUR || rules.grid().area() <= SMALL_AREA
}

impl<R: Geometry> Engine for Search<R> {
    fn analyse<'a>(
        &'a mut self,
        game: &'a Game,
        budget: Budget,
        rng: &'a mut Rng,
        report: Report<'a>,
    ) -> Answer<'a, Analysis> {
        Box::pin(async move {
            let (geometry, first_node) = (self.geometry, self.meter.nodes());
            let position = position_of(&geometry, game);
            // The book may know more of the score than has been proved of the move.
            let known = self.book_range(&position);
            let analysis = |line: &[R::Bits], range, nodes| Analysis {
                best: cell_of(&geometry, line[0]),
                value: value_of(&geometry, &position, known.and(range)),
                line: line.iter().map(|&cell| cell_of(&geometry, cell)).collect(),
                nodes: nodes - first_node,
            };

            // 1. Prove the result, and find a move that keeps it.
            let spare_ms = budget.ms_left().map_or(0.0, |ms| ms.max(0.0) * SPARE_TIME);
            self.meter.start(&budget.without_aim());
            if !is_perfect(game.rules()) {
                self.meter.set_deadline(&budget, spare_ms);
            }
            let mut choice = self
                .resumable(|search| search.keep_result(&position))
                .await
                .ok()?;
            report(&analysis(&[choice.cell], choice.range, self.meter.nodes()));

            // 2. Look for a better move with the same result.
            self.meter.set_deadline(&budget, spare_ms);
            self.refine(&position, &mut choice, rng).await;

            // 3. Find the play that follows it.
            self.meter.set_deadline(&budget, spare_ms / 2.0);
            self.meter.limit_nodes(LINE_NODES);
            let line = self
                .resumable(|search| search.line(&position, choice))
                .await;
            Some(analysis(&line, choice.range, self.meter.nodes()))
        })
    }

    fn solve<'a>(
        &'a mut self,
        game: &'a Game,
        precision: Precision,
        budget: Budget,
    ) -> Answer<'a, Value> {
        Box::pin(async move {
            let position = position_of(&self.geometry, game);
            self.meter.start(&budget);
            let prove = |search: &mut Self| match precision {
                Precision::Weak => search.result(&position),
                Precision::Strong => search.score(&position),
            };
            let range = self.resumable(prove).await.ok()?;
            Some(value_of(&self.geometry, &position, range))
        })
    }

    fn forces_win<'a>(
        &'a mut self,
        game: &'a Game,
        plies: u16,
        budget: Budget,
    ) -> Answer<'a, bool> {
        Box::pin(async move {
            let position = position_of(&self.geometry, game);
            let least = win_at(&self.geometry, position.ply + i32::from(plies)).max(1);
            let is_movers_win = plies % 2 == 1;
            let target = if is_movers_win { least } else { 1 - least };
            self.meter.start(&budget);
            let reaches = self.resumable(|search| search.reaches(&position, target));
            Some(reaches.await.ok()? == is_movers_win)
        })
    }

    fn clear(&mut self) {
        self.tables.clear();
    }

    fn nodes(&self) -> u64 {
        self.meter.nodes()
    }
}

/// The search and the book know only "mine" and "theirs", so they hold for any set-up.
fn position_of<R: Geometry>(geometry: &R, game: &Game) -> Position<R::Bits> {
    let (mut mine, mut theirs) = (R::Bits::NONE, R::Bits::NONE);
    for (cell, mark) in game.board().pieces() {
        let index = cell.index() as u32;
        let row = geometry.height() - 1 - index / geometry.width();
        let bit = R::Bits::ONE << (index % geometry.width() * geometry.stride() + row);
        if mark == game.turn() {
            mine = mine | bit;
        } else {
            theirs = theirs | bit;
        }
    }
    Position::new(geometry, mine, theirs)
}

fn cell_of<R: Geometry>(geometry: &R, bit: R::Bits) -> Cell {
    let from_top = geometry.height() - 1 - bit.first() % geometry.stride();
    Cell::new((from_top * geometry.width() + geometry.column_of(bit)) as usize)
}

/// The value of a position whose `range` has a result. A distance is given only if it is exact.
fn value_of<R: Geometry>(geometry: &R, position: &Position<R::Bits>, range: Range) -> Value {
    let plies = |score: Score, parity: i32| {
        let most = geometry.area() + 2 - 2 * score - position.ply;
        range
            .is_exact()
            .then_some((most - ((most ^ parity) & 1)) as u16)
    };
    match range.lower.signum() {
        1 => Value::Win(plies(range.lower, 1)),
        0 => Value::Draw,
        _ => Value::Loss(plies(-range.lower, 0)),
    }
}
