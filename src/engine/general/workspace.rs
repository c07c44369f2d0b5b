//! The memory that the engine's searches share. Each borrows it for as long as it runs.

use super::pairing::Pairing;
use super::position::Position;
use crate::Rules;
use crate::engine::meter::Meter;
use crate::engine::move_stack::MoveStack;
use crate::engine::table::Table;

/// The clock is read once in this many nodes.
const BATCH_NODES: u64 = 128;

pub(super) struct Workspace {
    /// A search leaves it as it found it, even when it is stopped.
    pub(super) position: Position,
    /// Each search keeps its entries apart from the others' by its keys.
    pub(super) table: Table,
    pub(super) moves: MoveStack,
    pub(super) meter: Meter,
    /// For the proof search: each player's potential on each cell, and room to look for pairs.
    pub(super) potentials: [Vec<u64>; 2],
    pub(super) pairing: Pairing,
}

impl Workspace {
    pub(super) fn new(rules: &Rules, table_bytes: usize) -> Self {
        let area = rules.grid().area();
        Self {
            position: Position::new(rules),
            table: Table::new(rules, table_bytes),
            moves: MoveStack::default(),
            meter: Meter::batched(BATCH_NODES),
            potentials: [vec![0; area], vec![0; area]],
            pairing: Pairing::default(),
        }
    }
}
