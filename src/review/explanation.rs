//! Turns a comparison into a remark: what the move allowed, and what was there instead.

use super::choice::GoodMoves;
use super::comparison::Comparison;
use super::line_game::is_delay;
use super::regions::has_regions;
use super::reviewer::Reviewer;
use super::tactics::{after, after_line, has_no_safe_move, is_scored};
use super::tactics::{winners_moves, winning_cells};
use super::worth::{DISTANT, PLAIN, Play, distance, is_loss, is_same_result};
use super::{Alternative, Consequence, Danger, Effect, Prospect, Remark, Severity};
use super::{Slip, ThreatKind, Verdict, points_game};
use crate::engine::Value;
use crate::engine::internals::Shape;
use crate::{Cell, Game, Mark, Refusal};

/// A proved line of up to this many plies is shown to its end.
const LONGEST_LINE: u16 = 24;
/// Any other line is shown for this many.
const SHORT_LINE: usize = 4;

impl Comparison {
    /// The remark on a move that is no mistake.
    pub(super) fn plain_remark(&self) -> Remark {
        let has_values = self.game.rules().players() == 2;
        Remark {
            ply: self.game.moves().len(),
            cell: self.played.cell(),
            mark: self.game.turn(),
            opponent: self.game.next_turn(),
            verdict: Verdict::Fine,
            severity: None,
            weight: 0,
            note: None,
            proved: self.before.is_proof() && self.is_proved(),
            before: has_values.then_some(self.before),
            after: has_values.then_some(self.played.value),
            slip: None,
            danger: None,
            line: Vec::new(),
            alternative: None,
            better: Vec::new(),
            better_line: Vec::new(),
            chance: None,
        }
    }

    /// The options that have no fault and would be accepted as tries, the best first.
    pub(super) fn better(&self) -> Vec<&Play> {
        let mut better = vec![&self.best];
        for option in (self.options.iter()).filter(|option| option.cell() != self.best.cell()) {
            let other = self.with_played(option.clone());
            if other.fault().is_none() && self.accepts(&other) {
                let place = better.partition_point(|play| play.value.rank() >= option.value.rank());
                better.insert(place.max(1), option);
            }
        }
        // A threat that only puts off a loss teaches nothing, if there is a real defence.
        let is_defence = |play: &&Play| !is_loss(play.value) || !is_delay(&self.game, play.cell());
        if better.iter().any(is_defence) {
            better.retain(is_defence);
        }
        better
    }
}

impl Reviewer {
    /// The remark on a move that falls short of the best. It has no weight yet.
    pub(super) async fn explain(
        &mut self,
        comparison: &Comparison,
        better: &[&Play],
        severity: Severity,
    ) -> Remark {
        let (game, best) = (&comparison.game, better[0]);
        let next = after_line(game, &[comparison.played.cell()]);
        let mut line = self.shown_line(game, &comparison.played).await.split_off(1);
        if let [reply] = &mut line[..] {
            // Of several wins at once, the one to show is one that the move could have blocked.
            let (before, now) = (
                winning_cells(game, next.turn()),
                winning_cells(&next, next.turn()),
            );
            *reply = now
                .into_iter()
                .find(|cell| before.contains(cell))
                .unwrap_or(*reply);
        }
        let verdict = self.verdict(comparison, &next, &line);
        let standing = |mark, kind| Danger::standing(&next, mark, kind);
        let danger = match verdict {
            Verdict::Lost {
                consequence: Consequence::UnblockedWin { mark, .. },
            } => standing(mark, ThreatKind::Win),
            Verdict::Lost {
                consequence: Consequence::UnblockedThree,
            } => standing(next.turn(), ThreatKind::OpenThree),
            Verdict::MissedWin { .. } | Verdict::SlowerWin { .. } => {
                // The reply shows how the chance was lost. The later moves have nothing to do with it.
                line.truncate(1);
                None
            }
            _ => line.first().and_then(|&cell| Danger::of_move(&next, cell)),
        };
        let has_chance = matches!(best.value, Value::Win(Some(..=DISTANT)))
            || matches!(verdict, Verdict::LostPoints { missed: 1.., .. });
        Remark {
            verdict,
            severity: Some(severity),
            slip: Slip::of(game, comparison.played.cell(), best.cell()),
            danger,
            line,
            alternative: Some(self.alternative(comparison, better)),
            better: better.iter().map(|play| play.cell()).collect(),
            better_line: self.shown_line(game, best).await,
            chance: Danger::of_move(game, best.cell()).filter(|_| has_chance),
            ..comparison.plain_remark()
        }
    }

    /// What a move does at once, unless it ends a line game.
    pub(super) fn effect(&mut self, game: &Game, cell: Cell) -> Option<Effect> {
        let next = after(game, cell).filter(|next| !next.is_over() || is_scored(game))?;
        let threes = |game| open_threes(game, next.turn());
        // Against an open three, it matters less that the block makes one too.
        let shape = match self.shape(game, cell) {
            Some(Shape::OpenThree) if threes(&next) < threes(game) => Some(Shape::BlockOfOpenThree),
            shape => shape,
        };
        Effect::immediate(game, cell, shape)
    }

    async fn shown_line(&mut self, game: &Game, play: &Play) -> Vec<Cell> {
        match distance(play.value) <= LONGEST_LINE {
            true => self.whole_line(game, play).await,
            false => play.line[..play.line.len().min(SHORT_LINE)].to_vec(),
        }
    }

    /// `next` is the game after the move, and `line` is the play from there.
    fn verdict(&mut self, comparison: &Comparison, next: &Game, line: &[Cell]) -> Verdict {
        let Comparison {
            game, best, played, ..
        } = comparison;
        if is_scored(game) {
            return points_game::verdict(comparison);
        }
        let moves = winners_moves(best.value);
        match (best.value, played.value) {
            (_, Value::Loss(_)) => Verdict::Lost {
                consequence: self.consequence(comparison, next, line),
            },
            (Value::Win(_), Value::Win(_)) => Verdict::SlowerWin { moves },
            (Value::Win(_), _) => Verdict::MissedWin { moves },
            _ => Verdict::Doubtful,
        }
    }

    fn consequence(&mut self, comparison: &Comparison, next: &Game, line: &[Cell]) -> Consequence {
        let (game, value) = (&comparison.game, comparison.played.value);
        let moves = winners_moves(value);
        let (Some(&reply), Some(&cell)) = (line.first(), line.last()) else {
            return match next.is_over() {
                true => Consequence::ImmediateLoss,
                false => Consequence::ForcedWin { moves },
            };
        };
        if line.len() < game.rules().players()
            && let Some(mark) = after_line(next, line).winner()
        {
            let was_in_reach = game.landing(cell) != Err(Refusal::WrongBoard);
            return match was_in_reach && winning_cells(game, mark).contains(&cell) {
                true => Consequence::UnblockedWin { mark, cell },
                false => Consequence::OpenedWin { cell },
            };
        }
        let (opponent, answered) = (next.turn(), after_line(next, &[reply]));
        let threats = winning_cells(&answered, opponent).len();
        // Where a move can send the opponent away, a threat is not what makes a loss.
        let is_plain = distance(value) == PLAIN && !has_regions(game);

        match self.shape(next, reply) {
            Some(Shape::OpenFour) if open_threes(next, opponent) > 0 => Consequence::UnblockedThree,
            Some(
                shape @ (Shape::DoubleFour
                | Shape::FourThree
                | Shape::DoubleThree
                | Shape::UnblockableFour),
            ) => Consequence::Attack { shape },
            _ if is_plain && threats > 1 => Consequence::Fork,
            _ if is_plain && threats == 1 => Consequence::StackedThreats,
            _ if has_no_safe_move(&answered) => Consequence::NoSafeMove,
            _ => Consequence::ForcedWin { moves },
        }
    }

    fn alternative(&mut self, comparison: &Comparison, better: &[&Play]) -> Alternative {
        let (game, best) = (&comparison.game, better[0]);
        let effect = self.effect(game, best.cell());
        let (mut cells, mut is_effect_shared) = (Vec::new(), true);
        for play in better {
            let has_effect = self.effect(game, play.cell()) == effect;
            let is_equal = match best.value {
                Value::Win(Some(..=DISTANT)) | Value::Margin(_) => play.value == best.value,
                Value::Win(_) | Value::Draw => is_same_result(play.value, best.value),
                _ => has_effect || effect.is_none(),
            };
            if is_equal {
                cells.push(play.cell());
                is_effect_shared &= has_effect;
            }
        }
        let is_worse =
            |play: &&Play| play.value.is_proof() && !is_same_result(play.value, best.value);
        let worse = comparison.searched().filter(is_worse).count();
        let is_complete = best.value.is_proof()
            && !game.can_pass()
            && cells.len() + worse == game.legal_moves().count();
        Alternative {
            choice: GoodMoves { cells, is_complete }.choice(game),
            prospect: prospect(best.value),
            effect: effect.filter(|_| is_effect_shared),
        }
    }
}

fn open_threes(game: &Game, mark: Mark) -> usize {
    Danger::standing(game, mark, ThreatKind::OpenThree).map_or(0, |danger| danger.threats.len())
}

/// Where a move of this value leads.
pub(super) fn prospect(value: Value) -> Prospect {
    match value {
        Value::Win(Some(1)) => Prospect::ImmediateWin,
        Value::Win(_) => Prospect::ForcedWin {
            moves: winners_moves(value),
        },
        Value::Loss(_) => Prospect::Loss,
        Value::Draw => Prospect::Draw,
        Value::Margin(margin) => Prospect::Margin { margin },
        Value::Estimate(_) => Prospect::Unknown,
    }
}
