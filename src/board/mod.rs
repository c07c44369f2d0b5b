//! Cells, marks and the board that holds them. Nothing here knows what wins.

mod grid;
mod mark;
mod placement;

pub use grid::{Cell, Direction, Grid};
pub use mark::Mark;
pub use placement::Placement;

/// The marks on a grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    grid: Grid,
    marks: Vec<Option<Mark>>,
}

/// An unbroken row of one player's marks, along one direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// Whose marks they are.
    pub mark: Mark,
    /// The cells, from one end to the other.
    pub cells: Vec<Cell>,
}

impl Board {
    pub(crate) fn new(grid: Grid) -> Self {
        let marks = vec![None; grid.area()];
        Self { grid, marks }
    }

    /// The board's shape.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The mark on a cell: `None` if the cell is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        self.marks.get(cell.index()).copied().flatten()
    }

    /// Each cell that holds a mark, in reading order.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Cell, Mark)> {
        (self.grid.cells()).filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub(crate) fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        self.marks[cell.index()] = mark;
    }

    /// How many of `mark` stand next to `cell` without a gap: behind it, and ahead of it.
    pub(crate) fn reach(&self, cell: Cell, direction: Direction, mark: Mark) -> (usize, usize) {
        let count = |sign: isize| {
            (1..)
                .map_while(|steps| self.grid.step(cell, direction, sign * steps))
                .take_while(|&next| self.get(next) == Some(mark))
                .count()
        };
        (count(-1), count(1))
    }

    /// The whole run that `mark` has through `cell`, or would have by playing there.
    pub fn run_through(&self, cell: Cell, direction: Direction, mark: Mark) -> Run {
        let (behind, ahead) = self.reach(cell, direction, mark);
        let cells = (-(behind as isize)..=ahead as isize)
            .filter_map(|steps| self.grid.step(cell, direction, steps))
            .collect();
        Run { mark, cells }
    }
}
