//! The computer's part in Swap2. It places stones that leave the game level, since the opponent
//! then picks a colour, and it picks its own colour by search.

use fastrand::Rng;

use super::budget::Budget;
use super::engines::{Engines, rng_for};
use super::sort::sort_by_key;
use crate::matches::{Choice, Reply, Step};
use crate::{Cell, Game};

/// The nodes for each candidate stone at first. Each round doubles them, and halves the candidates.
const FIRST_NODES: u64 = 150;
const ROUNDS: u32 = 11;
const FEWEST_CANDIDATES: usize = 4;
/// The most nodes for a choice of colour.
const CHOICE_NODES: u64 = 2_000_000;
/// An estimate within this of 0 gives neither colour an edge that is worth taking.
const LEVEL: i32 = 60;

impl Engines {
    /// What to do next in a step of Swap2. `None` if the game is over.
    pub async fn swap2_reply(
        &mut self,
        game: &Game,
        step: Step,
        seed: u64,
        budget: &Budget,
    ) -> Option<Reply> {
        let rng = &mut rng_for(game, seed);
        if step.choices().is_empty() {
            let stone = match game.moves().len() + 1 == step.stones() {
                true => self.levelling_stone(game, budget, rng).await,
                false => scattered_stone(game, rng),
            };
            return stone.map(Reply::Stone);
        }
        let nodes = budget.nodes.unwrap_or(CHOICE_NODES);
        let for_white = self
            .analyse(game, &budget.with_nodes(nodes))
            .await?
            .value
            .rank();
        let may_add_two = for_white.abs() < LEVEL && step.choices().contains(&Choice::Two);
        Some(Reply::Choice(match for_white {
            _ if may_add_two && rng.bool() => Choice::Two,
            0.. => Choice::White,
            _ => Choice::Black,
        }))
    }

    /// The stone after which the game is closest to level, by successive halving.
    async fn levelling_stone(
        &mut self,
        game: &Game,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<Cell> {
        let mut ranked: Vec<_> = game.legal_moves().map(|cell| (cell, 0_i32)).collect();
        sort_by_key(&mut ranked, |_| rng.u32(..).into());
        let first_node = self.nodes();
        for round in 0..ROUNDS {
            let mut judged = ranked.clone();
            for (cell, lead) in &mut judged {
                let next = game.after_move_by(game.turn(), *cell)?;
                let value = self
                    .analyse(&next, &budget.with_nodes(FIRST_NODES << round))
                    .await?
                    .value;
                // One search is noisy, so the earlier ones count too.
                *lead = (*lead / 2).saturating_add(value.rank());
                if round > 0 && budget.is_spent(self.nodes() - first_node) {
                    return Some(ranked[0].0);
                }
            }
            sort_by_key(&mut judged, |(_, lead)| lead.abs().into());
            judged.truncate(FEWEST_CANDIDATES.max(judged.len() / 2));
            ranked = judged;
        }
        Some(ranked[0].0)
    }
}

/// A stone at random: the first anywhere off the edge, and a later one close to the first.
fn scattered_stone(game: &Game, rng: &mut Rng) -> Option<Cell> {
    let grid = game.rules().grid();
    let is_fit = |cell: Cell| {
        let (col, row) = grid.locate(cell);
        let is_inside = (1..grid.cols() - 1).contains(&col) && (1..grid.rows() - 1).contains(&row);
        let first = game.moves().first().map(|&first| grid.locate(first));
        is_inside && first.is_none_or(|(x, y)| col.abs_diff(x).max(row.abs_diff(y)) <= 2)
    };
    game.legal_moves()
        .max_by_key(|&cell| (is_fit(cell), rng.u32(..)))
}
