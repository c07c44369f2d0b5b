//! A move, set beside the best move in its position. It depends on no later move.

use super::Danger;
use super::reviewer::Reviewer;
use super::tactics::{after, is_scored, winning_cells};
use super::worth::{Play, distance, is_loss};
use crate::engine::Value;
use crate::{Cell, Game};

/// With no more moves than this, all are tried as alternatives to a mistake.
const MOST_TRIED_IN_FULL: usize = 9;
/// With more, this many are tried at most.
const MOST_OPTIONS: usize = 5;
/// Against a loss this near, the cells of the opponent's threats are tried as defences.
const NEAR_LOSS: u16 = 6;

#[derive(Clone)]
pub(super) struct Comparison {
    /// The game before the move.
    pub(super) game: Game,
    /// What that position is worth.
    pub(super) before: Value,
    pub(super) played: Play,
    /// It is `played` if nothing better was found.
    pub(super) best: Play,
    /// The other moves that were searched as the played one was.
    pub(super) options: Vec<Play>,
}

impl Comparison {
    /// The same position, with another move or a better knowledge of it.
    pub(super) fn with_played(&self, played: Play) -> Self {
        let mut comparison = self.clone();
        comparison
            .options
            .retain(|option| option.cell() != played.cell());
        if played.cell() != self.played.cell() {
            comparison.options.push(self.played.clone());
        }
        comparison.played = played;
        comparison.reconcile();
        comparison
    }

    /// The move and its options.
    pub(super) fn searched(&self) -> impl Iterator<Item = &Play> {
        [&self.played].into_iter().chain(&self.options)
    }

    /// Whether every legal move was searched.
    pub(super) fn is_complete(&self) -> bool {
        !self.game.can_pass() && self.options.len() + 1 == self.game.legal_moves().count()
    }

    /// The move was searched a ply deeper than its position, so the two may disagree.
    fn reconcile(&mut self) {
        let (best, played) = (self.best.value, self.played.value);
        let is_best = self.best.cell() == self.played.cell();
        if !played.is_proof() && best.is_proof() && (is_best || is_loss(best)) {
            self.played.value = best;
            if is_best {
                self.played.line = self.best.line.clone();
            }
        } else if played.rank() >= best.rank() || is_best && !best.is_proof() {
            self.best = self.played.clone();
        }
        // That the moves which were tried all lose does not prove that the position is lost.
        if !is_loss(self.best.value) || is_loss(self.before) || self.is_complete() {
            self.before = self.best.value;
        }
    }

    /// The moves to try in place of the played one.
    fn candidates(&self) -> Vec<Cell> {
        let (game, mut cells) = (&self.game, vec![self.best.cell()]);
        if game.legal_moves().count() <= MOST_TRIED_IN_FULL {
            cells.extend(game.legal_moves());
            return cells;
        }
        if self.best.value == Value::Win(Some(1)) {
            return winning_cells(game, game.turn());
        }
        let is_near = is_loss(self.played.value) && distance(self.played.value) <= NEAR_LOSS;
        if let (Some(next), Some(&reply)) =
            (after(game, self.played.cell()), self.played.line.get(1))
            && (is_near || is_scored(game))
        {
            let danger = Danger::of_move(&next, reply);
            cells.extend(danger.iter().flat_map(Danger::cells));
            cells.retain(|&cell| game.landing(cell) == Ok(cell));
        }
        cells.truncate(if is_scored(game) { 2 } else { MOST_OPTIONS });
        cells
    }
}

impl Reviewer {
    /// Values the position before a move, and the move. `None` if the move is refused.
    pub(super) async fn compare(&mut self, game: &Game, cell: Cell) -> Option<Comparison> {
        let played = self.play(game, cell).await?;
        let best = self.best(game).await?;
        let mut comparison = Comparison {
            game: game.clone(),
            before: best.value,
            played,
            best,
            options: Vec::new(),
        };
        comparison.reconcile();
        Some(comparison)
    }

    /// Searches the likely alternatives as deeply as the move, so that none is praised in error.
    pub(super) async fn try_options(&mut self, comparison: &mut Comparison) {
        for cell in comparison.candidates() {
            self.try_option(comparison, cell).await;
        }
        choose_best(comparison);
        let is_open = !comparison.before.is_proof() && !comparison.is_complete();
        if is_open && is_loss(comparison.best.value) && comparison.game.rules().players() == 2 {
            let losing: Vec<_> = comparison.searched().map(Play::cell).collect();
            if let Some(defence) = self.defence(&comparison.game, &losing).await {
                if is_loss(defence.value) {
                    comparison.before = defence.value;
                }
                self.try_option(comparison, defence.cell()).await;
                choose_best(comparison);
            }
        }
    }

    async fn try_option(&mut self, comparison: &mut Comparison, cell: Cell) {
        if comparison.searched().all(|play| play.cell() != cell) {
            let option = self.play(&comparison.game, cell).await;
            comparison.options.extend(option);
        }
    }
}

/// Makes the best of the moves that were tried the comparison's best.
fn choose_best(comparison: &mut Comparison) {
    let first_choice = &comparison.best;
    for option in &mut comparison.options {
        // A proof from the position itself stands, even if the search after the move missed it.
        let is_proved = option.cell() == first_choice.cell() && first_choice.value.is_proof();
        if is_proved && !option.value.is_proof() {
            *option = first_choice.clone();
        } else if is_loss(comparison.before) && !option.value.is_proof() {
            option.value = comparison.before;
        }
    }
    if let Some(best) = comparison.searched().min_by_key(|play| -play.value.rank()) {
        comparison.best = best.clone();
    }
    comparison.reconcile();
}
