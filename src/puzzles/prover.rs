//! Exact answers about short forced wins, within one budget of nodes.

use crate::engine::Budget;
use crate::engine::internals::{Analysis, Engines, block_on};
use crate::review::tactics::{after, winning_cells};
use crate::{Cell, Game};

/// The budget ended before the answer was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the proof ran out of nodes")]
pub struct OutOfNodes;

pub(super) type Proof<T> = Result<T, OutOfNodes>;

/// Makes puzzles and judges tries at them. A move's plies are counted from before it.
pub struct Prover<'a> {
    pub(super) engines: &'a mut Engines,
    last_node: u64,
    /// The most nodes for any one question.
    pub(super) question_nodes: u64,
}

impl<'a> Prover<'a> {
    /// A prover that may search this many nodes in all.
    pub fn new(engines: &'a mut Engines, nodes: u64) -> Self {
        let last_node = engines.nodes().saturating_add(nodes);
        Self {
            engines,
            last_node,
            question_nodes: nodes,
        }
    }

    /// See [`Engines::forces_win`]. A finished game has no more plies in which to win.
    pub fn forces_win(&mut self, game: &Game, plies: u16) -> Proof<bool> {
        if plies == 0 || game.is_over() {
            return Ok(false);
        }
        let nodes = (self.last_node.checked_sub(self.engines.nodes())).ok_or(OutOfNodes)?;
        let budget = Budget::default().with_nodes(nodes.min(self.question_nodes));
        block_on(self.engines.forces_win(game, plies, &budget)).ok_or(OutOfNodes)
    }

    /// Whether a legal move wins within an odd number of `plies`, or avoids a loss within an even
    /// number.
    pub fn is_right(&mut self, game: &Game, cell: Cell, plies: u16) -> Proof<bool> {
        let next = after(game, cell).expect("the move is legal");
        if next.winner().is_some() {
            return Ok(true);
        }
        // With odd plies a forced win is the mover's, and with even ones it is the opponent's.
        Ok(self.forces_win(&next, plies - 1)? == (plies % 2 == 1))
    }

    /// The most natural right move, after trying the `preferred` one.
    pub(super) fn first_right_move(
        &mut self,
        game: &Game,
        preferred: Option<Cell>,
        plies: u16,
    ) -> Proof<Option<Cell>> {
        for cell in preferred.into_iter().chain(self.moves(game)) {
            if self.is_right(game, cell, plies)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The plies of the shortest win for the player to move, if it takes no more than `most`.
    pub(super) fn shortest_win(&mut self, game: &Game, most: u16) -> Proof<Option<u16>> {
        for plies in (1..=most).step_by(2) {
            if self.forces_win(game, plies)? {
                return Ok(Some(plies));
            }
        }
        Ok(None)
    }

    /// Best play to the end of a game that is decided in exactly `plies`: the fastest win against
    /// the longest defence.
    pub(super) fn best_play(&mut self, game: &Game, plies: u16) -> Proof<Vec<Cell>> {
        let (mut game, mut line) = (game.clone(), Vec::new());
        for left in (1..=plies).rev() {
            // The loser can't last beyond the end, so the best is not to lose two plies before it.
            let cell = match left {
                2 => None,
                _ if left % 2 == 0 => self.first_right_move(&game, None, left - 2)?,
                _ => self.first_right_move(&game, None, left)?,
            };
            let Some(cell) = cell.or_else(|| self.moves(&game).first().copied()) else {
                break;
            };
            game.play(cell).expect("the move is legal");
            line.push(cell);
        }
        Ok(line)
    }

    /// Every legal move, in the order in which a person might look at them: blocks come first.
    pub(super) fn moves(&mut self, game: &Game) -> Vec<Cell> {
        let (mut moves, mut blocks) = (
            self.engines.ranked_moves(game),
            winning_cells(game, game.next_turn()),
        );
        blocks.retain(|block| moves.contains(block));
        moves.retain(|cell| !blocks.contains(cell));
        [blocks, moves].concat()
    }

    /// What the engine's usual search makes of a position. Its value may be an estimate.
    pub(super) fn analyse(&mut self, game: &Game, budget: &Budget) -> Option<Analysis> {
        block_on(self.engines.analyse(game, budget))
    }
}
