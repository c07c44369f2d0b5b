//! Turns written moves into cells, and plays them.

use super::error::{MoveError, RecordError};
use super::names::named_cell;
use super::tokens::{Token, Tokens, Written};
use crate::board::{Cell, Placement};
use crate::game::{Game, Refusal};
use crate::rules::{Goal, MAGIC_SQUARE};

/// Plays a list of moves, given as normalised text.
pub(super) fn replay(game: &mut Game, text: &str) -> Result<(), RecordError> {
    let placement = game.rules().placement();
    let is_number = |token: &Token| matches!(token.1, Ok(Written::Number(_)));
    let numbers = Tokens::new(text, placement).filter(is_number).count();

    for token in Tokens::new(text, placement) {
        if placement == Placement::Free || !is_number(&token) {
            play(game, token)?;
        } else if numbers > 1 && token.0.len() > 1 {
            play(game, (token.0, Err(MoveError::MixedDigits)))?;
        } else {
            for digit in token.0.bytes() {
                let column = Written::Number(usize::from(digit - b'0'));
                play(game, (char::from(digit).encode_utf8(&mut [0]), Ok(column)))?;
            }
        }
    }
    Ok(())
}

/// Reads a lone move. Under gravity its number is one column, however many digits it has.
pub(super) fn single(game: &Game, text: &str) -> Result<Cell, MoveError> {
    let mut tokens = Tokens::new(text, game.rules().placement());
    match (tokens.next(), tokens.next()) {
        (Some((_, written)), None) => landing(game, written?),
        _ => Err(MoveError::Unreadable),
    }
}

fn play(game: &mut Game, (text, written): Token) -> Result<(), RecordError> {
    let number = game.moves().len() + 1;
    written
        .and_then(|written| landing(game, written))
        .and_then(|cell| Ok(game.play(cell)?))
        .map(drop)
        .map_err(|cause| cause.at(number, text))
}

fn landing(game: &Game, written: Written) -> Result<Cell, MoveError> {
    if game.is_over() {
        return Err(Refusal::GameOver.into());
    }
    let cell = game.landing(aim(game, written).ok_or(Refusal::OffBoard)?)?;
    let grid = game.rules().grid();
    let lands = grid.rows() - grid.locate(cell).1;
    match written {
        Written::Letter(_, Some(row)) if row != lands => Err(MoveError::WrongRow { lands }),
        _ => Ok(cell),
    }
}

/// The cell that a move points at.
fn aim(game: &Game, written: Written) -> Option<Cell> {
    let rules = game.rules();
    let grid = rules.grid();
    match written {
        Written::Letter(col, None) => grid.cell(col, 0),
        Written::Letter(col, Some(row)) => named_cell(grid, col, row),
        Written::Number(taken) if rules.goal() == Goal::Fifteen => {
            let holds = |&number: &u8| usize::from(number) == taken;
            MAGIC_SQUARE.iter().position(holds).map(Cell::new)
        }
        Written::Number(number) => match rules.placement() {
            Placement::Gravity => grid.cell(number.checked_sub(1)?, 0),
            Placement::Free => number.checked_sub(1).map(Cell::new),
        },
    }
}
