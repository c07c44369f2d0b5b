//! Hints, the values of moves, and the turning points of a game, with their reasons in words.
//!
//! An estimate is never worded as a proof. Only games under standard rules are reviewed.

mod crowd;
mod duel;
mod hint;
mod margin;
mod remark;
mod words;

pub use hint::Hint;
pub use remark::{Remark, Verdict};

use crate::engine::internals::{Analysis, Engines, Precision, Settings, block_on};
use crate::engine::{Budget, Clock, Level, Value};
use crate::{Cell, Game, Goal, Mark, Rules};

/// The most moves that are valued on one board.
const MAX_CANDIDATES: usize = 30;
/// A board with no more moves than this has them all valued.
const FEW_MOVES: usize = 36;

/// Explains the games of one set of rules.
pub struct Analyst {
    engines: Engines,
    clock: Clock,
    /// A review runs backwards, so the position before one move is the one after the next.
    reviewed: Option<(Vec<Cell>, Analysis)>,
}

impl Analyst {
    /// An analyst for games under these rules, and no others.
    pub fn new(rules: Rules, settings: Settings, clock: Clock) -> Self {
        Self {
            engines: Engines::new(rules, settings),
            clock,
            reviewed: None,
        }
    }

    /// The engines behind it, so that a computer player can share their memory.
    pub fn engines(&mut self) -> &mut Engines {
        &mut self.engines
    }

    /// The moves worth valuing, the likeliest first.
    pub fn candidates(&mut self, game: &Game) -> Vec<Cell> {
        let mut cells = self.engines.ranked_moves(game);
        if cells.len() > FEW_MOVES {
            cells.truncate(MAX_CANDIDATES);
        }
        cells
    }

    /// What a move is worth to its player, with plies counted from before it. It takes about `ms`,
    /// or as long as the result needs where `best` is perfect. `None` if the move is refused, or
    /// the game has more than two players.
    pub fn move_value(&mut self, game: &Game, cell: Cell, ms: f64) -> Option<Value> {
        let next = after(game, cell).filter(|_| game.rules().players() == 2)?;
        if next.is_over() {
            return Some(final_value(&next, game.turn()));
        }
        if !self.is_perfect() {
            return Some(self.analyse(&next, ms)?.value.one_ply_earlier());
        }
        let result = block_on(
            self.engines
                .solve(&next, Precision::Result, &Budget::default()),
        )?;
        let exact = match result {
            Value::Win(_) | Value::Loss(_) => {
                block_on((self.engines).solve(&next, Precision::Exact, &self.cap(ms)))
            }
            _ => None,
        };
        Some(exact.unwrap_or(result).one_ply_earlier())
    }

    /// Judges the move `game.moves()[ply]`, thinking about `ms` for each position that it needs.
    /// It is quickest, and sees furthest, when called from the last ply to the first.
    pub fn review_move(&mut self, game: &Game, ply: usize, ms: f64) -> Option<Remark> {
        let cell = *game.moves().get(ply)?;
        let mut before = game.clone();
        while before.moves().len() > ply {
            before.undo();
        }
        if game.rules().players() > 2 {
            return Some(self.judge_in_crowd(&before, cell));
        }
        let turn = self.weigh(before, cell, game, ms)?;
        Some(match game.rules().goal() {
            Goal::Points => turn.judge_margin(),
            _ => self.judge_duel(&turn),
        })
    }

    /// Values the position before a move and the move itself, so that the two agree.
    fn weigh(&mut self, game: Game, cell: Cell, whole: &Game, ms: f64) -> Option<Turn> {
        let next = after(&game, cell)?;
        let reply = match self.reviewed.take() {
            Some((moves, analysis)) if moves == next.moves() => Some(analysis),
            _ => self.analyse(&next, ms),
        };
        let mut played = match &reply {
            Some(reply) => reply.value.one_ply_earlier(),
            None => final_value(&next, game.turn()),
        };
        let reply = reply.map_or(Vec::new(), |reply| reply.line);

        let mut best = self.analyse(&game, ms)?;
        if matches!(played, Value::Loss(_)) && self.is_refuted(&game, &best, cell, ms) {
            best = self.analyse(&game, 3.0 * ms)?;
        }
        // The move was searched a ply deeper than its rivals were, so a guess gives way to it.
        let at_least = match (best.value, played) {
            (Value::Estimate(_), Value::Win(_)) => Some(played),
            (Value::Estimate(guess), _) => as_estimate(played)
                .filter(|&score| best.best == cell || score >= guess)
                .map(Value::Estimate),
            _ => None,
        };
        if let Some(value) = at_least {
            (best.best, best.value) = (cell, value);
            best.line = [&[cell], &reply[..]].concat();
        } else if !played.is_proof() && (best.best == cell || matches!(best.value, Value::Loss(_)))
        {
            played = best.value;
        }
        self.reviewed = Some((game.moves().to_vec(), best.clone()));
        Some(Turn {
            went_on_to_lose: whole.winner().is_some_and(|winner| winner != game.turn()),
            game,
            cell,
            best,
            played,
            reply,
            ms,
        })
    }

    /// Whether a move that only looked best is the `losing` one, or is proved to lose as well.
    fn is_refuted(&mut self, game: &Game, guess: &Analysis, losing: Cell, ms: f64) -> bool {
        !guess.value.is_proof()
            && (guess.best == losing
                || matches!(self.move_value(game, guess.best, ms), Some(Value::Loss(_))))
    }

    /// The moves that keep the proved result of `best`, as far as they can be found in about `ms`.
    fn keepers(&mut self, game: &Game, best: &Analysis, ms: f64) -> Keepers {
        let budget = if self.is_perfect() {
            Budget::default()
        } else {
            self.cap(ms)
        };
        let mut keepers = Keepers {
            cells: vec![best.best],
            is_complete: true,
        };
        for cell in game.legal_moves().filter(|&cell| cell != best.best) {
            match self.result_of(game, cell, &budget) {
                Some(value) if is_same_result(value, best.value) => keepers.cells.push(cell),
                Some(_) => {}
                None => {
                    keepers.is_complete = false;
                    break;
                }
            }
        }
        keepers
    }

    fn result_of(&mut self, game: &Game, cell: Cell, budget: &Budget) -> Option<Value> {
        let next = after(game, cell)?;
        if next.is_over() {
            return Some(final_value(&next, game.turn()));
        }
        if budget.is_spent(0) {
            return None;
        }
        let value = block_on(self.engines.solve(&next, Precision::Result, budget))?;
        Some(value.one_ply_earlier())
    }

    /// The cells where a player could win at once, in reading order.
    fn winning_cells(&mut self, game: &Game, mark: Mark) -> Vec<Cell> {
        let wins = |&cell: &Cell| {
            game.after_move_by(mark, cell)
                .and_then(|next| next.winner())
                == Some(mark)
        };
        let mut cells: Vec<_> = game.legal_moves().filter(wins).collect();
        cells.sort_unstable();
        cells
    }

    fn analyse(&mut self, game: &Game, ms: f64) -> Option<Analysis> {
        let budget = Budget::default().with_aim(self.clock, ms);
        block_on(self.engines.analyse(game, &budget))
    }

    fn cap(&self, ms: f64) -> Budget {
        Budget::default().with_cap(self.clock, ms)
    }

    fn is_perfect(&self) -> bool {
        Level::Best.is_perfect(self.engines.rules())
    }
}

/// One move of a two-player game, weighed. Its values are for the player who made it.
struct Turn {
    /// The game before the move.
    game: Game,
    cell: Cell,
    best: Analysis,
    played: Value,
    /// The best play after the move.
    reply: Vec<Cell>,
    went_on_to_lose: bool,
    ms: f64,
}

impl Turn {
    /// The values before and after, on the scale of an estimate. Both are 0 if either is decisive.
    fn estimates(&self) -> (i32, i32) {
        (as_estimate(self.best.value).zip(as_estimate(self.played))).unwrap_or_default()
    }
}

/// Moves that are proved to keep a result, the best first.
struct Keepers {
    cells: Vec<Cell>,
    /// Whether every other move is proved not to.
    is_complete: bool,
}

fn after(game: &Game, cell: Cell) -> Option<Game> {
    let mut next = game.clone();
    next.play(cell).ok()?;
    Some(next)
}

/// The player who moves after the one whose turn it is.
fn next_player(game: &Game) -> Mark {
    Mark::ALL[(game.turn().index() + 1) % game.rules().players()]
}

/// What the move that ended a two-player game was worth to `mover`.
fn final_value(ended: &Game, mover: Mark) -> Value {
    match *ended.scores() {
        [x, o] if mover == Mark::X => Value::Margin(x as i16 - o as i16),
        [x, o] => Value::Margin(o as i16 - x as i16),
        _ if ended.winner().is_some() => Value::Win(Some(1)),
        _ => Value::Draw,
    }
}

fn is_same_result(one: Value, other: Value) -> bool {
    match (one, other) {
        (Value::Win(_), Value::Win(_)) | (Value::Loss(_), Value::Loss(_)) => true,
        _ => one == other,
    }
}

/// A value on the scale of an estimate, where a win or a loss has no place.
fn as_estimate(value: Value) -> Option<i32> {
    match value {
        Value::Estimate(score) => Some(score),
        Value::Margin(points) => Some(100 * i32::from(points)),
        Value::Draw => Some(0),
        Value::Win(_) | Value::Loss(_) => None,
    }
}
