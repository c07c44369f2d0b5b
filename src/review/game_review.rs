//! The review of a whole game. It runs from the last move to the first, so that it knows which
//! mistakes were made good later.

use super::comparison::Comparison;
use super::fault::Fault;
use super::findings::Finding;
use super::regions::has_regions;
use super::reviewer::Reviewer;
use super::tactics::{has_lost, has_no_safe_move, is_scored, winning_cells};
use super::worth::{Play, distance, is_loss, standing};
use super::{Analyst, Note, Remark, Severity, points_game};
use crate::engine::Value;
use crate::{Game, Mark};

/// The weight of each step of severity. A drop in standing adds less than half of it.
const SEVERITY_WEIGHT: u32 = 1000;
/// A mistake that was never made good outweighs a blunder that was.
const LASTING_WEIGHT: u32 = 1500;
/// The rise in standing that makes good a losing move: that of a loss put off by two moves.
const REPRIEVE: i32 = 200;

/// What the later moves of a game have shown.
struct Hindsight {
    /// For each mark, the best standing that it had again.
    peaks: [i32; Mark::ALL.len()],
    /// The best answer to the move that is reviewed next, if it is proved.
    reply: Option<Play>,
}

impl Hindsight {
    fn at_end(game: &Game) -> Self {
        let peak = |mark| match game.rules().players() {
            _ if !game.is_over() || has_lost(game, mark) => i32::MIN,
            2 => standing(game, Value::of_last_move(game, mark)),
            _ if game.winner().is_some() => i32::MAX,
            _ => 0,
        };
        Self {
            peaks: Mark::ALL.map(peak),
            reply: None,
        }
    }

    /// The comparison, with the proof of its move that the next move's review found.
    fn applied(&self, comparison: &Comparison) -> Comparison {
        let played = &comparison.played;
        comparison.with_played(match &self.reply {
            Some(reply) if !played.value.is_proof() => Play::before(played.cell(), reply),
            _ => played.clone(),
        })
    }

    /// Whether the move affected the outcome. In a points game it changed the result. Otherwise
    /// the player never won back half of what it cost, nor put off by much a loss that it allowed.
    fn is_lasting(&self, comparison: &Comparison) -> bool {
        let (game, played) = (&comparison.game, comparison.played.value);
        if is_scored(game) {
            return points_game::results_lost(comparison) > 0;
        }
        let most = if is_loss(played) { REPRIEVE } else { i32::MAX };
        let recovery = (comparison.standing_lost() / 2).clamp(1, most);
        self.peaks[game.turn().index()] < standing(game, played) + recovery
    }

    fn learn(&mut self, comparison: Comparison) {
        let peak = &mut self.peaks[comparison.game.turn().index()];
        *peak = standing(&comparison.game, comparison.before).max(*peak);
        let is_proved = comparison.before.is_proof() && comparison.game.rules().players() == 2;
        self.reply = is_proved.then_some(Play {
            value: comparison.before,
            ..comparison.best
        });
    }
}

impl Analyst {
    /// Reports a remark on each move, from the last to the first. The last move is reported twice:
    /// at a glance, and then in full. The reports depend on the game alone.
    pub async fn review(&mut self, game: &Game, report: &mut dyn FnMut(&Remark)) {
        self.reviewer.begin(true);
        self.reviewer.review_last(game, 1, report).await;
        self.reviewer.begin(false);
        self.reviewer.review_last(game, usize::MAX, report).await;
    }

    /// Makes the searches that a review is likely to need for one move, counted from 0. Gives what
    /// they found, except what it has already given.
    pub async fn prepare_review(&mut self, game: &Game, ply: usize) -> Vec<Finding> {
        // A review for more players makes no search that is worth handing over.
        if game.rules().players() > 2 {
            return Vec::new();
        }
        let mut game = game.clone();
        while game.moves().len().saturating_sub(1) > ply {
            game.undo();
        }
        self.reviewer.carry_on();
        self.reviewer.review_last(&game, 1, &mut |_| ()).await;
        self.reviewer.findings.hand_over()
    }

    /// Reports the full remarks of [`Self::review`]. It repeats none of the searches of a review that
    /// was broken off, nor those that other analysts have prepared.
    pub async fn finish_review(
        &mut self,
        game: &Game,
        prepared: Vec<Finding>,
        report: &mut dyn FnMut(&Remark),
    ) {
        self.reviewer.carry_on();
        self.reviewer.findings.take_in(prepared);
        self.reviewer.review_last(game, usize::MAX, report).await;
    }
}

impl Reviewer {
    async fn review_last(&mut self, game: &Game, moves: usize, report: &mut dyn FnMut(&Remark)) {
        let (mut before, mut hindsight) = (game.clone(), Hindsight::at_end(game));
        for &cell in game.moves().iter().rev().take(moves) {
            before.undo();
            let Some(comparison) = self.compare(&before, cell).await else {
                return;
            };
            report(&self.judge(comparison, &mut hindsight).await);
        }
    }

    async fn judge(&mut self, mut comparison: Comparison, hindsight: &mut Hindsight) -> Remark {
        let is_marked = |comparison: &Comparison, fault: &Fault| {
            !fault.is_subtle || hindsight.is_lasting(comparison)
        };
        let mut known = hindsight.applied(&comparison);
        let is_suspect = known.fault().is_some_and(|fault| is_marked(&known, &fault))
            || is_loss(known.played.value) && !known.before.is_proof();
        if is_suspect {
            // This is the work that a try repeats, so it must not depend on hindsight.
            self.try_options(&mut comparison).await;
            known = hindsight.applied(&comparison);
        }
        let remark = match known.fault().filter(|fault| is_marked(&known, fault)) {
            Some(Fault { severity, .. }) => Remark {
                weight: weight(&known, severity, hindsight.is_lasting(&known)),
                ..self.explain(&known, &comparison.better(), severity).await
            },
            None => Remark {
                note: note(&known),
                ..known.plain_remark()
            },
        };
        hindsight.learn(known);
        remark
    }
}

fn weight(comparison: &Comparison, severity: Severity, is_lasting: bool) -> u32 {
    if is_scored(&comparison.game) {
        return points_game::weight(comparison);
    }
    let drop = comparison.standing_lost().max(0) as u32;
    let is_decisive = is_lasting && severity > Severity::Inaccuracy;
    SEVERITY_WEIGHT * (severity as u32 + 1) + LASTING_WEIGHT * u32::from(is_decisive) + drop / 5
}

/// What is worth saying of a move that is not marked as a mistake.
pub(super) fn note(comparison: &Comparison) -> Option<Note> {
    let (game, played) = (&comparison.game, comparison.played.value);
    let is_first_move = game.history().all(|earlier| earlier.mark != game.turn());
    let has_fault = comparison.fault().is_some();
    let threats = match is_loss(played) && distance(played) == 2 && !has_regions(game) {
        true => winning_cells(game, game.next_turn()),
        false => Vec::new(),
    };
    Some(match comparison.before {
        Value::Margin(_) if has_fault && played.is_proof() => Note::DistantPoint,
        _ if is_scored(game) => return None,
        _ if has_no_safe_move(game) => Note::NoSafeMove,
        _ if threats.len() > 1 => Note::TooManyThreats,
        _ if threats.iter().any(|&cell| game.foul(cell).is_some()) => Note::ForbiddenBlock,
        _ if game.rules().players() > 2 => return None,
        Value::Loss(_) if is_first_move => Note::LostFromStart,
        Value::Estimate(_) if is_loss(played) && !has_fault => Note::NoDefenceFound,
        _ if has_fault && is_loss(played) => Note::DistantLoss,
        Value::Win(_) if has_fault => Note::DistantWin,
        _ => return None,
    })
}
