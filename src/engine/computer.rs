//! A computer player, and a solver, for any game.

use super::budget::{Budget, Clock};
use super::engines::Engines;
use super::pause::block_on;
use super::settings::Settings;
use super::value::{Precision, Value};
use crate::level::{Level, Strength};
use crate::{Cell, Game};

/// Anything that can choose a move.
pub trait MoveStrategy {
    /// A legal move for the player whose turn it is, or `None` if the game is over.
    fn choose(&mut self, game: &Game) -> Option<Cell>;
}

/// A player of one level, for any game.
///
/// ```
/// use inarow::Game;
/// use inarow::engine::{Computer, Level, MoveStrategy, system_clock};
///
/// let game = Game::from_record("tic-tac-toe/1 5 3 2 7")?;
/// let mut computer = Computer::new(Level::Best, 7, system_clock);
/// let cell = computer.choose(&game).unwrap();
/// assert_eq!(game.move_name(cell), "b1");
/// # Ok::<(), inarow::RecordError>(())
/// ```
pub struct Computer {
    strength: Strength,
    seed: u64,
    clock: Clock,
    cap_ms: Option<f64>,
    engines: Option<Engines>,
}

impl Computer {
    /// The seed picks among equal moves. Below [`Level::Best`], a game and a seed give the same
    /// move on every device.
    pub fn new(level: Level, seed: u64, clock: Clock) -> Self {
        Strength::from(level).computer(seed, clock)
    }

    /// Stops each move's search after this long, even where that means a guess.
    pub fn with_cap(mut self, ms: f64) -> Self {
        self.cap_ms = Some(ms);
        self
    }

    /// Picks among equal moves by another seed from now on.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }
}

impl Strength {
    /// As [`Computer::new`], for any strength.
    pub fn computer(self, seed: u64, clock: Clock) -> Computer {
        Computer {
            strength: self,
            seed,
            clock,
            cap_ms: None,
            engines: None,
        }
    }
}

impl MoveStrategy for Computer {
    fn choose(&mut self, game: &Game) -> Option<Cell> {
        let (rules, unlimited) = (game.rules(), Budget::default());
        let cap = (self.cap_ms).map_or(unlimited, |ms| unlimited.with_cap(self.clock, ms));
        self.engines.take_if(|engines| engines.rules() != rules);
        let engines =
            (self.engines).get_or_insert_with(|| Engines::new(*rules, Settings::default()));
        block_on(engines.choose(game, self.strength, self.seed, self.clock, &cap))
    }
}

/// What a two-player game is worth to the player to move, with the exact distance or margin.
///
/// It never guesses: the answer is `None` if the budget ends first. So it is for a game that is
/// over, or has more players.
///
/// ```
/// use inarow::Game;
/// use inarow::engine::{Budget, Value, solve};
///
/// let game = Game::from_record("4x3-3")?;
/// assert_eq!(solve(&game, &Budget::default()), Some(Value::Win(Some(7))));
/// # Ok::<(), inarow::RecordError>(())
/// ```
pub fn solve(game: &Game, budget: &Budget) -> Option<Value> {
    let mut engines = Engines::new(*game.rules(), Settings::default());
    block_on(engines.solve(game, Precision::Strong, budget))
}
