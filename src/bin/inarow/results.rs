//! The score of a match, and its margin of error.

#[derive(Default)]
pub struct Results {
    /// The first player's half points in each game. Games on one opening are side by side.
    pub half_points: Vec<usize>,
    pub forfeits: usize,
}

impl Results {
    pub fn counts(&self) -> String {
        let count = |half_points| {
            self.half_points
                .iter()
                .filter(|&&got| got == half_points)
                .count()
        };
        format!("{} won, {} drawn, {} lost", count(2), count(1), count(0))
    }

    /// The percentage of the points, and the distance to the further end of its 95% interval.
    pub fn score(&self) -> (f64, f64) {
        let [low, mean, high] = self.interval();
        (100.0 * mean, 100.0 * (mean - low).max(high - mean))
    }

    /// The first player's lead in Elo, between the ends of its 95% interval.
    pub fn elo(&self) -> [f64; 3] {
        (self.interval()).map(|share| 400.0 * (share / (1.0 - share)).log10())
    }

    /// The share of the points, between the ends of its 95% interval.
    fn interval(&self) -> [f64; 3] {
        // The two games on an opening are not independent, so the pair is the sample.
        let shares: Vec<_> = self
            .half_points
            .chunks(2)
            .map(|p| p.iter().sum::<usize>() as f64 / 4.0)
            .collect();
        let pairs = shares.len() as f64;
        let mean = shares.iter().sum::<f64>() / pairs;
        // As in Agresti and Coull's interval, imagined pairs (two lost, two won) keep a short or
        // one-sided match from claiming certainty.
        let padded = || shares.iter().chain(&[0.0, 0.0, 1.0, 1.0]);
        let centre = padded().sum::<f64>() / (pairs + 4.0);
        let variance = padded().map(|share| (share - centre).powi(2)).sum::<f64>() / (pairs + 4.0);
        let half_width = 1.96 * (variance / (pairs + 4.0)).sqrt();
        let (low, high) = (centre - half_width, centre + half_width);
        [low.clamp(0.0, mean), mean, high.clamp(mean, 1.0)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(pair: &[usize], times: usize) -> (f64, f64) {
        let half_points = pair.repeat(times);
        Results {
            half_points,
            forfeits: 0,
        }
        .score()
    }

    #[test]
    fn an_even_match_of_independent_pairs_has_the_binomial_margin() {
        let (percent, margin) = score(&[2, 2, 0, 0], 48);
        assert_eq!(percent, 50.0);
        assert!((margin - 9.8).abs() < 1e-9, "{margin}");
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        let half_points = [2, 2, 2, 0].repeat(50);
        let [low, lead, high] = Results {
            half_points,
            forfeits: 0,
        }
        .elo();
        assert_eq!(lead.round(), 191.0);
        assert!((130.0..lead).contains(&low) && (lead..250.0).contains(&high));
    }

    #[test]
    fn a_clean_sweep_is_not_certain() {
        let (percent, margin) = score(&[2, 2], 20);
        assert_eq!(percent, 100.0);
        assert!((15.0..25.0).contains(&margin), "{margin}");
    }
}
