//! Scores for the side to move: estimates in the middle, proofs at both ends.

pub type Score = i32;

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

/// The plies to the five, for a proof.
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
