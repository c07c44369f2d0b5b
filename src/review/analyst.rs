//! The engines of one set of rules, and the timed searches behind hints and the values of moves.

use super::choice::GoodMoves;
use super::reviewer::Reviewer;
use super::tactics::after;
use super::worth::is_same_result;
use crate::engine::internals::{Analysis, Engines, FEW_MOVES, Precision, Settings};
use crate::engine::{Budget, Clock, Level, Value};
use crate::{Cell, Game, Rules};

/// The most moves that are valued on one board.
const MAX_CANDIDATES: usize = 30;

/// Explains the games of one set of rules. Its searches are `async` as those of [`Engines`] are, so
/// that they can pause or be dropped.
pub struct Analyst {
    engines: Engines,
    clock: Clock,
    pub(super) reviewer: Reviewer,
}

impl Analyst {
    /// An analyst for games under these rules, and no others.
    pub fn new(rules: Rules, settings: Settings, clock: Clock) -> Self {
        Self {
            reviewer: Reviewer::new(rules, settings.clone()),
            engines: Engines::new(rules, settings),
            clock,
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
    pub async fn move_value(&mut self, game: &Game, cell: Cell, ms: f64) -> Option<Value> {
        let next = after(game, cell).filter(|_| game.rules().players() == 2)?;
        if next.is_over() {
            return Some(Value::of_last_move(&next, game.turn()));
        }
        if !self.is_perfect() {
            return Some(self.analyse(&next, ms).await?.value.one_ply_earlier());
        }
        let unlimited = Budget::default();
        let result = self
            .engines
            .solve(&next, Precision::Weak, &unlimited)
            .await?;
        let cap = self.cap(ms);
        let exact = match result {
            Value::Win(_) | Value::Loss(_) => {
                self.engines.solve(&next, Precision::Strong, &cap).await
            }
            _ => None,
        };
        Some(exact.unwrap_or(result).one_ply_earlier())
    }

    /// The moves that keep the proved result of `best`, as far as they can be found in about `ms`.
    pub(super) async fn good_moves(&mut self, game: &Game, best: &Analysis, ms: f64) -> GoodMoves {
        let budget = if self.is_perfect() {
            Budget::default()
        } else {
            self.cap(ms)
        };
        let mut good = GoodMoves {
            cells: vec![best.best],
            is_complete: !game.can_pass(),
        };
        for cell in game.legal_moves().filter(|&cell| cell != best.best) {
            match self.move_result(game, cell, &budget).await {
                Some(value) if is_same_result(value, best.value) => good.cells.push(cell),
                Some(_) => {}
                None => {
                    good.is_complete = false;
                    break;
                }
            }
        }
        good
    }

    /// Whether a move wins, draws or loses. `None` if the budget ends first.
    async fn move_result(&mut self, game: &Game, cell: Cell, budget: &Budget) -> Option<Value> {
        let next = after(game, cell)?;
        if next.is_over() {
            return Some(Value::of_last_move(&next, game.turn()));
        }
        if budget.is_spent(0) {
            return None;
        }
        let value = self.engines.solve(&next, Precision::Weak, budget).await?;
        Some(value.one_ply_earlier())
    }

    /// The best move and its value, after about `ms`. `None` if the game is over.
    pub(super) async fn analyse(&mut self, game: &Game, ms: f64) -> Option<Analysis> {
        let budget = Budget::default().with_aim(self.clock, ms);
        self.engines.analyse(game, &budget).await
    }

    fn cap(&self, ms: f64) -> Budget {
        Budget::default().with_cap(self.clock, ms)
    }

    fn is_perfect(&self) -> bool {
        Level::Best.is_perfect(self.engines.rules())
    }
}
