//! Two versions of the engine against each other, from balanced openings with colours swapped.

use std::io;

use fastrand::Rng;
use inarow::internals::training::{Search, Tuning, is_proof};

use crate::opening;
use crate::record::{Log, Record};
use crate::selfplay::{LONGEST_GAME, branches, play};

/// Openings to be played from both sides.
pub struct Series {
    pub players: [Search; 2],
    pub pairs: usize,
    pub nodes: u64,
    pub seed: u64,
    /// Takes the games, since they are as good to learn from as any.
    pub log: Log,
}

impl Series {
    /// The first player's wins less its losses over one opening, and the game in which it had X.
    fn pair(&mut self, rng: &mut Rng) -> io::Result<(i32, Record)> {
        let [first, second] = &mut self.players;
        second.clear();
        let opening = opening::balanced(second, rng);
        let games = [
            play(
                &mut [first, second],
                &opening,
                LONGEST_GAME,
                self.nodes,
                rng,
            ),
            play(
                &mut [second, first],
                &opening,
                LONGEST_GAME,
                self.nodes,
                rng,
            ),
        ];
        self.log.add(&games)?;
        let [as_x, as_o] = games;
        Ok((result_for_x(&as_x) - result_for_x(&as_o), as_x))
    }
}

fn result_for_x(game: &Record) -> i32 {
    let last = game.steps.last().filter(|step| is_proof(step.score));
    let x_moved_last = game.moves().count() % 2 == 1;
    last.map_or(0, |step| step.score.signum()) * if x_moved_last { 1 } else { -1 }
}

/// Plays up to `pairs` openings, and stops once either player is ahead by three standard errors.
pub fn duel(mut series: Series) -> io::Result<()> {
    let (mut played, mut sum, mut squares) = (0.0, 0.0, 0.0_f64);
    for index in 0..series.pairs {
        let (lead, _) = series.pair(&mut crate::rng(series.seed, index))?;
        (played, sum, squares) = (
            played + 1.0,
            sum + f64::from(lead),
            squares + f64::from(lead * lead),
        );
        if index >= 30 && sum.abs() > 3.0 * squares.sqrt() {
            break;
        }
    }

    let margin = 1.96 * (squares - sum * sum / played).sqrt();
    println!(
        "{:.1}% ± {:.1} over {} games",
        50.0 + 25.0 * sum / played,
        25.0 * margin / played,
        2.0 * played
    );
    Ok(())
}

/// Tunes the search by SPSA: every number is raised for one player and lowered for the other, at
/// random, and moves towards whichever wins.
pub fn tune(mut series: Series) -> io::Result<()> {
    /// How far a number moves for each game of lead, in perturbations.
    const RATE: f32 = 0.012;
    let mut centre = series.players[0].tuning;
    for index in 0..series.pairs {
        let mut rng = crate::rng(series.seed, index);
        let signs: Vec<f32> = Tuning::PERTURBATIONS
            .iter()
            .map(|_| if rng.bool() { 1.0 } else { -1.0 })
            .collect();
        series.players[0].tuning = perturbed(centre, &signs, 1.0);
        series.players[1].tuning = perturbed(centre, &signs, -1.0);
        let (lead, game) = series.pair(&mut rng)?;
        centre = perturbed(centre, &signs, RATE * lead as f32);
        let branches = branches(&mut series.players[0], &game, series.nodes, &mut rng);
        series.log.add(&branches)?;
        if (index + 1) % 200 == 0 || index + 1 == series.pairs {
            let numbers = centre
                .numbers()
                .into_iter()
                .map(|(name, number)| format!("{name}={number:.3}"));
            println!("{}", numbers.collect::<Vec<_>>().join(","));
        }
    }
    Ok(())
}

fn perturbed(mut tuning: Tuning, signs: &[f32], factor: f32) -> Tuning {
    for (((_, number), sign), step) in tuning
        .numbers()
        .into_iter()
        .zip(signs)
        .zip(Tuning::PERTURBATIONS)
    {
        *number = (*number + factor * sign * step).max(0.0);
    }
    tuning
}
