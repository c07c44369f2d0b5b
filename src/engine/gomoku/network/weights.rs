//! The network's shape, its weights, and the file that holds them.

use super::super::lines::{LINE_KINDS, Side};

/// The length of an embedding, which describes a line or a point from one side's view.
pub const WIDTH: usize = 16;
/// Both views together: the side to move's, then the opponent's.
pub const LANES: usize = 2 * WIDTH;
/// The sums of the activations, and then those of their products.
pub const TOTALS: usize = 2 * LANES;
pub const HIDDEN: usize = 64;
pub const VALUE_HIDDEN: usize = 32;
/// The weights of a move's activations, of its neighbours', and of the products of the two.
pub const POLICY: usize = 3 * LANES;
/// The displacements of a point from a recent move, up to symmetry. The last is "far away".
pub const DISPLACEMENTS: usize = 16;

/// The integer that stands for 1 in an embedding or an activation.
pub const LINE_SCALE: i16 = 64;
/// The same for a layer's inputs and outputs.
pub const UNIT_SCALE: i16 = 256;
/// The same for a head's weights.
pub const WEIGHT_SCALE: i16 = 1024;

/// These two limits keep an activation times a product's weight within 16 bits.
pub const MAX_ACTIVATION: i16 = 255;
pub const MAX_PRODUCT_WEIGHT: i16 = 127;

/// The sums and the products are divided by these, to be about 1 as the first layer's inputs.
pub const SUM_DIVISOR: i32 = 32;
pub const PRODUCT_DIVISOR: i32 = 16;

const MAGIC: &[u8; 8] = b"inarowG2";

/// A fully connected layer, with a row of weights for each input.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer<T, const IN: usize, const OUT: usize> {
    pub rows: [[T; OUT]; IN],
    pub biases: [T; OUT],
}

impl<T: Copy + Default, const IN: usize, const OUT: usize> Layer<T, IN, OUT> {
    fn zero() -> Self {
        Self {
            rows: [[T::default(); OUT]; IN],
            biases: [T::default(); OUT],
        }
    }

    fn parts(&mut self) -> [&mut [T]; 2] {
        [self.rows.as_flattened_mut(), &mut self.biases]
    }
}

/// The layers after the accumulator: in integers for the engine, and in floats for the trainer.
#[derive(Clone, Debug, PartialEq)]
pub struct Head<T> {
    pub hidden: Layer<T, TOTALS, HIDDEN>,
    pub value_hidden: Layer<T, HIDDEN, VALUE_HIDDEN>,
    /// Gives the log-odds that the side to move wins.
    pub value: Layer<T, VALUE_HIDDEN, 1>,
    /// Gives the weights by which a point is rated as a move in this position.
    pub policy: Layer<T, HIDDEN, POLICY>,
    /// A bonus by displacement from the last move, and from the one before.
    pub displacements: [[T; DISPLACEMENTS]; 2],
}

impl<T: Copy + Default> Head<T> {
    pub fn zero() -> Self {
        Self {
            hidden: Layer::zero(),
            value_hidden: Layer::zero(),
            value: Layer::zero(),
            policy: Layer::zero(),
            displacements: [[T::default(); DISPLACEMENTS]; 2],
        }
    }

    /// Every number, in the order of the file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut T> {
        let [first, second] = &mut self.displacements;
        let parts = [
            self.hidden.parts(),
            self.value_hidden.parts(),
            self.value.parts(),
            self.policy.parts(),
            [first, second],
        ];
        parts.into_iter().flatten().flatten()
    }
}

/// What a line adds to a point's activation in every direction, and then what it adds to the
/// activation in its own.
pub type Embedding<T> = [[T; WIDTH]; 2];

#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// X's view of each kind of line. O's view is X's with the colours exchanged.
    pub lines: Vec<Embedding<i8>>,
    /// One head for both sides, or one for each side to move, where the rule treats them differently.
    pub heads: Vec<Head<i16>>,
}

impl Weights {
    /// `None` unless `bytes` is a whole weights file of this version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut lines = vec![Embedding::default(); LINE_KINDS];
        let numbers = lines.as_flattened_mut().as_flattened_mut();
        let (line_bytes, head_bytes) =
            bytes.strip_prefix(MAGIC)?.split_at_checked(numbers.len())?;
        for (number, byte) in numbers.iter_mut().zip(line_bytes) {
            *number = byte.cast_signed();
        }
        let count = [1, 2]
            .into_iter()
            .find(|count| count * size_of::<Head<i16>>() == head_bytes.len())?;
        let mut heads = vec![Head::zero(); count];
        let numbers = heads.iter_mut().flat_map(Head::numbers);
        for (number, bytes) in numbers.zip(head_bytes.as_chunks().0) {
            *number = i16::from_le_bytes(*bytes);
        }
        Some(Self { lines, heads })
    }

    /// The head for positions in which `side` is to move.
    pub fn head(&self, side: Side) -> &Head<i16> {
        &self.heads[side % self.heads.len()]
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let lines = self.lines.as_flattened().as_flattened().iter();
        let mut heads = self.heads.clone();
        let heads = heads.iter_mut().flat_map(Head::numbers);
        (MAGIC.iter().copied())
            .chain(lines.map(|number| number.cast_unsigned()))
            .chain(heads.flat_map(|number| number.to_le_bytes()))
            .collect()
    }
}
