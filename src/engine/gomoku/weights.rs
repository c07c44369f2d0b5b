//! The network's numbers, and the file that holds them.

use super::lines::{RAYS, swapped_features};

/// The numbers that describe a line or a point from one side's view.
pub const WIDTH: usize = 16;
/// Both views together: the side to move's, then the opponent's.
pub const LANES: usize = 2 * WIDTH;
pub const HIDDEN: usize = 32;
/// A line and its mirror image share their numbers.
pub const SHAPES: usize = RAYS * (RAYS + 1) / 2;
/// The ways that a point can lie from a recent move, up to symmetry. The last is "far away".
pub const BEARINGS: usize = 16;

/// A line's numbers are whole multiples of one over this.
pub const LINE_SCALE: f32 = 64.0;
/// Brings the sum over all points to about the size of one point's numbers.
pub const TOTAL_SCALE: f32 = 0.125;
/// Points of score for one unit of log-odds of winning.
pub const SCORE_SCALE: f32 = 200.0;

const MAGIC: &[u8; 8] = b"inarowG1";

/// The layers after the sum over the board. Each matrix ends with a row of biases.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub hidden: [[f32; HIDDEN]; LANES + 1],
    pub value: [f32; HIDDEN + 1],
    /// Gives the weights with which this position judges a point as a move.
    pub policy: [[f32; LANES]; HIDDEN + 1],
    /// A bonus by bearing from the last move, and from the one before.
    pub bearings: [[f32; BEARINGS]; 2],
}

impl Head {
    pub const ZERO: Self = Self {
        hidden: [[0.0; HIDDEN]; LANES + 1],
        value: [0.0; HIDDEN + 1],
        policy: [[0.0; LANES]; HIDDEN + 1],
        bearings: [[0.0; BEARINGS]; 2],
    };

    /// Every number, in the order of the file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let hidden = self.hidden.as_flattened_mut().iter_mut();
        let policy = self.policy.as_flattened_mut();
        hidden
            .chain(&mut self.value)
            .chain(policy)
            .chain(self.bearings.as_flattened_mut())
    }

    #[inline]
    pub fn hidden(&self, totals: &[f32; LANES]) -> [f32; HIDDEN] {
        layer(&self.hidden, totals).map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    /// The log-odds that the side to move wins.
    #[inline]
    pub fn value(&self, hidden: &[f32; HIDDEN]) -> f32 {
        // Four running sums, since floats are never reordered into a vector for us.
        let mut sums = [0.0; 4];
        for (inputs, weights) in hidden.chunks_exact(4).zip(self.value.chunks_exact(4)) {
            sums = std::array::from_fn(|lane| sums[lane] + inputs[lane] * weights[lane]);
        }
        sums.iter().sum::<f32>() + self.value[HIDDEN]
    }

    #[inline]
    pub fn policy(&self, hidden: &[f32; HIDDEN]) -> [f32; LANES] {
        layer(&self.policy, hidden)
    }
}

#[inline]
fn layer<const OUT: usize>(rows: &[[f32; OUT]], inputs: &[f32]) -> [f32; OUT] {
    let mut sums = rows[inputs.len()];
    for (row, input) in rows.iter().zip(inputs) {
        for (sum, weight) in sums.iter_mut().zip(row) {
            *sum += input * weight;
        }
    }
    sums
}

#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// X's view of each line, as [`views`] files them. O's view is X's with the colours exchanged.
    pub lines: Vec<[i16; WIDTH]>,
    pub head: Head,
}

impl Weights {
    /// `None` unless `bytes` is a whole weights file of this version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (lines, head_bytes) = bytes
            .strip_prefix(MAGIC)?
            .split_at_checked(SHAPES * WIDTH * 2)?;
        let lines = lines.as_chunks::<2>().0.as_chunks::<WIDTH>().0;
        let lines = lines
            .iter()
            .map(|line| line.map(i16::from_le_bytes))
            .collect();
        let mut head = Head::ZERO;
        if head_bytes.len() != 4 * head.numbers().count() {
            return None;
        }
        for (number, bytes) in head.numbers().zip(head_bytes.as_chunks::<4>().0) {
            *number = Some(f32::from_le_bytes(*bytes)).filter(|number| number.abs() < 1e3)?;
        }
        Some(Self { lines, head })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(
            self.lines
                .as_flattened()
                .iter()
                .flat_map(|number| number.to_le_bytes()),
        );
        bytes.extend(
            self.head
                .clone()
                .numbers()
                .flat_map(|number| number.to_le_bytes()),
        );
        bytes
    }
}

/// For each feature, the rows of [`Weights::lines`] that hold X's view of it and O's.
pub fn views() -> Vec<[usize; 2]> {
    let shape = |feature| triangle(feature / RAYS, feature % RAYS);
    let pairs = swapped_features().into_iter().enumerate();
    pairs
        .map(|(feature, swapped)| [shape(feature), shape(swapped.into())])
        .collect()
}

/// The bearing of a point that lies this many columns and rows from a move.
pub fn bearing(across: usize, down: usize) -> usize {
    triangle(across, down).min(BEARINGS - 1)
}

fn triangle(first: usize, second: usize) -> usize {
    let (low, high) = (first.min(second), first.max(second));
    high * (high + 1) / 2 + low
}
