//! Zobrist hashing, with one key for a position and all its reflections and rotations.
//!
//! There is a hash for each symmetry of the board, and the least of them makes the key.

use fastrand::Rng;

use crate::{Cell, Mark, Placement, Rules};

/// A square has eight symmetries. A board with fewer repeats the identity.
const SYMMETRIES: usize = 8;

/// What an entry of the table answers. One position has a different key for each kind.
#[derive(Clone, Copy)]
pub(super) struct EntryKind(usize);

impl EntryKind {
    /// The score, where the other players are all against this one.
    pub(super) fn score(root_player: usize) -> Self {
        Self(root_player)
    }

    /// Whether this player can force a win.
    pub(super) fn win_by(attacker: usize) -> Self {
        Self(Mark::ALL.len() + attacker)
    }

    /// The score, to a search that sees no further than this ply.
    pub(super) fn score_at_horizon(ply: usize) -> Self {
        Self(2 * Mark::ALL.len() + ply)
    }
}

/// A position's key, and the symmetry that gave it.
#[derive(Clone, Copy)]
pub(super) struct Key {
    pub(super) hash: u64,
    symmetry: usize,
}

pub(super) struct Zobrist {
    /// For each cell, where each symmetry puts it.
    images: Vec<[u16; SYMMETRIES]>,
    /// The inverse of `images`.
    originals: Vec<[u16; SYMMETRIES]>,
    /// For each cell and player, what a mark there adds to each symmetry's hash.
    codes: Vec<[[u64; SYMMETRIES]; Mark::ALL.len()]>,
    hashes: [u64; SYMMETRIES],
}

impl Zobrist {
    pub(super) fn new(rules: &Rules) -> Self {
        let grid = rules.grid();
        let distinct = match rules.placement() {
            Placement::Gravity => 2,
            Placement::Free if grid.cols() != grid.rows() => 4,
            Placement::Free => SYMMETRIES,
        };
        let image = |cell: Cell, symmetry: usize| {
            let (col, row) = grid.locate(cell);
            let flip = |at, size: usize, bit| {
                if symmetry & bit == 0 {
                    at
                } else {
                    size - 1 - at
                }
            };
            let (col, row) = (flip(col, grid.cols(), 1), flip(row, grid.rows(), 2));
            let (col, row) = if symmetry & 4 == 0 {
                (col, row)
            } else {
                (row, col)
            };
            (row * grid.cols() + col) as u16
        };
        let images: Vec<[u16; SYMMETRIES]> = (grid.cells())
            .map(|cell| std::array::from_fn(|symmetry| image(cell, symmetry % distinct)))
            .collect();

        let mut originals = images.clone();
        for (cell, images) in images.iter().enumerate() {
            for (symmetry, &image) in images.iter().enumerate() {
                originals[usize::from(image)][symmetry] = cell as u16;
            }
        }

        let mut rng = Rng::with_seed(1);
        let random: Vec<_> = (grid.cells().map(|_| Mark::ALL.map(|_| rng.u64(..)))).collect();
        let code = |image: u16, mark: Mark| random[usize::from(image)][mark.index()];
        let codes = (images.iter())
            .map(|images| Mark::ALL.map(|mark| images.map(|image| code(image, mark))))
            .collect();
        Self {
            images,
            originals,
            codes,
            // Not 0, which is the key of an unused slot in the table.
            hashes: [rng.u64(..); SYMMETRIES],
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

    /// The key under which an entry of this kind is stored for this position.
    pub(super) fn key(&self, kind: EntryKind) -> Key {
        let symmetry = (0..SYMMETRIES)
            .min_by_key(|&symmetry| self.hashes[symmetry])
            .unwrap_or(0);
        // The least of several hashes is small, so it is mixed again to spread over the table.
        let hash = self.hashes[symmetry].wrapping_add(kind.0 as u64);
        let hash = hash.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Key { hash, symmetry }
    }

    /// A cell of this board, as the table stores it under `key`.
    pub(super) fn canonical(&self, key: Key, cell: usize) -> u16 {
        self.images[cell][key.symmetry]
    }

    /// The inverse of [`Self::canonical`].
    pub(super) fn restore(&self, key: Key, stored: u16) -> usize {
        self.originals[usize::from(stored)][key.symmetry].into()
    }
}
