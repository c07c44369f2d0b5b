//! The scores of the engines that have a network, for the side to move: estimates in the middle, proofs at both ends.

use super::value::Value;

pub type Score = i32;

/// Points of score for one unit of log-odds of winning.
pub const SCORE_SCALE: f32 = 200.0;

/// No estimate lies further from zero. Anything that does is a proof.
pub const MAX_ESTIMATE: Score = 3000;

/// A win in n plies from the root scores `WIN - n`.
pub const WIN: Score = 30_000;

pub const fn win_in(plies: usize) -> Score {
    WIN - plies as Score
}

pub const fn is_win(score: Score) -> bool {
    score > MAX_ESTIMATE
}

pub const fn is_loss(score: Score) -> bool {
    score < -MAX_ESTIMATE
}

pub const fn is_proof(score: Score) -> bool {
    score.abs() > MAX_ESTIMATE
}

/// The plies to the end, for a proof.
pub const fn plies(score: Score) -> usize {
    (WIN - score.abs()) as usize
}

/// `score` as it is seen from `plies` earlier in the game; later, if they are negative.
pub const fn from_earlier(score: Score, plies: Score) -> Score {
    if is_proof(score) {
        score - score.signum() * plies
    } else {
        score
    }
}

pub fn value(score: Score) -> Value {
    if is_proof(score) {
        let plies = Some(plies(score) as u16);
        return if is_win(score) {
            Value::Win(plies)
        } else {
            Value::Loss(plies)
        };
    }
    // The expected result is tanh of half the log-odds. This fraction is within 0.03 of it, and
    // gives the same digits on every platform.
    let half = (score as f32 / SCORE_SCALE / 2.0).clamp(-3.0, 3.0);
    Value::Estimate((999.0 * half * (27.0 + half * half) / (27.0 + 9.0 * half * half)) as i32)
}
