//! A grid with a margin, on which each point has all its neighbours at fixed offsets.

use super::super::points::Point;

/// A point's neighbours are this many points each way along each of its four lines.
pub const REACH: usize = 2;

/// Room for the widest board and one margin, which serves both of its sides.
const STRIDE: usize = 29;

/// The offset of the next point in each direction, in the order of a point's lines.
pub const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// The offset of the furthest neighbour.
pub const MARGIN: usize = REACH * (STRIDE + 1);

pub const PLACES: usize = 26 * STRIDE + 2 * MARGIN;

/// Where a point of a board with `cols` columns lies on the grid.
pub fn place(point: Point, cols: usize) -> usize {
    MARGIN + point / cols * STRIDE + point % cols
}
