//! A pairing strategy, which is a defence that needs no search: each of the attacker's windows
//! holds a pair of empty cells, and whenever the attacker takes one of a pair the defender takes
//! the other.

use super::position::Position;

/// Room for a greedy search for pairs. It may miss a pairing, but what it finds is sound.
#[derive(Default)]
pub(super) struct Pairing {
    /// The windows that have no pair yet.
    unpaired: Vec<u16>,
    /// For each window, its empty cells that are in no pair. [`SETTLED`] if it needs none.
    spare: Vec<u8>,
    /// For each cell, how many unpaired windows could use it. 0 once it is in a pair.
    demand: Vec<i32>,
}

const SETTLED: u8 = u8::MAX;
/// The work grows with the square of the windows, and the chance of success falls.
const MAX_WINDOWS: usize = 256;

impl Pairing {
    /// Whether pairs were found for every window that the attacker can fill with `marks` more.
    pub(super) fn is_found(&mut self, position: &Position, attacker: usize, marks: usize) -> bool {
        let marks = marks.min(position.rules.length());
        self.unpaired.clear();
        self.spare.clear();
        self.demand.clear();
        self.demand.resize(position.rules.grid().area(), 0);
        for (id, state) in position.counts.states.iter().enumerate() {
            let need = state.needs[attacker];
            let needs_pair = usize::from(need) <= marks;
            self.spare
                .push(if needs_pair { need as u8 } else { SETTLED });
            if needs_pair {
                self.unpaired.push(id as u16);
                for cell in state.window.cells() {
                    self.demand[cell] += i32::from(position.is_empty(cell));
                }
            }
        }
        if self.unpaired.len() > MAX_WINDOWS {
            return false;
        }
        // The window with the least choice goes first.
        while let Some(&id) = self
            .unpaired
            .iter()
            .min_by_key(|&&id| self.spare[usize::from(id)])
        {
            let Some(pair) = self.best_pair(position, id.into()) else {
                return false;
            };
            self.take(position, pair);
        }
        true
    }

    /// The unpaired windows that hold both cells.
    fn served<'a>(
        &'a self,
        position: &'a Position,
        pair: [usize; 2],
    ) -> impl Iterator<Item = usize> {
        let ids = position.windows.through[pair[0]]
            .iter()
            .map(|&id| usize::from(id));
        ids.filter(move |&id| self.spare[id] != SETTLED && position.windows.all[id].holds(pair[1]))
    }

    /// The pair in a window that serves the most windows, and is least wanted by others.
    fn best_pair(&self, position: &Position, id: usize) -> Option<[usize; 2]> {
        let cells = position.windows.all[id]
            .cells()
            .filter(|&cell| self.demand[cell] > 0);
        // A pair of neighbours serves every window that a wider pair around it would.
        let pairs = cells.clone().zip(cells.skip(1)).map(<[usize; 2]>::from);
        pairs.max_by_key(|&pair| {
            let served = self.served(position, pair).count() as i32;
            8 * served - self.demand[pair[0]] - self.demand[pair[1]]
        })
    }

    fn take(&mut self, position: &Position, pair: [usize; 2]) {
        loop {
            let Some(id) = self.served(position, pair).next() else {
                break;
            };
            self.spare[id] = SETTLED;
            for cell in position.windows.all[id].cells() {
                self.demand[cell] -= i32::from(self.demand[cell] > 0);
            }
        }
        self.unpaired
            .retain(|&id| self.spare[usize::from(id)] != SETTLED);
        for cell in pair {
            self.demand[cell] = 0;
            for &id in &position.windows.through[cell] {
                let spare = &mut self.spare[usize::from(id)];
                *spare -= u8::from(*spare != SETTLED);
            }
        }
    }
}
