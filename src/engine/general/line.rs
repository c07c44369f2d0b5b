//! The play that a search expects, spelled out move by move.

use super::General;
use super::root::Root;
use crate::engine::meter::Stopped;
use crate::engine::value::Value;

impl General {
    /// The play that follows the root's move, as far as it is known.
    pub(super) fn line(&mut self, root: &Root) -> Vec<usize> {
        let forced = match root.value {
            Value::Win(Some(plies)) => Some((self.hero, usize::from(plies))),
            Value::Loss(Some(plies)) => Some((self.position.after(self.hero), usize::from(plies))),
            _ => None,
        };
        let mut line = Vec::new();
        let mut next = Some(root.best);
        while let Some(cell) = next {
            let mover = self.position.turn();
            let is_won = self.position.winning_cells(mover).any(|win| win == cell);
            self.position.play(cell);
            line.push(cell);
            next = match forced {
                _ if is_won => None,
                Some((winner, plies)) => {
                    self.forced_move(winner, plies - line.len()).ok().flatten()
                }
                None => self.remembered_move(),
            };
        }
        line.iter().for_each(|_| self.position.undo());
        line
    }

    /// The next move of a win that is known to come within `plies`.
    fn forced_move(&mut self, winner: usize, plies: usize) -> Result<Option<usize>, Stopped> {
        if let Some(&cell) = self.position.urgent_cells().first() {
            return Ok(Some(cell));
        }
        let cells = self.position.cells_by_urgency();
        if self.position.turn() == winner {
            return self.find_move(&cells, winner, plies);
        }
        let longest = self.find_move(&cells, winner, (plies - 2).max(1))?;
        Ok(longest.or(cells.first().copied()))
    }

    fn remembered_move(&self) -> Option<usize> {
        let key = self.position.symmetry.key(self.search_question());
        let remembered = self.table.get(key.hash);
        let remembered = remembered.map(|entry| self.position.symmetry.unfold(key, entry.best));
        self.position.urgent_cells().first().copied().or(remembered)
    }
}
