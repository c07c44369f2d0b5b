//! Windows: the stretches of cells that a player can fill to win or score. They are laid out once
//! for a set of rules.

use crate::{Cell, Direction, Goal, Rules};

/// Evenly spaced cells along one direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Window {
    first: u16,
    stride: u8,
    pub(super) length: u8,
    /// What a player gains by filling it: 1, or -1 where it cancels a window counted twice.
    pub(super) sign: i8,
}

impl Window {
    pub(super) fn cells(self) -> impl Iterator<Item = usize> + Clone {
        let (first, stride) = (usize::from(self.first), usize::from(self.stride));
        (0..usize::from(self.length)).map(move |steps| first + steps * stride)
    }

    pub(super) fn holds(self, cell: usize) -> bool {
        self.cells().any(|held| held == cell)
    }
}

pub(super) struct Windows {
    pub(super) all: Vec<Window>,
    /// For each cell, the windows that hold it.
    pub(super) through: Vec<Vec<u16>>,
    /// For each cell, the windows that end beside it. Only `-exact` has any: there a player's own
    /// mark on that cell would make the run too long.
    pub(super) flanked: Vec<Vec<u16>>,
}

impl Windows {
    pub(super) fn new(rules: &Rules) -> Self {
        let (grid, length) = (rules.grid(), rules.length());
        let mut windows = Self {
            all: Vec::new(),
            through: vec![Vec::new(); grid.area()],
            flanked: vec![Vec::new(); grid.area()],
        };
        if rules.goal() != Goal::Points {
            windows.add_all(rules, length, 1);
            return windows;
        }
        // A run holds one more window of n cells than of n + 1, if it holds any. So these signed
        // windows add up to a point for each multiple of the length that a run reaches.
        for multiple in (length..=grid.cols().max(grid.rows())).step_by(length) {
            windows.add_all(rules, multiple, 1);
            windows.add_all(rules, multiple + 1, -1);
        }
        windows
    }

    fn add_all(&mut self, rules: &Rules, length: usize, sign: i8) {
        let grid = rules.grid();
        for start in grid.cells() {
            for direction in Direction::ALL {
                let at = |steps: isize| grid.step(start, direction, steps).map(Cell::index);
                let Some(end) = at(length as isize - 1) else {
                    continue;
                };
                let window = Window {
                    first: end.min(start.index()) as u16,
                    stride: (end.abs_diff(start.index()) / (length - 1)) as u8,
                    length: length as u8,
                    sign,
                };
                let id = self.all.len() as u16;
                self.all.push(window);
                window.cells().for_each(|cell| self.through[cell].push(id));
                if rules.goal() == Goal::ExactLine {
                    let flanks = [at(-1), at(length as isize)].into_iter().flatten();
                    flanks.for_each(|cell| self.flanked[cell].push(id));
                }
            }
        }
    }
}
