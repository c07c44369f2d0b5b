//! Phrases that hints and reviews share.

use super::Keepers;
use crate::engine::internals::Shape;
use crate::notation::move_label;
use crate::{Cell, Game, Goal, Placement};

/// A longer list of moves is counted instead.
const MAX_LISTED: usize = 4;

/// A move in the middle of a sentence.
pub(super) fn label(game: &Game, cell: Cell) -> String {
    match game.rules().goal() {
        Goal::Fifteen => format!("the {}", move_label(game.rules(), cell)),
        _ => move_label(game.rules(), cell),
    }
}

/// A move at the start of a sentence. A cell's name keeps its small letter.
pub(super) fn subject(game: &Game, cell: Cell) -> String {
    opening(label(game, cell))
}

fn opening(mut phrase: String) -> String {
    if phrase.starts_with("column ") || phrase.starts_with("the ") {
        phrase[..1].make_ascii_uppercase();
    }
    phrase
}

/// Where a threat is: "at b2", "in column 4" or "with the 5".
pub(super) fn place(game: &Game, cell: Cell) -> String {
    let preposition = match (game.rules().goal(), game.rules().placement()) {
        (Goal::Fifteen, _) => "with",
        (_, Placement::Gravity) => "in",
        (_, Placement::Free) => "at",
    };
    format!("{preposition} {}", label(game, cell))
}

/// Moves to choose from, at the start of a sentence: "Only b2", "Any corner", "a1 or c3".
pub(super) fn any_of(game: &Game, keepers: &Keepers) -> String {
    let mut cells = keepers.cells.clone();
    match cells[..] {
        [cell] if keepers.is_complete => return format!("Only {}", label(game, cell)),
        _ if cells.len() + 1 == game.legal_moves().count() && cells.len() > 2 => {
            return "Any other move".into();
        }
        _ => {}
    }
    let best = cells[0];
    cells.sort_by_cached_key(|&cell| label(game, cell));
    if let Some(kind) = kind_of(game, &cells) {
        return format!("Any {kind}");
    }
    if cells.len() > MAX_LISTED {
        return format!(
            "{} or any of {} other moves",
            subject(game, best),
            cells.len() - 1
        );
    }
    let name = |(place, &cell): (usize, &Cell)| match game.rules().placement() {
        _ if place == 0 => label(game, cell),
        Placement::Gravity => game.move_name(cell),
        Placement::Free => move_label(game.rules(), cell),
    };
    let mut names: Vec<_> = cells.iter().enumerate().map(name).collect();
    let last = names.pop().unwrap_or_default();
    opening(if names.is_empty() {
        last
    } else {
        format!("{} or {last}", names.join(", "))
    })
}

/// "corner" or "edge", if the cells are all the empty ones of that kind, and several.
fn kind_of(game: &Game, cells: &[Cell]) -> Option<&'static str> {
    let (rules, grid) = (game.rules(), game.rules().grid());
    let kind = |cell: Cell| {
        let (col, row) = grid.locate(cell);
        match (col % (grid.cols() - 1) == 0, row % (grid.rows() - 1) == 0) {
            (true, true) => Some("corner"),
            (false, false) => None,
            _ => Some("edge"),
        }
    };
    let first = kind(*cells.first()?)?;
    let is_alike = |cell: &Cell| kind(*cell) == Some(first);
    let is_whole_kind =
        cells.iter().all(is_alike) && game.legal_moves().filter(is_alike).count() == cells.len();
    let has_shape = rules.placement() == Placement::Free && rules.goal() != Goal::Fifteen;
    (is_whole_kind && has_shape && cells.len() > 2).then_some(first)
}

/// A shape, as a phrase that can follow "makes".
pub(super) fn shape_name(shape: Shape) -> &'static str {
    match shape {
        Shape::Five => "five in a row",
        Shape::OpenFour => "an open four",
        Shape::DoubleFour => "a double threat: two fours",
        Shape::FourThree => "a double threat: a four and an open three",
        Shape::Four => "a four",
        Shape::DoubleThree => "a double threat: two open threes",
        Shape::OpenThree => "an open three",
        Shape::BlockOfFour => "a block of the four",
        Shape::BlockOfOpenThree => "a block of the open three",
        Shape::BlockOfDoubleFour => "a block of a double threat",
    }
}

/// "1 point", "2 points".
pub(super) fn count(number: impl Into<i32>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// "a forced win in 3 moves", counting the winner's own moves.
pub(super) fn forced_win(plies: Option<u16>) -> String {
    match plies {
        Some(plies) => format!("a forced win in {}", count(plies.div_ceil(2), "move")),
        None => "a forced win".into(),
    }
}

/// How a points game ends for one player: "2 points ahead", "level".
pub(super) fn finish(margin: i16) -> String {
    match margin {
        0 => "level".into(),
        1.. => format!("{} ahead", count(margin, "point")),
        _ => format!("{} behind", count(-margin, "point")),
    }
}
