//! Triple T: each whole run scores its length divided by k, rounded down.

use super::{Outcome, WinningStrategy};
use crate::board::{Board, Cell, Direction, Mark, Run};

#[derive(Clone)]
pub(super) struct Points {
    length: usize,
    scores: Vec<u16>,
}

impl Points {
    pub(super) fn new(length: usize, players: usize) -> Self {
        let scores = vec![0; players];
        Self { length, scores }
    }

    /// What a mark on `cell` adds: the runs that it joins, less what their halves had scored.
    fn gain(&self, board: &Board, cell: Cell, mark: Mark) -> u16 {
        let along = |direction| {
            let (behind, ahead) = board.reach(cell, direction, mark);
            (behind + 1 + ahead) / self.length - behind / self.length - ahead / self.length
        };
        Direction::ALL.into_iter().map(along).sum::<usize>() as u16
    }
}

impl WinningStrategy for Points {
    fn placed(&mut self, board: &Board, cell: Cell, mark: Mark) -> Option<Outcome> {
        self.scores[mark.index()] += self.gain(board, cell, mark);
        None
    }

    fn removed(&mut self, board: &Board, cell: Cell, mark: Mark) {
        self.scores[mark.index()] -= self.gain(board, cell, mark);
    }

    fn filled(&self, _board: &Board) -> Outcome {
        let top = self.scores.iter().max();
        let mut leaders =
            (Mark::ALL.into_iter()).filter(|mark| self.scores.get(mark.index()) == top);
        match (leaders.next(), leaders.next()) {
            (Some(winner), None) => Outcome::Won {
                winner,
                runs: Vec::new(),
            },
            _ => Outcome::Draw,
        }
    }

    fn scores(&self) -> &[u16] {
        &self.scores
    }

    fn scoring_runs(&self, board: &Board) -> Vec<Run> {
        let mut runs = Vec::new();
        for cell in board.grid().cells() {
            let Some(mark) = board.get(cell) else {
                continue;
            };
            for direction in Direction::ALL {
                let (behind, ahead) = board.reach(cell, direction, mark);
                if behind == 0 && 1 + ahead >= self.length {
                    runs.push(board.run_through(cell, direction, mark));
                }
            }
        }
        runs
    }

    fn is_positional(&self) -> bool {
        true
    }
}
