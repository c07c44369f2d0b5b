//! Proofs in a two-player line game: can one player force a win within so many plies?
//!
//! A yes-or-no question with a horizon prunes far more than a score can. Only the windows that can
//! be filled in time matter, and the defender needs just one way to stop them all.

use super::General;
use crate::engine::meter::Stopped;
use crate::engine::move_stack::FIRST;
use crate::engine::table::{Bound, Entry};
use crate::{Goal, Mark};

/// The potential of a full window. Each mark that a window needs halves it.
const FULL: u32 = 1 << 26;

/// A pairing is not worth looking for with a nearer horizon, or more potential, than this.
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

impl General {
    /// The first of `cells` that gets the mover what it wants within `plies`: a win if it is the
    /// attacker, and otherwise no loss. None of them may win at once.
    pub(super) fn find_move(
        &mut self,
        cells: &[usize],
        attacker: usize,
        plies: usize,
    ) -> Result<Option<usize>, Stopped> {
        let is_attacking = self.position.turn() == attacker;
        for &cell in cells {
            if self.wins_after(cell, attacker, plies)? == is_attacking {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    fn wins_after(&mut self, cell: usize, attacker: usize, plies: usize) -> Result<bool, Stopped> {
        self.position.play(cell);
        let wins = self.wins(attacker, plies - 1);
        self.position.undo();
        wins
    }

    pub(super) fn wins(&mut self, attacker: usize, plies: usize) -> Result<bool, Stopped> {
        self.meter.count_node();
        self.meter.poll()?;
        let is_attacking = self.position.turn() == attacker;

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
            return self.wins_after(cell, attacker, plies);
        }
        if self.position.fork().is_some() {
            return Ok(is_attacking);
        }
        if plies <= 3 && !self.position.has_gravity() {
            return Ok(false);
        }

        // 3. Ask the table.
        let key = self.position.symmetry.key(Mark::ALL.len() + attacker);
        let entry = self.table.get(key.hash);
        let mut known = entry.map_or(Horizons::UNKNOWN, Horizons::unpack);
        if plies <= known.fails.into() || plies >= known.wins.into() {
            return Ok(plies >= known.wins.into());
        }

        // 4. Look for a defence that needs no search.
        if self.is_held(attacker, plies) {
            return Ok(false);
        }

        // 5. Try the moves.
        let (base, nodes) = (self.moves.len(), self.meter.nodes());
        let remembered = entry.map(|entry| self.position.symmetry.unfold(key, entry.best));
        self.list_relevant_moves(attacker, plies, remembered);
        let found = self.find_stacked_move(base, attacker, plies);
        self.moves.truncate(base);
        let found = found?;
        let wins = found.is_some() == is_attacking;

        // 6. Remember the answer.
        *(if wins {
            &mut known.wins
        } else {
            &mut known.fails
        }) = plies as u16;
        let best = found.or(remembered).or(self.position.open_cells().next());
        let entry = Entry {
            value: known.pack(),
            best: self.position.symmetry.fold(key, best.unwrap_or(0)),
            work: (self.meter.nodes() - nodes + 1).ilog2() as u16,
            bound: Bound::Exact,
        };
        self.table.put(key.hash, entry);
        Ok(wins)
    }

    fn find_stacked_move(
        &mut self,
        base: usize,
        attacker: usize,
        plies: usize,
    ) -> Result<Option<usize>, Stopped> {
        while let Some(cell) = self.moves.pop_best(base) {
            if self.find_move(&[cell], attacker, plies)?.is_some() {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// Sets each cell's potential from the windows that a player can fill with `marks` more, and
    /// returns the potential of them all.
    fn survey(&mut self, player: usize, marks: usize) -> u64 {
        let (position, potentials) = (&self.position, &mut self.potentials[player]);
        let marks = marks.min(position.rules.length());
        potentials.fill(0);
        let mut total = 0;
        for fill in &position.prospects.fills {
            let (window, need) = (fill.window, fill.needs[player]);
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

    /// Whether the defender can stop every window by a rule. It surveys the attacker's windows.
    fn is_held(&mut self, attacker: usize, plies: usize) -> bool {
        let marks = plies.div_ceil(2);
        let total = self.survey(attacker, marks);
        if total == 0 || self.position.has_gravity() {
            return total == 0;
        }
        // Erdős and Selfridge: a defender who always takes the cell of most potential keeps the
        // total from rising, so a total below one full window can never reach it.
        let potentials = self
            .position
            .open_cells()
            .map(|c| self.potentials[attacker][c]);
        let is_attacking = self.position.turn() == attacker;
        let head_start = potentials.max().filter(|_| is_attacking).unwrap_or(0);
        total + head_start < FULL.into()
            || is_attacking
                && plies >= PAIRING_PLIES
                && total < PAIRING_POTENTIAL
                && self.pairing.is_found(&self.position, attacker, marks)
    }

    fn list_relevant_moves(&mut self, attacker: usize, plies: usize, remembered: Option<usize>) {
        let defender = self.position.after(attacker);
        self.survey(defender, plies / 2);
        let position = &self.position;
        let parries = position.parries();
        // A cell in no window that matters is a pass. Passing can only help where a mark can hurt
        // its owner: by opening the cell above, or by making a run too long.
        let skips_passes = !position.has_gravity() && position.rules.goal() != Goal::ExactLine;
        for cell in position.open_cells() {
            let (attack, defence) = (
                self.potentials[attacker][cell],
                self.potentials[defender][cell],
            );
            if parries.is_some_and(|parries| !position.answers(parries, cell))
                || skips_passes && attack + defence == 0
            {
                continue;
            }
            let priority = match remembered {
                Some(first) if first == cell => FIRST,
                _ if position.has_gravity() => position.urgency(cell),
                _ => ((2 * attack + defence) >> 4) as i32,
            };
            self.moves.push(cell, priority);
        }
    }
}
