//! How `easy` plays: by rule, with no search.

use fastrand::Rng;

use super::position::{Point, Position};

/// Win the game, and don't let the opponent win it next. Then take a small board, and don't send
/// the opponent to one that they can take.
pub fn easy_move(position: &Position, rng: &mut Rng) -> Option<Point> {
    let appeal = |&point: &Point| {
        let next = position.after(point);
        let captures = position.captures(position.side(), point / 9) >> (point % 9) & 1 == 1;
        (
            next.winning_move().is_none(),
            captures,
            !next.can_capture(),
            rng.u32(..),
        )
    };
    (position.winning_move()).or_else(|| position.moves().max_by_key(appeal))
}
