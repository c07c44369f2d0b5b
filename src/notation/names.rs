//! What cells and moves are called.

use crate::board::{Cell, Grid, Placement};
use crate::rules::Rules;

/// A wider board has more columns than there are digits.
pub(super) const DIGIT_COLUMNS: usize = 9;

pub(super) const PASS: &str = "pass";

fn letter(col: usize) -> char {
    char::from(b'a' + col as u8)
}

/// A column letter, and a row counted from the bottom. A cell off the board has no name.
pub(crate) fn cell_name(grid: Grid, cell: Cell) -> String {
    if !grid.contains(cell) {
        return String::new();
    }
    let (col, row) = grid.locate(cell);
    format!("{}{}", letter(col), grid.rows() - row)
}

/// The cell in a column, and in a row counted from the bottom as in [`cell_name`].
pub(super) fn named_cell(grid: Grid, col: usize, row: usize) -> Option<Cell> {
    grid.cell(col, grid.rows().checked_sub(row)?)
}

/// A move as a record writes it.
pub(crate) fn move_name(rules: &Rules, cell: Cell) -> String {
    let grid = rules.grid();
    let (col, _) = grid.locate(cell);
    match rules.placement() {
        _ if cell == Cell::PASS => PASS.into(),
        Placement::Gravity if grid.contains(cell) && grid.cols() <= DIGIT_COLUMNS => {
            (col + 1).to_string()
        }
        Placement::Gravity if grid.contains(cell) => letter(col).into(),
        _ => cell_name(grid, cell),
    }
}
