//! What a move does at once, found by playing it on a copy of the game.

use crate::engine::Value;
use crate::{Cell, Game, Mark};

/// The game after the player to move plays a cell. `None` if the move is refused.
pub(crate) fn after(game: &Game, cell: Cell) -> Option<Game> {
    game.after_move_by(game.turn(), cell)
}

/// Whether `mark` would win at once by playing a cell, whoever's turn it is.
pub(super) fn wins_at_once(game: &Game, mark: Mark, cell: Cell) -> bool {
    (game.after_move_by(mark, cell)).is_some_and(|next| next.winner() == Some(mark))
}

/// The cells where `mark` would win at once, in reading order.
pub(crate) fn winning_cells(game: &Game, mark: Mark) -> Vec<Cell> {
    let mut copy = game.clone();
    let wins = |&cell: &Cell| supposing(&mut copy, mark, cell, |next| next.winner() == Some(mark));
    let is_legal = |&cell: &Cell| game.is_open_to(mark, cell);
    let cells = game.rules().grid().cells();
    cells.filter(is_legal).filter(wins).collect()
}

/// Asks a question with `mark` on an empty cell, and takes the piece back. It changes whose turn it
/// is, so give it a copy of the game.
pub(super) fn supposing<T>(
    copy: &mut Game,
    mark: Mark,
    cell: Cell,
    question: impl FnOnce(&mut Game) -> T,
) -> T {
    copy.suppose(mark, cell);
    let answer = question(copy);
    copy.undo();
    answer
}

/// The game after a line of play, or after as much of it as is legal.
pub(crate) fn after_line(game: &Game, line: &[Cell]) -> Game {
    let mut end = game.clone();
    let _ = line.iter().try_for_each(|&cell| end.play(cell).map(drop));
    end
}

/// Whether the game goes on, but every move would lose it at once.
pub(super) fn has_no_safe_move(game: &Game) -> bool {
    let loses = |cell| after(game, cell).is_some_and(|next| has_lost(&next, game.turn()));
    !game.is_over() && !game.can_pass() && game.legal_moves().all(loses)
}

/// Whether the game was won by another player than `mark`.
pub(super) fn has_lost(game: &Game, mark: Mark) -> bool {
    game.winner().is_some_and(|winner| winner != mark)
}

/// Whether the game is decided by its scores.
pub(super) fn is_scored(game: &Game) -> bool {
    !game.scores().is_empty()
}

/// The points that `mark` would gain by playing a cell, whoever's turn it is.
pub(super) fn points(game: &Game, mark: Mark, cell: Cell) -> u16 {
    let score = |game: &Game| game.scores().get(mark.index()).copied().unwrap_or(0);
    (game.after_move_by(mark, cell)).map_or(0, |next| score(&next).saturating_sub(score(game)))
}

/// How many moves the winner makes in a forced win, where the distance is known.
pub(super) fn winners_moves(value: Value) -> Option<u16> {
    match value {
        Value::Win(Some(plies)) => Some(plies.div_ceil(2)),
        Value::Loss(Some(plies)) => Some(plies / 2),
        _ => None,
    }
}
