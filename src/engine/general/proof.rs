//! The proof search of a two-player line game: can one player force a win within so many plies?
//!
//! A yes-or-no question with a horizon prunes far more than a score can. Only the windows that can
//! be filled in time matter, and the defender needs just one way to stop them all.

use super::pairing::Pairing;
use super::position::Position;
use super::workspace::Workspace;
use super::zobrist::EntryKind;
use crate::Goal;
use crate::engine::meter::{Meter, Stopped};
use crate::engine::move_stack::{FIRST, MoveStack};
use crate::engine::table::{Bound, Entry, Table};

/// The potential of a full window. Each mark that a window needs halves it.
const FULL: u32 = 1 << 26;

/// A pairing strategy is not worth looking for with a nearer horizon, or more potential, than this.
const PAIRING_PLIES: usize = 7;
const PAIRING_POTENTIAL: u64 = 3 * FULL as u64;

/// What the table knows: the attacker can't win within `fails` plies, and can within `wins`.
#[derive(Clone, Copy)]
struct Horizons {
    fails: u16,
    wins: u16,
}

impl Horizons {
    const UNKNOWN: Self = Self {
        fails: 0,
        wins: u16::MAX,
    };

    fn pack(self) -> i32 {
        i32::from(self.fails) << 16 | i32::from(self.wins)
    }

    fn unpack(entry: Entry) -> Self {
        Self {
            fails: (entry.value >> 16) as u16,
            wins: entry.value as u16,
        }
    }
}

pub(super) struct ProofSearch<'a> {
    position: &'a mut Position,
    table: &'a mut Table,
    moves: &'a mut MoveStack,
    meter: &'a mut Meter,
    potentials: &'a mut [Vec<u64>; 2],
    pairing: &'a mut Pairing,
    /// The player whose win is in question.
    attacker: usize,
}

impl<'a> ProofSearch<'a> {
    pub(super) fn new(workspace: &'a mut Workspace, attacker: usize) -> Self {
        Self {
            position: &mut workspace.position,
            table: &mut workspace.table,
            moves: &mut workspace.moves,
            meter: &mut workspace.meter,
            potentials: &mut workspace.potentials,
            pairing: &mut workspace.pairing,
            attacker,
        }
    }

    /// The first of `cells` that gets the mover what it wants within `plies`: a win if it is the
    /// attacker, and otherwise no loss. None of them may win at once.
    pub(super) fn find_move(
        &mut self,
        cells: &[usize],
        plies: usize,
    ) -> Result<Option<usize>, Stopped> {
        let is_attacking = self.is_attacking();
        for &cell in cells {
            if self.wins_after(cell, plies)? == is_attacking {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The play from `first` on, where the attacker is known to win within `plies`. It stops short
    /// if the budget does.
    pub(super) fn winning_line(&mut self, first: usize, plies: usize) -> Vec<usize> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(cell) = next {
            let wins = self.position.wins_at(cell);
            self.position.play(cell);
            line.push(cell);
            next = if wins {
                None
            } else {
                self.next_in_line(plies - line.len()).ok().flatten()
            };
        }
        line.iter().for_each(|_| self.position.undo());
        line
    }

    /// A move that keeps the attacker's win within `plies`, or that puts it off the longest.
    fn next_in_line(&mut self, plies: usize) -> Result<Option<usize>, Stopped> {
        if let Some(&cell) = self.position.urgent_cells().first() {
            return Ok(Some(cell));
        }
        let cells = self.position.cells_by_priority();
        if self.is_attacking() {
            return self.find_move(&cells, plies);
        }
        let longest = self.find_move(&cells, (plies - 2).max(1))?;
        Ok(longest.or(cells.first().copied()))
    }

    fn is_attacking(&self) -> bool {
        self.position.turn() == self.attacker
    }

    fn wins_after(&mut self, cell: usize, plies: usize) -> Result<bool, Stopped> {
        self.position.play(cell);
        let wins = self.wins(plies - 1);
        self.position.undo();
        wins
    }

    /// Whether the attacker can force a win within `plies`.
    fn wins(&mut self, plies: usize) -> Result<bool, Stopped> {
        self.meter.count_node();
        self.meter.poll()?;
        let is_attacking = self.is_attacking();

        // 1. Cut the horizon back to the attacker's last move.
        let plies = plies.min(self.position.empties());
        let plies = plies.saturating_sub(usize::from((plies % 2 == 1) != is_attacking));
        if plies == 0 {
            return Ok(false);
        }

        // 2. Settle what needs no choice.
        if self.position.can_win_now() {
            return Ok(is_attacking);
        }
        if plies == 1 {
            return Ok(false);
        }
        if let Some(cell) = self.position.forced_block() {
            return self.wins_after(cell, plies);
        }
        if self.position.fork().is_some() {
            return Ok(is_attacking);
        }
        if plies <= 3 && !self.position.has_gravity() {
            return Ok(false);
        }

        // 3. Ask the table.
        let key = self.position.zobrist.key(EntryKind::win_by(self.attacker));
        let entry = self.table.get(key.hash);
        let mut known = entry.map_or(Horizons::UNKNOWN, Horizons::unpack);
        if plies <= known.fails.into() || plies >= known.wins.into() {
            return Ok(plies >= known.wins.into());
        }

        // 4. Look for a defence that needs no search.
        if self.has_static_defence(plies) {
            return Ok(false);
        }

        // 5. Try the moves.
        let (base, nodes) = (self.moves.len(), self.meter.nodes());
        let table_move = entry.map(|entry| self.position.zobrist.restore(key, entry.best));
        self.list_relevant_moves(plies, table_move);
        let found = self.find_stacked_move(base, plies);
        self.moves.truncate(base);
        let found = found?;
        let wins = found.is_some() == is_attacking;

        // 6. Remember the answer.
        if wins {
            known.wins = plies as u16;
        } else {
            known.fails = plies as u16;
        }
        let best = found.or(table_move).or(self.position.open_cells().next());
        let entry = Entry {
            value: known.pack(),
            best: self.position.zobrist.canonical(key, best.unwrap_or(0)),
            work: (self.meter.nodes() - nodes + 1).ilog2() as u16,
            bound: Bound::Exact,
        };
        self.table.put(key.hash, entry);
        Ok(wins)
    }

    fn find_stacked_move(&mut self, base: usize, plies: usize) -> Result<Option<usize>, Stopped> {
        while let Some(cell) = self.moves.pop_best(base) {
            if self.find_move(&[cell], plies)?.is_some() {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Sets each cell's potential from the windows that a player can fill with `marks` more, and
    /// returns the potential of them all.
    fn set_potentials(&mut self, player: usize, marks: usize) -> u64 {
        let (position, potentials) = (&*self.position, self.potentials[player].as_mut_slice());
        let marks = marks.min(position.rules.length());
        potentials.fill(0);
        let mut total = 0;
        for state in &position.counts.states {
            let (window, need) = (state.window, state.needs[player]);
            if usize::from(need) <= marks {
                let potential = u64::from(FULL >> need);
                total += potential;
                window
                    .cells()
                    .for_each(|cell| potentials[cell] += potential);
            }
        }
        total
    }

    /// Whether the defender can stop every window with no search. It sets the attacker's
    /// potentials.
    fn has_static_defence(&mut self, plies: usize) -> bool {
        let marks = plies.div_ceil(2);
        let total = self.set_potentials(self.attacker, marks);
        if total == 0 || self.position.has_gravity() {
            return total == 0;
        }
        // Erdős and Selfridge: a defender who always takes the cell of most potential keeps the
        // total from rising, so a total below one full window can never reach it.
        let potentials = self
            .position
            .open_cells()
            .map(|c| self.potentials[self.attacker][c]);
        let is_attacking = self.is_attacking();
        let head_start = potentials.max().filter(|_| is_attacking).unwrap_or(0);
        total + head_start < FULL.into()
            || is_attacking
                && plies >= PAIRING_PLIES
                && total < PAIRING_POTENTIAL
                && self.pairing.is_found(self.position, self.attacker, marks)
    }

    fn list_relevant_moves(&mut self, plies: usize, table_move: Option<usize>) {
        let (attacker, defender) = (self.attacker, self.position.after(self.attacker));
        self.set_potentials(defender, plies / 2);
        let position = &*self.position;
        let defences = position.defences();
        // A cell in no window that matters is a pass. Passing can only help where a mark can hurt
        // its owner: by opening the cell above, or by making a run too long.
        let skips_passes = !position.has_gravity() && position.rules.goal() != Goal::ExactLine;
        for cell in position.open_cells() {
            let (attack, defence) = (
                self.potentials[attacker][cell],
                self.potentials[defender][cell],
            );
            if defences.is_some_and(|defences| !position.answers_fork(defences, cell))
                || skips_passes && attack + defence == 0
            {
                continue;
            }
            let priority = match table_move {
                Some(first) if first == cell => FIRST,
                _ if position.has_gravity() => position.priority(cell),
                _ => ((2 * attack + defence) >> 4) as i32,
            };
            self.moves.push(cell, priority);
        }
    }
}
