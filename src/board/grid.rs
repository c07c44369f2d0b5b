//! Geometry: cells, directions and the rectangle that they lie in.

/// A place on a board, counted from 0 at the top left, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    /// Stands for a pass in a list of moves. It is on no board.
    pub const PASS: Self = Self(u16::MAX - 1);

    /// The cell with this index. An index too large for any board stays off every board.
    pub const fn new(index: usize) -> Self {
        Self(if index >= Self::PASS.index() {
            u16::MAX
        } else {
            index as u16
        })
    }

    /// The cell's index.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// A move as JavaScript has it: the cell's index, or -1 for a pass.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn number(self) -> i32 {
        if self == Self::PASS {
            -1
        } else {
            self.0.into()
        }
    }
}

/// One of the four ways in which a line can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
    /// Top left to bottom right.
    Falling,
    /// Bottom left to top right.
    Rising,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Across, Self::Down, Self::Falling, Self::Rising];

    /// The change of column and of row in one step.
    pub(crate) const fn offset(self) -> (isize, isize) {
        match self {
            Self::Across => (1, 0),
            Self::Down => (0, 1),
            Self::Falling => (1, 1),
            Self::Rising => (1, -1),
        }
    }
}

/// The shape of a board. Columns count from 0 at the left, and rows from 0 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    cols: u8,
    rows: u8,
}

impl Grid {
    pub(crate) const fn new(cols: u8, rows: u8) -> Self {
        Self { cols, rows }
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.cols() * self.rows()
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(Cell::new)
    }

    /// Whether the cell is on this grid.
    pub fn contains(self, cell: Cell) -> bool {
        cell.index() < self.area()
    }

    /// The cell at a column and row, if there is one.
    pub fn cell(self, col: usize, row: usize) -> Option<Cell> {
        (col < self.cols() && row < self.rows()).then(|| Cell::new(row * self.cols() + col))
    }

    /// The column and row of a cell.
    pub fn locate(self, cell: Cell) -> (usize, usize) {
        (cell.index() % self.cols(), cell.index() / self.cols())
    }

    /// The cell some steps away (backwards if negative). A line never wraps round an edge.
    pub fn step(self, cell: Cell, direction: Direction, steps: isize) -> Option<Cell> {
        let (col, row) = self.locate(cell);
        let (across, down) = direction.offset();
        self.cell(
            col.checked_add_signed(across.checked_mul(steps)?)?,
            row.checked_add_signed(down.checked_mul(steps)?)?,
        )
    }
}
