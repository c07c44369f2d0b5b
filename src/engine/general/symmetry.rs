//! One key for a position and all its reflections and rotations.

use fastrand::Rng;

use crate::{Cell, Mark, Placement, Rules};

/// A square has eight symmetries. A board with fewer repeats the identity.
const VIEWS: usize = 8;

/// A position's key, and the view of the board that gave it.
#[derive(Clone, Copy)]
pub(super) struct Key {
    pub(super) hash: u64,
    view: usize,
}

pub(super) struct Symmetry {
    /// For each cell, where each view puts it.
    images: Vec<[u16; VIEWS]>,
    originals: Vec<[u16; VIEWS]>,
    /// For each cell and player, what a mark there adds to each view's hash.
    codes: Vec<[[u64; VIEWS]; Mark::ALL.len()]>,
    hashes: [u64; VIEWS],
}

impl Symmetry {
    pub(super) fn new(rules: &Rules) -> Self {
        let grid = rules.grid();
        let views = match rules.placement() {
            Placement::Gravity => 2,
            Placement::Free if grid.cols() != grid.rows() => 4,
            Placement::Free => VIEWS,
        };
        let image = |cell: Cell, view: usize| {
            let (col, row) = grid.locate(cell);
            let flip = |at, size: usize, bit| if view & bit == 0 { at } else { size - 1 - at };
            let (col, row) = (flip(col, grid.cols(), 1), flip(row, grid.rows(), 2));
            let (col, row) = if view & 4 == 0 {
                (col, row)
            } else {
                (row, col)
            };
            (row * grid.cols() + col) as u16
        };
        let images: Vec<[u16; VIEWS]> = (grid.cells())
            .map(|cell| std::array::from_fn(|view| image(cell, view % views)))
            .collect();

        let mut originals = images.clone();
        for (cell, images) in images.iter().enumerate() {
            for (view, &image) in images.iter().enumerate() {
                originals[usize::from(image)][view] = cell as u16;
            }
        }

        let mut rng = Rng::with_seed(1);
        let plain: Vec<_> = (grid.cells().map(|_| Mark::ALL.map(|_| rng.u64(..)))).collect();
        let code = |image: u16, mark: Mark| plain[usize::from(image)][mark.index()];
        let codes = (images.iter())
            .map(|images| Mark::ALL.map(|mark| images.map(|image| code(image, mark))))
            .collect();
        Self {
            images,
            originals,
            codes,
            // Not 0, which is the key of an unused slot in the table.
            hashes: [rng.u64(..); VIEWS],
        }
    }

    /// Keeps the keys of this game apart from those of games that another player started.
    pub(super) fn set_starter(&mut self, player: usize) {
        let code = (player as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
        self.hashes.iter_mut().for_each(|hash| *hash ^= code);
    }

    /// Adds a mark, or takes it away.
    pub(super) fn toggle(&mut self, cell: usize, player: usize) {
        for (hash, code) in self.hashes.iter_mut().zip(&self.codes[cell][player]) {
            *hash ^= code;
        }
    }

    /// The key under which an answer to `question` is stored for this position.
    pub(super) fn key(&self, question: usize) -> Key {
        let view = (0..VIEWS)
            .min_by_key(|&view| self.hashes[view])
            .unwrap_or(0);
        // The least of several hashes is small, so it is mixed again to spread over the table.
        let hash = self.hashes[view].wrapping_add(question as u64);
        let hash = hash.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Key { hash, view }
    }

    /// A cell of this board, as the table stores it under `key`.
    pub(super) fn fold(&self, key: Key, cell: usize) -> u16 {
        self.images[cell][key.view]
    }

    /// The inverse of [`Self::fold`].
    pub(super) fn unfold(&self, key: Key, folded: u16) -> usize {
        self.originals[usize::from(folded)][key.view].into()
    }
}
