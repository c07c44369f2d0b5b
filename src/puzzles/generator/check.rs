//! Proves a shipped puzzle again: by the engines, and if it is short, by a search that uses none.

use std::collections::HashSet;

use super::symmetry::PositionKey;
use crate::engine::internals::{Engines, Precision, Settings, block_on};
use crate::engine::{Budget, Value};
use crate::puzzles::{Collection, Entry, Prover, Theme};
use crate::review::tactics::after_line;
use crate::{Cell, Game, Placement};

/// What is wrong with a puzzle.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant has its message")]
pub enum Fault {
    #[error("it repeats an earlier puzzle")]
    Repeated,
    #[error("its length or its answers are not what {0} finds")]
    WrongAnswers(&'static str),
    #[error("its line is not the fastest win against the longest defence")]
    WrongLine,
    #[error("its theme is not that of its line")]
    WrongTheme,
    #[error("its defence is not a draw")]
    NoDraw,
}

/// Checks puzzles of one collection.
pub struct Checker {
    engines: Engines,
    has_draws: bool,
    keys: HashSet<PositionKey>,
}

impl Checker {
    /// It has seen none of them yet.
    pub fn new(collection: &Collection) -> Self {
        Self {
            engines: Engines::new(collection.rules, Settings::default()),
            has_draws: collection.has_drawn_defences(),
            keys: HashSet::new(),
        }
    }

    /// Fails for a position that it has been given before, in any orientation.
    pub fn check_new(&mut self, entry: &Entry) -> Result<(), Fault> {
        let is_new = self.keys.insert(PositionKey::of(&entry.game));
        is_new.then_some(()).ok_or(Fault::Repeated)
    }

    /// Whether plain search is quick enough for this puzzle.
    pub fn is_short(Entry { game, puzzle, .. }: &Entry) -> bool {
        match game.rules().placement() {
            _ if game.rules().is_five_in_a_row() => puzzle.plies <= 3,
            Placement::Free => puzzle.plies <= 6,
            Placement::Gravity => puzzle.plies <= 8,
        }
    }

    /// Proves the length, the answers and the line.
    pub fn check_proof(&mut self, entry: &Entry) -> Result<(), Fault> {
        let mut prover = Prover::new(&mut self.engines, u64::MAX);
        let mut forces_win = |game: &mut Game, plies| prover.forces_win(game, plies) == Ok(true);
        check_with(entry, &mut forces_win, "the engine")?;
        if Self::is_short(entry) {
            check_with(entry, &mut forces_win_by_plain_search, "plain search")?;
        }
        let Entry { game, puzzle, .. } = entry;
        if !puzzle.is_defence() && Theme::of(&mut self.engines, game, &puzzle.line) != puzzle.theme
        {
            return Err(Fault::WrongTheme);
        }
        let (next, unlimited) = (after_line(game, &puzzle.line), Budget::default());
        let needs_draw = puzzle.is_defence() && self.has_draws;
        if needs_draw
            && block_on(self.engines.solve(&next, Precision::Weak, &unlimited)) != Some(Value::Draw)
        {
            return Err(Fault::NoDraw);
        }
        Ok(())
    }
}

type Oracle<'a> = &'a mut dyn FnMut(&mut Game, u16) -> bool;

fn check_with(
    Entry { game, puzzle, .. }: &Entry,
    forces_win: Oracle,
    name: &'static str,
) -> Result<(), Fault> {
    let (mut game, plies) = (game.clone(), puzzle.plies);
    let mut answers = puzzle.answers.clone();
    answers.sort_unstable();
    let mut right = moves_of(&game);
    right.retain(|&cell| wins_after(&mut game, cell, plies, forces_win) != puzzle.is_defence());
    right.sort_unstable();
    if right != answers {
        return Err(Fault::WrongAnswers(name));
    }
    if puzzle.is_defence() {
        return Ok(());
    }
    // Every position of the line is decided in exactly the plies that are left.
    for (&cell, left) in puzzle.line.iter().zip((1..=plies).rev()) {
        if !forces_win(&mut game, left) || left > 2 && forces_win(&mut game, left - 2) {
            return Err(Fault::WrongLine);
        }
        game.play(cell).map_err(|_| Fault::WrongLine)?;
    }
    game.winner().map(drop).ok_or(Fault::WrongLine)
}

fn moves_of(game: &Game) -> Vec<Cell> {
    (game
        .legal_moves()
        .chain(game.can_pass().then_some(Cell::PASS)))
    .collect()
}

/// Whether the player who makes the last of `plies` wins within them, if they start with `cell`.
fn wins_after(game: &mut Game, cell: Cell, plies: u16, forces_win: Oracle) -> bool {
    game.play(cell).expect("the move is legal");
    let wins = match game.is_over() {
        true => game.winner().is_some() && plies % 2 == 1,
        false => plies > 1 && forces_win(game, plies - 1),
    };
    game.undo();
    wins
}

/// The slow, obvious twin of `Engines::forces_win`, which asks only `Game`.
pub fn forces_win_by_plain_search(game: &mut Game, plies: u16) -> bool {
    let mut moves = moves_of(game).into_iter();
    let wins = |cell| wins_after(game, cell, plies, &mut forces_win_by_plain_search);
    if plies % 2 == 1 {
        moves.any(wins)
    } else {
        moves.all(wins)
    }
}
