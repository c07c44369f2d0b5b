//! Gradient descent with AdamW.

pub struct Adam {
    /// Running means of each weight's gradient and of its square.
    moments: Vec<[f32; 2]>,
    steps: i32,
}

impl Adam {
    const BETAS: [f32; 2] = [0.9, 0.998];
    const DECAY: f32 = 0.03;

    pub fn new(weights: usize) -> Self {
        Self {
            moments: vec![[0.0; 2]; weights],
            steps: 0,
        }
    }

    /// Moves each weight, which comes with its gradient.
    pub fn step<'a>(
        &mut self,
        weights: impl Iterator<Item = (&'a mut f32, &'a mut f32)>,
        rate: f32,
    ) {
        self.steps += 1;
        let bias_correction = Self::BETAS.map(|beta| 1.0 - beta.powi(self.steps));
        let rate = rate * (self.steps as f32 / 50.0).min(1.0);
        for ((weight, grad), [mean, square]) in weights.zip(&mut self.moments) {
            // The tiny term keeps the means of unseen inputs clear of subnormal numbers.
            let grad = *grad + 1e-12;
            *mean += (1.0 - Self::BETAS[0]) * (grad - *mean);
            *square += (1.0 - Self::BETAS[1]) * (grad * grad - *square);
            let step = *mean / bias_correction[0] / ((*square / bias_correction[1]).sqrt() + 1e-3);
            *weight -= rate * (step + Self::DECAY * *weight);
        }
    }
}
