//! Wald's sequential probability ratio test, on the scores of pairs of games.

/// The chance of each kind of wrong verdict.
const ERROR_RATE: f64 = 0.05;
/// With fewer pairs than this, their variance is not known well enough.
const LEAST_PAIRS: f64 = 30.0;

/// The changed player's share of the points in each pair so far.
#[derive(Default)]
pub struct Pairs {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Pairs {
    /// Adds a pair in which the changed player won `lead` more games than it lost.
    pub fn add(&mut self, lead: i32) {
        let share = 0.5 + f64::from(lead) / 4.0;
        self.count += 1.0;
        self.sum += share;
        self.squares += share * share;
    }

    /// Whether the change gains `elo` rather than nothing, once the games show which.
    pub fn verdict(&self, elo: f64) -> Option<bool> {
        let share = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        // The log-likelihood ratio of two normal distributions with the sample's variance.
        let ratio = (share - 0.5) * (self.mean() - share.midpoint(0.5)) / self.variance_of_mean();
        let bound = ((1.0 - ERROR_RATE) / ERROR_RATE).ln();
        (self.count >= LEAST_PAIRS && ratio.abs() > bound).then_some(ratio > 0.0)
    }

    fn mean(&self) -> f64 {
        self.sum / self.count
    }

    fn variance_of_mean(&self) -> f64 {
        (self.squares / self.count - self.mean().powi(2)) / self.count
    }
}

impl std::fmt::Display for Pairs {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (score, margin) = (100.0 * self.mean(), 196.0 * self.variance_of_mean().sqrt());
        write!(
            f,
            "{score:.1}% ± {margin:.1} over {} games",
            2.0 * self.count
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The share of 400 tests for 20 Elo that pass a player who wins each game with this chance.
    fn passed(chance: f64) -> f64 {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut test = || {
            let mut pairs = Pairs::default();
            loop {
                pairs.add(
                    [(); 2]
                        .map(|()| if rng.f64() < chance { 1 } else { -1 })
                        .iter()
                        .sum(),
                );
                if let Some(verdict) = pairs.verdict(20.0) {
                    return verdict;
                }
            }
        };
        (0..400).filter(|_| test()).count() as f64 / 400.0
    }

    #[test]
    fn about_one_verdict_in_twenty_is_wrong() {
        assert!((0.02..0.09).contains(&passed(0.5)));
        assert!((0.91..0.98).contains(&passed(0.5288)));
    }
}
