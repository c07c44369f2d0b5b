//! A set-up in a record: `x=a1b2,o=c3,turn=o`, and then a colon before any moves.

use super::error::RecordError;
use super::names::{cell_name, named_cell};
use super::tokens::is_gap;
use crate::board::{Cell, Grid, Mark};
use crate::game::{Game, Setup, SetupError};
use crate::rules::Rules;
use crate::rules::scanner::{Scanner, excerpt};

/// The set-up in standard form. The empty board with X to move is written as nothing.
pub(super) fn write(rules: &Rules, setup: &Setup) -> String {
    let mut text = String::new();
    if *setup == Setup::default() {
        return text;
    }
    for &mark in rules.marks() {
        let pieces = setup.pieces.iter().filter(|piece| piece.1 == mark);
        let cells: String = pieces
            .map(|piece| cell_name(rules.grid(), piece.0))
            .collect();
        if !cells.is_empty() {
            text += &format!("{mark}={cells},");
        }
    }
    text += &format!("turn={}", setup.turn);
    text.make_ascii_lowercase();
    text
}

/// The game that a normalised move list starts from, and the text of its moves.
pub(super) fn read(rules: Rules, text: &str) -> Result<(Game, &str), RecordError> {
    if !text.bytes().any(|byte| byte == b'=') {
        return Ok((Game::new(rules), text));
    }
    let mut moves = Scanner(text);
    let setup = read_fields(rules.grid(), Scanner(moves.take(|next| next != ':')))?;
    moves.take_one(|next| next == ':');
    let game = Game::from_setup(rules, &setup).map_err(|cause| RecordError::Setup {
        cell: cause.cell().map(|cell| cell_name(rules.grid(), cell)),
        cause,
    })?;
    Ok((game, moves.0))
}

fn read_fields(grid: Grid, mut scanner: Scanner) -> Result<Setup, RecordError> {
    let (mut pieces, mut turn) = (Vec::new(), None);
    loop {
        scanner.take(is_gap);
        if scanner.is_done() {
            let turn = turn.ok_or(RecordError::SetupTurn)?;
            return Ok(Setup { pieces, turn });
        }
        let unreadable = RecordError::SetupText(excerpt(scanner.0));
        let key = take_key(&mut scanner).unwrap_or_default();
        if let Some(mark) = mark_named(key) {
            while let Some(cell) = take_cell(grid, &mut scanner) {
                pieces.push((cell?, mark));
            }
        } else if key == "turn" && turn.is_none() {
            scanner.take(is_gap);
            turn = Some(mark_named(scanner.take(|next| !is_gap(next))).ok_or(unreadable)?);
        } else {
            return Err(unreadable);
        }
    }
}

/// Takes a word and the `=` after it.
fn take_key<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    let key = scanner.take(|next| next.is_ascii_lowercase());
    scanner.take(is_gap);
    scanner.take_one(|next| next == '=').and(Some(key))
}

/// Takes a cell's name, if one comes next.
fn take_cell(grid: Grid, scanner: &mut Scanner) -> Option<Result<Cell, RecordError>> {
    let mut ahead = *scanner;
    ahead.take(is_gap);
    let letter = ahead.take_one(|next| next.is_ascii_lowercase())?;
    let row = ahead.number()?;
    *scanner = ahead;
    let cell = named_cell(grid, usize::from(letter as u8 - b'a'), row);
    Some(cell.ok_or_else(|| RecordError::Setup {
        cell: Some(format!("{letter}{row}")),
        cause: SetupError::OffBoard(Cell::new(usize::MAX)),
    }))
}

fn mark_named(word: &str) -> Option<Mark> {
    let is_named = |mark: &Mark| mark.letter().eq_ignore_ascii_case(word);
    Mark::ALL.into_iter().find(is_named)
}
