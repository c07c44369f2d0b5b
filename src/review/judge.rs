//! Gives a move to the judge for its kind of game.

use super::tactics::{has_lost, is_scored};
use super::{Analyst, Remark, multiplayer, points_game};
use crate::Game;

impl Analyst {
    /// Judges the move `game.moves()[ply]`, thinking about `ms` for each position that it needs.
    /// It is quickest, and sees furthest, when called from the last ply to the first.
    pub async fn review_move(&mut self, game: &Game, ply: usize, ms: f64) -> Option<Remark> {
        let played = game.history().nth(ply)?;
        let mut before = game.clone();
        while before.moves().len() > ply {
            before.undo();
        }
        if game.rules().players() > 2 {
            return Some(multiplayer::judge(&before, played.cell));
        }
        let comparison = self
            .compare(before, played.cell, has_lost(game, played.mark), ms)
            .await?;
        Some(match is_scored(game) {
            true => points_game::judge(&comparison),
            false => self.judge_line_game(&comparison, ms).await,
        })
    }
}
