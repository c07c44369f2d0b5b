//! The moves still to try at every node of the current line, in one allocation.

/// Each node owns the top of the stack, from the length that it found.
#[derive(Default)]
pub(super) struct MoveStack(Vec<i64>);

/// The priority of the transposition table's move.
pub(super) const FIRST: i32 = i32::MAX;

impl MoveStack {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn push(&mut self, cell: usize, priority: i32) {
        self.0.push(i64::from(priority) << 16 | cell as i64);
    }

    /// Takes the most promising move above `base`. Most nodes need only one, so none is sorted.
    pub(super) fn pop_best(&mut self, base: usize) -> Option<usize> {
        let moves = self.0[base..].iter().enumerate();
        let (place, _) = moves.max_by_key(|&(_, &packed)| packed)?;
        Some((self.0.swap_remove(base + place) & 0xffff) as usize)
    }

    pub(super) fn truncate(&mut self, base: usize) {
        self.0.truncate(base);
    }
}
