//! What makes a position a puzzle.

use super::Theme;
use super::prover::{Proof, Prover};
use crate::engine::{Budget, Value};
use crate::review::tactics::after;
use crate::{Cell, Game, Goal, Rules};

/// The most plies of a win.
const LONGEST_WIN: u16 = 15;
/// The most plies within which a wrong defence loses. The right ones last longer.
const LONGEST_THREAT: u16 = 8;
/// The nodes of the search that says whether a win is worth looking for.
const FIRST_LOOK_NODES: u64 = 200_000;
/// With more right first moves than this, a position is no puzzle.
const MOST_ANSWERS: usize = 3;

/// A proved task for the player to move: to win as fast as possible, or to avoid a quick loss.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "worker"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub struct Puzzle {
    /// If odd, the length of the shortest win. If even, every wrong move loses within this many.
    pub plies: u16,
    /// Every right first move. The solution starts with the first.
    pub answers: Vec<Cell>,
    /// A win against the longest defence, to the end of the game, or else the one defending move.
    pub line: Vec<Cell>,
    /// How the win works, or the one that is threatened.
    pub theme: Theme,
}

impl Puzzle {
    /// Whether the task is to avoid a loss.
    pub fn is_defence(&self) -> bool {
        self.plies.is_multiple_of(2)
    }
}

/// Whether two players race to make a line, so that a game is won by the winner's own move.
pub fn has_puzzles(rules: &Rules) -> bool {
    let is_race = match rules.goal() {
        Goal::Line | Goal::ExactLine | Goal::Fifteen | Goal::Renju | Goal::Ultimate => true,
        Goal::Points | Goal::Misere | Goal::ExactMisere => false,
    };
    is_race && rules.players() == 2
}

impl Prover<'_> {
    /// The puzzle that a position sets, if any.
    pub fn puzzle(&mut self, game: &Game) -> Proof<Option<Puzzle>> {
        if game.is_over() || !has_puzzles(game.rules()) {
            return Ok(None);
        }
        let Some(plies) = self.short_win(game, FIRST_LOOK_NODES)? else {
            return self.defence_puzzle(game);
        };
        let win = self.fastest_win(game, plies)?;
        self.with_all_answers(game, win)
    }

    /// The plies of the shortest win, if a look of so many nodes finds one that is short enough.
    pub(super) fn short_win(&mut self, game: &Game, look_nodes: u64) -> Proof<Option<u16>> {
        let budget = Budget::default().with_nodes(look_nodes);
        let most = match self.analyse(game, &budget).map(|analysis| analysis.value) {
            Some(Value::Win(plies)) => plies.unwrap_or(LONGEST_WIN).min(LONGEST_WIN),
            _ => 0,
        };
        self.shortest_win(game, most)
    }

    /// One solution, where the shortest win takes `plies`. The other answers cost far more to find.
    pub(super) fn fastest_win(&mut self, game: &Game, plies: u16) -> Proof<Puzzle> {
        let line = self.best_play(game, plies)?;
        Ok(Puzzle {
            theme: Theme::of(self.engines, game, &line),
            answers: vec![line[0]],
            plies,
            line,
        })
    }

    /// Completes the answers of [`Self::fastest_win`], unless there are too many for a puzzle.
    pub(super) fn with_all_answers(
        &mut self,
        game: &Game,
        mut win: Puzzle,
    ) -> Proof<Option<Puzzle>> {
        let moves = self.moves(game);
        for &cell in moves.iter().filter(|&&cell| cell != win.line[0]) {
            if win.answers.len() <= MOST_ANSWERS && self.is_right(game, cell, win.plies)? {
                win.answers.push(cell);
            }
        }
        Ok(are_few(&win.answers, &moves).then_some(win))
    }

    /// The moves that avoid a quick loss, if they are few.
    pub(super) fn defence_puzzle(&mut self, game: &Game) -> Proof<Option<Puzzle>> {
        let moves = self.moves(game);
        // Of the wrong moves that last longest, the most natural shows what the threat is.
        let (mut answers, mut tempting) = (Vec::new(), (moves[0], 0));
        for &cell in &moves {
            let next = after(game, cell).expect("the move is legal");
            match self.shortest_win(&next, LONGEST_THREAT - 1)? {
                Some(loss) if loss >= tempting.1 => tempting = (cell, loss + 1),
                Some(_) => {}
                None if answers.len() == MOST_ANSWERS => return Ok(None),
                None => answers.push(cell),
            }
        }
        if !are_few(&answers, &moves) {
            return Ok(None);
        }
        let (wrong, plies) = tempting;
        let lost = after(game, wrong).expect("the move is legal");
        let threat = self.best_play(&lost, plies - 1)?;
        Ok(Some(Puzzle {
            theme: Theme::of(self.engines, &lost, &threat),
            line: vec![answers[0]],
            plies,
            answers,
        }))
    }
}

/// A pass can't be played on a puzzle's board, so it may not be an answer.
fn are_few(answers: &[Cell], moves: &[Cell]) -> bool {
    (1..=MOST_ANSWERS).contains(&answers.len())
        && answers.len() < moves.len()
        && !answers.contains(&Cell::PASS)
}
