//! What keeps a proved puzzle from being dull or unfair.

use crate::engine::internals::{Precision, block_on};
use crate::engine::{Budget, Value};
use crate::puzzles::Puzzle;
use crate::puzzles::prover::Prover;
use crate::review::tactics::{after_line, winning_cells};
use crate::{Cell, Game};

/// The most right first moves of a shipped win. A shipped defence has one.
pub(super) const MOST_SHIPPED_ANSWERS: usize = 2;
/// With fewer moves to choose from, a guess would do.
const FEWEST_MOVES: usize = 4;
/// A player will think of about this many moves.
const NATURAL_MOVES: usize = 8;
/// The nodes of a search for whether a natural move wins at all.
const LOOK_NODES: u64 = 10_000;
/// The nodes of a search for what a defence leads to.
const DEFENCE_NODES: u64 = 400_000;
/// A defence that is no proved draw must leave at least this estimate.
const LEAST_ESTIMATE: i32 = -500;

/// Whether the first move of a win has to be found. Where most moves lose at once, as they do against
/// a threat or in a nearly full board of Connect Four, it would find itself.
pub(super) fn has_choice(game: &Game, plies: u16) -> bool {
    let is_safe =
        |&cell: &Cell| winning_cells(&after_line(game, &[cell]), game.next_turn()).is_empty();
    let mut choices = game
        .legal_moves()
        .filter(|cell| plies == 1 || is_safe(cell));
    choices.nth(FEWEST_MOVES - 1).is_some()
}

fn must_block(game: &Game) -> bool {
    game.regions().is_empty() && !winning_cells(game, game.next_turn()).is_empty()
}

/// Whether a win owes its length to the winner's play, and not to threats that merely delay it.
pub(super) fn is_direct(game: &Game, win: &Puzzle) -> bool {
    let later_turns = (2..win.line.len() - 1).step_by(2);
    let blocks = later_turns.filter(|&ply| must_block(&after_line(game, &win.line[..ply])));
    !win.line.contains(&Cell::PASS) && blocks.count() <= usize::from(win.plies / 7)
}

/// Whether most of the natural moves let the win go. A win in one or two stands out by being so short.
pub(super) fn is_sharp(prover: &mut Prover, game: &Game, win: &Puzzle) -> bool {
    if win.plies <= 3 {
        return true;
    }
    let mut moves = prover.moves(game);
    moves.truncate(NATURAL_MOVES);
    let wins = |&&cell: &&Cell| {
        let look = prover.analyse(
            &after_line(game, &[cell]),
            &Budget::default().with_nodes(LOOK_NODES),
        );
        look.is_some_and(|look| matches!(look.value, Value::Loss(_)))
    };
    2 * moves.iter().filter(wins).count() <= moves.len()
}

/// Whether it is the only defence, and leaves a game that is worth playing on. `has_draws` is whether
/// that must be a proved draw.
pub(super) fn is_good_defence(
    prover: &mut Prover,
    game: &Game,
    defence: &Puzzle,
    has_draws: bool,
) -> bool {
    if defence.answers.len() > 1 || game.legal_moves().count() < FEWEST_MOVES {
        return false;
    }
    let (next, budget) = (
        after_line(game, &defence.line),
        Budget::default().with_nodes(DEFENCE_NODES),
    );
    if has_draws {
        return block_on(prover.engines.solve(&next, Precision::Weak, &budget))
            == Some(Value::Draw);
    }
    let value = (prover.analyse(&next, &budget)).map(|analysis| analysis.value.one_ply_earlier());
    matches!(value, Some(Value::Estimate(LEAST_ESTIMATE..)))
}
