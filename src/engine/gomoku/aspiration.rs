//! Aspiration windows: a search expects a score near the last one, and is repeated if that fails.

use super::tuning::Tuning;
use crate::engine::score::{MAX_ESTIMATE, Score, WIN};

/// Past this score, a window opens wide enough to ask for a proof.
const WIDEST: Score = MAX_ESTIMATE / 2;

pub struct Aspiration {
    alpha: Score,
    beta: Score,
    width: Score,
}

impl Aspiration {
    pub fn around(score: Score, tuning: &Tuning) -> Self {
        let width = tuning.aspiration_window as Score + score.abs() / 8;
        Self {
            alpha: score - width,
            beta: score + width,
            width,
        }
    }

    /// Alpha and beta for the next search.
    pub fn window(&self) -> (Score, Score) {
        let alpha = if self.alpha <= -WIDEST {
            -WIN
        } else {
            self.alpha
        };
        let beta = if self.beta >= WIDEST { WIN } else { self.beta };
        (alpha.min(WIDEST), beta.max(-WIDEST))
    }

    /// Takes in a score that fell outside the window. Returns whether it did.
    pub fn widen(&mut self, score: Score) -> bool {
        let (alpha, beta) = self.window();
        self.width *= 2;
        if score <= alpha {
            self.alpha = score - self.width;
        } else if score >= beta {
            self.beta = score + self.width;
        }
        score <= alpha || score >= beta
    }
}
