//! Plain minimax through `Game`: the slow, obvious twin of the engines and the review.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use inarow::engine::Value;
use inarow::{Board, Cell, Game, Mark, Rules};

/// It remembers positions, so one serves a single set of rules.
#[derive(Default)]
pub struct Minimax(HashMap<(Board, Mark), Value>);

impl Minimax {
    /// The worth of a game that is not over, to the player to move.
    pub fn value(&mut self, game: &mut Game) -> Value {
        let key = (game.board().clone(), game.turn());
        if let Some(&value) = self.0.get(&key) {
            return value;
        }
        let cells: Vec<_> = game.legal_moves().collect();
        let values = cells.into_iter().map(|cell| self.move_value(game, cell));
        let value = values.max_by_key(|&value| rank(value)).unwrap();
        self.0.insert(key, value);
        value
    }

    /// The worth of a move to its player, with plies counted from before it.
    pub fn move_value(&mut self, game: &mut Game, cell: Cell) -> Value {
        let mover = game.turn();
        game.play(cell).unwrap();
        let value = match (game.is_over(), game.scores(), game.winner()) {
            (true, &[x, o], _) if mover == Mark::X => Value::Margin(x as i16 - o as i16),
            (true, &[x, o], _) => Value::Margin(o as i16 - x as i16),
            (true, _, Some(winner)) if winner == mover => Value::Win(Some(1)),
            (true, _, Some(_)) => Value::Loss(Some(1)),
            (true, _, None) => Value::Draw,
            (false, ..) => match self.value(game) {
                Value::Win(Some(plies)) => Value::Loss(Some(plies + 1)),
                Value::Loss(Some(plies)) => Value::Win(Some(plies + 1)),
                Value::Margin(points) => Value::Margin(-points),
                draw => draw,
            },
        };
        game.undo();
        value
    }
}

/// Higher is better: a quick win, then a slow one, a draw, a slow loss and a quick one.
pub fn rank(value: Value) -> i32 {
    match value {
        Value::Win(Some(plies)) => 1000 - i32::from(plies),
        Value::Loss(Some(plies)) => i32::from(plies) - 1000,
        Value::Margin(points) => points.into(),
        Value::Draw => 0,
        other => panic!("{other:?} is not exact"),
    }
}

/// One game for each position that can arise from `start`, the finished ones included.
pub fn every_position(start: Game) -> Vec<Game> {
    let (mut games, mut seen, mut next) = (vec![start], HashSet::new(), 0);
    while let Some(game) = games.get(next).cloned() {
        for cell in game.legal_moves() {
            let mut child = game.clone();
            child.play(cell).unwrap();
            if seen.insert(child.board().clone()) {
                games.push(child);
            }
        }
        next += 1;
    }
    games
}

/// A game that is not over, with this many empty cells. Most moves avoid giving or taking a win,
/// since a position where someone can win at once tests little.
pub fn random_position(rules: Rules, empties: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    while game.moves().len() + empties < rules.grid().area() {
        let mut cells: Vec<_> = game.legal_moves().collect();
        rng.shuffle(&mut cells);
        let is_careful = rng.u8(..10) > 0;
        let is_fit = |&cell: &Cell| {
            let next = after(&game, cell);
            !next.is_over() && (!is_careful || winning_moves(&next).is_empty())
        };
        match cells.into_iter().find(is_fit) {
            Some(cell) => _ = game.play(cell),
            None => _ = (game.undo(), game.undo(), game.undo()),
        }
    }
    game
}

pub fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

/// The moves that win at once.
pub fn winning_moves(game: &Game) -> Vec<Cell> {
    let wins = |&cell: &Cell| after(game, cell).winner() == Some(game.turn());
    game.legal_moves().filter(wins).collect()
}

/// A clock that stands still, so that no search is cut short and no test depends on the machine.
pub fn stopped_clock() -> f64 {
    0.0
}

/// A clock that gains a millisecond each time that its thread reads it, so that a time limit
/// allows the same work on every machine.
pub fn ticking_clock() -> f64 {
    thread_local!(static NOW: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
    NOW.replace(NOW.get() + 1.0)
}
