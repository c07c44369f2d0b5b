//! What a move's priority gains by where it lies from the last two moves.

use super::super::boxed;
use super::super::lines::triangle;
use super::super::points::{POINTS, Point};
use super::super::position::Position;
use super::PRIORITY_SCALE;
use super::weights::{DISPLACEMENTS, WEIGHT_SCALE, Weights};

/// Points are laid on a grid this wide, so that a difference of two names one displacement.
const GRID: usize = 64;

/// The displacement of a point that lies this many columns and rows from a move.
pub fn displacement(across: usize, down: usize) -> usize {
    triangle(across, down).min(DISPLACEMENTS - 1)
}

pub struct Displacements {
    grid: Box<[u16; POINTS]>,
    /// For each side to move, the bonus by displacement from the last move and from the one before.
    bonuses: [[Box<[i16; GRID * GRID]>; 2]; 2],
}

impl Displacements {
    pub fn new(weights: &Weights, cols: usize) -> Self {
        let mut grid = boxed(0);
        for (point, place) in grid.iter_mut().enumerate() {
            *place = (point / cols * GRID + point % cols) as u16;
        }
        let table = |bonuses: [i16; DISPLACEMENTS]| {
            let mut table = boxed(0);
            for (place, bonus) in table.iter_mut().enumerate() {
                let [across, down] = [place % GRID, place / GRID].map(|at| at.abs_diff(GRID / 2));
                *bonus =
                    bonuses[displacement(across, down)] / (WEIGHT_SCALE / PRIORITY_SCALE as i16);
            }
            table
        };
        let bonuses = [0, 1].map(|side| weights.head(side).displacements.map(table));
        Self { grid, bonuses }
    }

    /// Gives the bonus of any point as the next move.
    #[inline]
    pub fn bonus<'a>(&'a self, position: &Position) -> impl Fn(Point) -> i32 + 'a {
        let origins = position
            .recent()
            .map(|recent| recent.map(|point| self.grid[point]));
        let bonuses = &self.bonuses[position.side()];
        move |point| {
            let place = usize::from(self.grid[point % POINTS]) + GRID * GRID / 2 + GRID / 2;
            let bonus = |back: usize| {
                let apart = origins[back].map_or(0, |origin| place - usize::from(origin));
                i32::from(bonuses[back][apart % (GRID * GRID)])
            };
            bonus(0) + bonus(1)
        }
    }
}
