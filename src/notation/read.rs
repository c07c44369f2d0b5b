//! Turns written moves into cells, and plays them.

use super::error::{MoveError, RecordError};
use super::names::{DIGIT_COLUMNS, named_cell};
use super::numbering::Numbering;
use super::tokens::{Token, Tokens, Written};
use crate::board::{Cell, Placement};
use crate::game::Game;
use crate::rules::Refusal;
use crate::rules::{Goal, MAGIC_SQUARE, Rules};

/// What a list of moves is played on: a game, or the current line of a tree.
pub(super) trait Line {
    fn game(&self) -> &Game;
    fn extend(&mut self, cell: Cell) -> Result<(), Refusal>;
}

impl Line for Game {
    fn game(&self) -> &Game {
        self
    }

    fn extend(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.play(cell).map(drop)
    }
}

/// Reads a list of moves, which comments and variations may break into several parts.
#[derive(Clone, Copy, Default)]
pub(super) struct ListReader {
    pub(super) numbering: Numbering,
    /// Where the latest token starts in its part.
    pub(super) offset: usize,
    /// Whether the moves are names, so that any number is a move number.
    has_names: bool,
    has_played_numbers: bool,
}

impl ListReader {
    /// Plays the next part of the list, given as normalised text.
    pub(super) fn replay(&mut self, line: &mut impl Line, text: &str) -> Result<(), RecordError> {
        let rules = *line.game().rules();
        let numbered = self.numbering.number;
        let tokens = || Tokens::new(text, rules.placement(), numbered);
        let survey = Survey::of(&rules, tokens());
        self.has_names |= survey.has_names;

        let (mut previous, mut follows_number) = ("", false);
        let mut tokens = tokens();
        let mut next = tokens.next();
        while let Some(token) = next {
            next = tokens.next();
            self.offset = token.text.as_ptr().addr() - text.as_ptr().addr();
            let is_due = |number| number == self.numbering.number + 1 && next.is_some();
            let move_number = match token.written {
                Ok(Written::MoveNumber { number, ellipsis }) => Some((number, ellipsis)),
                Ok(Written::Number(number)) if self.has_names && is_due(number) => {
                    Some((number, false))
                }
                _ => None,
            };
            match move_number {
                Some(_) if follows_number => return Err(self.numbering.out_of_order(token.text)),
                Some(number) => {
                    self.numbering
                        .advance(line.game(), number, token.text, previous)?
                }
                None => {
                    previous = token.text;
                    self.play_token(line, token, &survey)?;
                }
            }
            follows_number = move_number.is_some();
        }
        Ok(())
    }

    fn play_token(
        &mut self,
        line: &mut impl Line,
        Token { text, written, .. }: Token,
        survey: &Survey,
    ) -> Result<(), RecordError> {
        let is_number = matches!(written, Ok(Written::Number(_)));
        self.has_played_numbers |= is_number;
        let written = if self.has_names && self.has_played_numbers {
            Err(MoveError::MixedNames)
        } else if survey.has_pairs {
            Err(MoveError::Coordinates)
        } else if !is_number || line.game().rules().placement() == Placement::Free {
            written
        } else if survey.numbers > 1 && text.len() > 1 {
            Err(MoveError::MixedDigits)
        } else {
            for digit in text.bytes() {
                let column = Written::Number(usize::from(digit - b'0'));
                self.play(line, char::from(digit).encode_utf8(&mut [0]), Ok(column))?;
            }
            return Ok(());
        };
        self.play(line, text, written)
    }

    fn play(
        &mut self,
        line: &mut impl Line,
        text: &str,
        written: Result<Written, MoveError>,
    ) -> Result<(), RecordError> {
        if written.is_ok() {
            self.numbering.check_room(text)?;
        }
        written
            .and_then(|written| landing(line.game(), written))
            .and_then(|cell| Ok(line.extend(cell)?))
            .map_err(|cause| self.numbering.refuse(line.game(), text, cause))?;
        self.numbering.count += 1;
        Ok(())
    }
}

/// What only the whole of a list shows about the numbers in it.
struct Survey {
    numbers: usize,
    has_names: bool,
    /// Whether the numbers could be columns and rows, and are joined two by two: `8,7 9,10`.
    has_pairs: bool,
}

impl Survey {
    fn of(rules: &Rules, tokens: Tokens) -> Self {
        let grid = rules.grid();
        // Fifteen's numbers are names too, and a wide board's columns need both digits and letters.
        let is_fifteen = rules.goal() == Goal::Fifteen;
        let is_name = |row: Option<usize>| row.is_some() || grid.cols() <= DIGIT_COLUMNS;
        let (mut numbers, mut has_names, mut joint) = (0, false, "");
        let mut has_pairs = rules.placement() == Placement::Free && !is_fifteen;
        for token in tokens {
            match token.written {
                Ok(Written::Letter(_, row)) => has_names |= is_name(row) && !is_fifteen,
                Ok(Written::Number(number)) => {
                    if numbers == 1 {
                        joint = token.gap;
                    }
                    has_pairs &= number <= grid.cols().max(grid.rows())
                        && (numbers == 0 || (token.gap == joint) == (numbers % 2 == 1));
                    numbers += 1;
                }
                _ => {}
            }
        }
        // Cell numbers are usual on the smallest board, so there one pair is not enough.
        let fewest = if grid.area() > 9 { 2 } else { 3 };
        has_pairs &= numbers >= fewest && !has_names && joint.bytes().any(|byte| byte != b' ');
        Self {
            numbers,
            has_names,
            has_pairs,
        }
    }
}

/// Reads a lone move. Under gravity its number is one column, however many digits it has.
pub(super) fn single(game: &Game, text: &str) -> Result<Cell, MoveError> {
    let mut found = None;
    for token in Tokens::new(text, game.rules().placement(), 0) {
        let is_move = !matches!(token.written, Ok(Written::MoveNumber { number: 1, .. }));
        if is_move && found.replace(token.written).is_some() {
            return Err(MoveError::Unreadable);
        }
    }
    landing(game, found.ok_or(MoveError::Unreadable)??)
}

/// Plays the cell in a column and row that are counted from 0 at the top left.
#[cfg(feature = "records")]
pub(super) fn play_point(line: &mut impl Line, col: usize, row: usize) -> Result<(), MoveError> {
    let row = line.game().rules().grid().rows().saturating_sub(row);
    let cell = landing(line.game(), Written::Letter(col, Some(row)))?;
    Ok(line.extend(cell)?)
}

fn landing(game: &Game, written: Written) -> Result<Cell, MoveError> {
    if game.is_over() {
        return Err(Refusal::GameOver.into());
    }
    let cell = game.landing(aim(game, written).ok_or(Refusal::OffBoard)?)?;
    let grid = game.rules().grid();
    let lands = || grid.rows() - grid.locate(cell).1;
    match written {
        Written::Letter(_, Some(row)) if row != lands() => {
            Err(MoveError::WrongRow { lands: lands() })
        }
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
        Written::Pass => Some(Cell::PASS),
        Written::MoveNumber { .. } => None,
    }
}
