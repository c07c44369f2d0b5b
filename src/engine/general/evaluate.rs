//! Guesses: what a position is worth, and which moves deserve a look first.

use std::cmp::Reverse;

use super::position::Position;
use super::prospects::POINT;
use crate::engine::value::Value;

/// Under gravity, the worth of a threat on a row that the filling of the board gives to its owner.
const TIMELY_THREAT: i32 = 4000;
/// The lead in a line game that is taken for three chances in four.
const CLEAR_LEAD: i64 = 6000;

impl Position {
    /// How far `hero` leads the best of the others.
    pub(super) fn evaluate(&self, hero: usize) -> i32 {
        let worth = |player: usize| self.prospects.totals[player] + self.timely_threats(player);
        let rivals = (0..self.players()).filter(|&player| player != hero);
        let lead = worth(hero) - rivals.map(worth).max().unwrap_or(0);
        // The mover is about to take the hottest cell, and the reply will take back about half.
        let tempo = if self.has_gravity() {
            0
        } else {
            self.top_heat() / 2
        };
        lead + if self.turn() == hero { tempo } else { -tempo }
    }

    /// What a mark here adds for its player and denies to the others.
    pub(super) fn whole_heat(&self, cell: usize) -> i32 {
        self.prospects.heat[cell].iter().sum()
    }

    pub(super) fn top_heat(&self) -> i32 {
        self.open_cells()
            .fold(0, |top, cell| top.max(self.whole_heat(cell)))
    }

    /// When two players fill the columns, the first gets the odd rows and the second the even.
    fn timely_threats(&self, player: usize) -> i32 {
        if !self.has_gravity() || self.players() != 2 {
            return 0;
        }
        let grid = self.rules.grid();
        let mut columns = 0_u32;
        for cell in self.threat_cells(player) {
            let height = grid.rows() - 1 - cell / grid.cols();
            columns |= u32::from(height % 2 == player ^ self.starter()) << (cell % grid.cols());
        }
        TIMELY_THREAT * columns.count_ones() as i32
    }

    /// The heat of a move, less some of what it opens to the next player.
    pub(super) fn urgency(&self, cell: usize) -> i32 {
        let offered =
            (self.above(cell)).map_or(0, |above| self.heat(self.after(self.turn()), above));
        self.whole_heat(cell) - offered / 2
    }

    pub(super) fn cells_by_urgency(&self) -> Vec<usize> {
        let mut cells: Vec<_> = self.open_cells().collect();
        cells.sort_by_key(|&cell| Reverse(self.urgency(cell)));
        cells
    }

    /// A score of the search, on the scale of [`Value::Estimate`].
    pub(super) fn estimate(&self, score: i32) -> Value {
        let score = i64::from(score);
        Value::Estimate(if self.is_points_game() {
            score * 100 / i64::from(POINT)
        } else {
            score * 1000 / (score.abs() + CLEAR_LEAD)
        } as i32)
    }
}
