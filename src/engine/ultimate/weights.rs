//! The network's weights, and the file that holds them.

use super::position::Position;

/// The units that see the board from one side's view.
pub const WIDTH: usize = 64;
/// The inputs of one small board: see [`Position::features`].
pub const BOARD_INPUTS: usize = 39;
/// The first row of the inputs that say where the side to move may play. See [`turn_row`].
const TURN_ROWS: usize = 9 * BOARD_INPUTS;
/// The first of the output's two rows: for the side to move's units, and then the opponent's.
pub const OUTPUT_ROWS: usize = TURN_ROWS + 2 * 20;
pub const ROWS: usize = OUTPUT_ROWS + 2;

/// An input's weights are whole multiples of one over this, and a unit is clipped at this.
pub const INPUT_SCALE: i16 = 256;
/// The output's weights are whole multiples of one over this.
pub const OUTPUT_SCALE: i16 = 64;
/// No weight is further from zero before it is scaled, so that no 16-bit sum or product overflows.
pub const MAX_WEIGHT: f32 = 1.4;

const MAGIC: &[u8; 8] = b"inarowU1";

/// A row for each input, as X sees it, and last the output's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(pub Vec<[i16; WIDTH]>);

impl Weights {
    /// `None` unless `bytes` is a whole weights file of this version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let bytes = bytes
            .strip_prefix(MAGIC)
            .filter(|rest| rest.len() == 2 * WIDTH * ROWS)?;
        let rows = bytes.as_chunks::<2>().0.as_chunks::<WIDTH>().0;
        Some(Self(
            rows.iter().map(|row| row.map(i16::from_le_bytes)).collect(),
        ))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self
            .0
            .as_flattened()
            .iter()
            .flat_map(|number| number.to_le_bytes());
        MAGIC.iter().copied().chain(numbers).collect()
    }
}

/// The row of a small board's input, as `side` sees it. O's view is X's with the marks exchanged.
#[inline]
pub fn board_row(small: usize, input: usize, side: usize) -> usize {
    let seen = match input {
        ..36 => ((input / 9) ^ side) * 9 + input % 9,
        36 | 37 => input ^ side,
        _ => input,
    };
    small * BOARD_INPUTS + seen
}

/// The row for where the side to move may play, and whether it can win a small board there. That
/// is its own view, and the next row is its opponent's.
#[inline]
pub fn turn_row(position: &Position) -> usize {
    let sent_to = position.sent_to().unwrap_or(9);
    TURN_ROWS + 2 * (sent_to + 10 * usize::from(position.can_capture()))
}
