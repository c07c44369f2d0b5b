//! The search as an [`Engine`]: games in, values and moves out, within a budget.

use fastrand::Rng;

use super::ConnectFour;
use super::bits::Bits;
use super::position::{Position, Score};
use super::rack::Rack;
use super::search::Search;
use super::solver::Range;
use crate::engine::search::{Analysis, Engine};
use crate::engine::{Budget, Precision, Value};
use crate::{Cell, Game};

/// The share of its time that a reply leaves unspent, unless a perfect result needs it. On a
/// board that may be too large to solve, this is what the general engine has left.
const SPARE_TIME: f64 = 0.5;

/// The expected line is a courtesy, and ends where it would cost more than this.
const LINE_NODES: u64 = 100_000;

impl<R: Rack> Engine for Search<R> {
    fn analyse(&mut self, game: &Game, budget: &Budget, rng: &mut Rng) -> Option<Analysis> {
        let position = position_of(&self.rack, game);
        let start = self.meter.nodes();
        let spare_ms = budget.ms_left().map_or(0.0, |ms| ms.max(0.0) * SPARE_TIME);
        self.meter.allow(budget.nodes);
        if ConnectFour::is_perfect(game.rules()) {
            self.meter.set_deadline(&budget.without_aim(), 0.0);
        } else {
            self.meter.set_deadline(budget, spare_ms);
        }
        let mut choice = self.keep_result(&position).ok()?;

        self.meter.set_deadline(budget, spare_ms);
        self.refine(&position, &mut choice, rng);

        self.meter.set_deadline(budget, spare_ms / 2.0);
        self.meter.tighten(LINE_NODES);
        let line = self.line(&position, choice).into_iter();
        Some(Analysis {
            best: cell_of(&self.rack, choice.cell),
            value: value_of(&self.rack, &position, choice.range),
            line: line.map(|cell| cell_of(&self.rack, cell)).collect(),
            nodes: self.meter.nodes() - start,
        })
    }

    fn solve(&mut self, game: &Game, precision: Precision, budget: &Budget) -> Option<Value> {
        let position = position_of(&self.rack, game);
        self.meter.allow(budget.nodes);
        self.meter.set_deadline(budget, 0.0);
        let range = match precision {
            Precision::Result => self.result(&position),
            Precision::Exact => self.score(&position),
        };
        Some(value_of(&self.rack, &position, range.ok()?))
    }

    fn clear(&mut self) {
        self.table.clear();
    }

    fn nodes(&self) -> u64 {
        self.meter.nodes()
    }
}

pub fn position_of<R: Rack>(rack: &R, game: &Game) -> Position<R::Bits> {
    let (mut mine, mut theirs) = (R::Bits::NONE, R::Bits::NONE);
    for cell in game.moves() {
        let index = cell.index() as u32;
        let row = rack.height() - 1 - index / rack.width();
        let bit = R::Bits::ONE << (index % rack.width() * rack.stride() + row);
        (mine, theirs) = (theirs, mine | bit);
    }
    Position::new(rack, mine, theirs)
}

fn cell_of<R: Rack>(rack: &R, bit: R::Bits) -> Cell {
    let from_top = rack.height() - 1 - bit.first() % rack.stride();
    Cell::new((from_top * rack.width() + rack.column_of(bit)) as usize)
}

/// The value of a position whose `range` has a result. A distance is given only if it is exact.
fn value_of<R: Rack>(rack: &R, position: &Position<R::Bits>, range: Range) -> Value {
    let plies = |score: Score, parity: i32| {
        let most = rack.area() + 2 - 2 * score - position.ply;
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
