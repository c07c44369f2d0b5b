//! Alpha-beta through `Game` itself, for a winning strategy from outside the crate.
//!
//! It assumes nothing about what wins: no symmetry, no table, no threats. With three or four
//! players, all the others are taken to be one side.

use fastrand::Rng;

use super::budget::{Meter, Spent};
use super::search::{Analysis, Engine};
use super::{Budget, Level, Precision, Value};
use crate::{Cell, Game, Mark};

/// A win scores this, less the plies that it takes.
const WIN: i32 = 1 << 20;
/// Scores beyond this are wins and losses.
const DECISIVE: i32 = WIN / 2;

#[derive(Default)]
pub(super) struct Plain {
    meter: Meter,
}

/// One search. Its scores are all for `hero`.
struct Search<'a> {
    game: Game,
    hero: Mark,
    root_ply: usize,
    meter: &'a mut Meter,
    /// Whether any line was cut short, so that a level score is no proof of a draw.
    has_guessed: bool,
}

impl Search<'_> {
    fn try_move(&mut self, cell: Cell, depth: u32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        self.meter.count()?;
        self.game.play(cell).expect("the move is legal");
        let score = self.score(depth - 1, alpha, beta);
        self.game.undo();
        score
    }

    fn score(&mut self, depth: u32, mut alpha: i32, mut beta: i32) -> Result<i32, Spent> {
        let win = WIN - (self.game.moves().len() - self.root_ply) as i32;
        match self.game.winner() {
            Some(winner) => return Ok(if winner == self.hero { win } else { -win }),
            None if self.game.is_over() => return Ok(0),
            None if depth == 0 => return Ok(self.guess()),
            None => {}
        }
        let is_hero = self.game.turn() == self.hero;
        for cell in self.game.legal_moves().collect::<Vec<_>>() {
            let score = self.try_move(cell, depth, alpha, beta)?;
            if is_hero {
                alpha = alpha.max(score);
            } else {
                beta = beta.min(score);
            }
            if alpha >= beta {
                break;
            }
        }
        Ok(if is_hero { alpha } else { beta })
    }

    /// The lead on points, in a game that keeps any.
    fn guess(&mut self) -> i32 {
        self.has_guessed = true;
        let points = |mark: &Mark| {
            self.game
                .scores()
                .get(mark.index())
                .map_or(0, |&p| p.into())
        };
        let rivals = self
            .game
            .rules()
            .marks()
            .iter()
            .filter(|&&m| m != self.hero);
        points(&self.hero) - rivals.map(points).max().unwrap_or(0)
    }

    /// Moves the best of `cells` to the front, and returns its value.
    fn search_root(&mut self, cells: &mut [Cell], depth: u32) -> Result<Value, Spent> {
        self.has_guessed = false;
        let mut best = -WIN;
        for place in 0..cells.len() {
            let score = self.try_move(cells[place], depth, best, WIN)?;
            if score > best {
                best = score;
                cells[..=place].rotate_right(1);
            }
        }
        let plies = Some((WIN - best.abs()) as u16);
        Ok(match best {
            _ if best > DECISIVE => Value::Win(plies),
            _ if best < -DECISIVE => Value::Loss(plies),
            _ if self.has_guessed => Value::Estimate(best.clamp(-10, 10) * 100),
            _ => Value::Draw,
        })
    }
}

impl Engine for Plain {
    fn analyse(&mut self, game: &Game, budget: &Budget, rng: &mut Rng) -> Option<Analysis> {
        self.meter.start(budget);
        let before = self.meter.nodes();
        let mut search = Search {
            game: game.clone(),
            hero: game.turn(),
            root_ply: game.moves().len(),
            meter: &mut self.meter,
            has_guessed: false,
        };
        let mut cells: Vec<_> = game.legal_moves().collect();
        cells.sort_by_cached_key(|_| rng.u32(..));
        let mut value = Value::Estimate(0);
        for depth in 1..=budget.depth.unwrap_or(u32::MAX) {
            match search.search_root(&mut cells, depth) {
                Ok(found) => value = found,
                Err(Spent) => break,
            }
            if value.is_proof() {
                break;
            }
        }
        Some(Analysis {
            best: cells[0],
            value,
            line: vec![cells[0]],
            nodes: self.meter.nodes() - before,
        })
    }

    fn solve(&mut self, game: &Game, _: Precision, budget: &Budget) -> Option<Value> {
        let value = self.analyse(game, budget, &mut Rng::with_seed(0))?.value;
        value.is_proof().then_some(value)
    }

    fn level_budget(&self, level: Level) -> Option<Budget> {
        // Two plies are enough to take a win, and to block a threat, on the largest board.
        let (depth, nodes) = match level {
            Level::Easy => (2, 500_000),
            Level::Medium => (4, 500_000),
            _ => (12, 1_000_000),
        };
        Some(Budget::default().with_depth(depth).with_nodes(nodes))
    }

    fn clear(&mut self) {}

    fn nodes(&self) -> u64 {
        self.meter.nodes()
    }
}
