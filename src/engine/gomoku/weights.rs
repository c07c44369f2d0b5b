//! The network's weights, and the file that holds them.

use super::lines::{RAYS, Side, swapped_features};

/// The length of an embedding, which describes a line or a point from one side's view.
pub const WIDTH: usize = 16;
/// Both views together: the side to move's, then the opponent's.
pub const LANES: usize = 2 * WIDTH;
pub const HIDDEN: usize = 32;
/// A line and its mirror image share an embedding.
pub const LINE_KINDS: usize = RAYS * (RAYS + 1) / 2;
/// The displacements of a point from a recent move, up to symmetry. The last is "far away".
pub const DISPLACEMENTS: usize = 16;

/// An embedding's numbers are whole multiples of one over this.
pub const LINE_SCALE: f32 = 64.0;
/// Brings the accumulator to about the size of one point's embedding.
pub const TOTAL_SCALE: f32 = 0.125;

const MAGIC: &[u8; 8] = b"inarowG1";

/// The layers after the accumulator. Each matrix ends with a row of biases.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub hidden: [[f32; HIDDEN]; LANES + 1],
    pub value: [f32; HIDDEN + 1],
    /// Gives the weights by which a point is rated as a move in this position.
    pub policy: [[f32; LANES]; HIDDEN + 1],
    /// A bonus by displacement from the last move, and from the one before.
    pub displacements: [[f32; DISPLACEMENTS]; 2],
}

impl Head {
    pub const ZERO: Self = Self {
        hidden: [[0.0; HIDDEN]; LANES + 1],
        value: [0.0; HIDDEN + 1],
        policy: [[0.0; LANES]; HIDDEN + 1],
        displacements: [[0.0; DISPLACEMENTS]; 2],
    };

    /// Every number, in the order of the file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let hidden = self.hidden.as_flattened_mut().iter_mut();
        let policy = self.policy.as_flattened_mut();
        hidden
            .chain(&mut self.value)
            .chain(policy)
            .chain(self.displacements.as_flattened_mut())
    }

    #[inline]
    pub fn hidden(&self, totals: &[f32; LANES]) -> [f32; HIDDEN] {
        layer(&self.hidden, totals).map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    /// The log-odds that the side to move wins.
    #[inline]
    pub fn value(&self, hidden: &[f32; HIDDEN]) -> f32 {
        // Four running sums, because the compiler may not reorder additions of floats.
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
    /// X's view of each line, in the rows that [`views`] gives. O's view is X's with the colours
    /// exchanged.
    pub lines: Vec<[i16; WIDTH]>,
    /// One head for both sides, or one for each side to move, where the rule treats them differently.
    pub heads: Vec<Head>,
}

impl Weights {
    /// `None` unless `bytes` is a whole weights file of this version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (lines, head_bytes) = bytes
            .strip_prefix(MAGIC)?
            .split_at_checked(LINE_KINDS * WIDTH * 2)?;
        let lines = lines.as_chunks::<2>().0.as_chunks::<WIDTH>().0;
        let lines = lines
            .iter()
            .map(|line| line.map(i16::from_le_bytes))
            .collect();
        let mut heads = vec![Head::ZERO; 2];
        let head_length = 4 * heads[0].numbers().count();
        heads.truncate(1 + usize::from(head_bytes.len() > head_length));
        if head_bytes.len() != heads.len() * head_length {
            return None;
        }
        let numbers = heads.iter_mut().flat_map(Head::numbers);
        for (number, bytes) in numbers.zip(head_bytes.as_chunks::<4>().0) {
            *number = Some(f32::from_le_bytes(*bytes)).filter(|number| number.abs() < 1e3)?;
        }
        Some(Self { lines, heads })
    }

    /// The head for positions in which `side` is to move.
    pub fn head(&self, side: Side) -> &Head {
        &self.heads[side % self.heads.len()]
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
            (self.heads.clone().iter_mut().flat_map(Head::numbers))
                .flat_map(|number| number.to_le_bytes()),
        );
        bytes
    }
}

/// For each feature, the rows of [`Weights::lines`] that hold X's view of it and O's.
pub fn views() -> Vec<[usize; 2]> {
    let kind = |feature| triangle(feature / RAYS, feature % RAYS);
    let pairs = swapped_features().into_iter().enumerate();
    pairs
        .map(|(feature, swapped)| [kind(feature), kind(swapped.into())])
        .collect()
}

/// The displacement of a point that lies this many columns and rows from a move.
pub fn displacement(across: usize, down: usize) -> usize {
    triangle(across, down).min(DISPLACEMENTS - 1)
}

fn triangle(first: usize, second: usize) -> usize {
    let (low, high) = (first.min(second), first.max(second));
    high * (high + 1) / 2 + low
}
