//! Two versions of the engine against each other, from level openings with colours swapped.

use std::io;

use fastrand::Rng;
use inarow::engine::gomoku::{Search, Tuning, is_proof};

use crate::opening;
use crate::record::{Log, Record};
use crate::selfplay::{LONGEST_GAME, branches, play};

/// The first player's wins less its losses over one opening, and the two games.
fn pair([first, second]: &mut [Search; 2], nodes: u64, rng: &mut Rng) -> (i32, [Record; 2]) {
    second.clear();
    let opening = opening::level(second, rng);
    let games = [
        play(&mut [first, second], &opening, LONGEST_GAME, nodes, rng),
        play(&mut [second, first], &opening, LONGEST_GAME, nodes, rng),
    ];
    (result_for_x(&games[0]) - result_for_x(&games[1]), games)
}

fn result_for_x(game: &Record) -> i32 {
    let last = game.steps.last().filter(|step| is_proof(step.score));
    let x_moved_last = game.moves().count() % 2 == 1;
    last.map_or(0, |step| step.score.signum()) * if x_moved_last { 1 } else { -1 }
}

/// Plays up to `pairs` openings, and stops once either player is ahead by three standard errors.
/// The games go to `log`, since they are as good to learn from as any.
pub fn duel(
    players: &mut [Search; 2],
    pairs: usize,
    nodes: u64,
    seed: u64,
    log: &mut Log,
) -> io::Result<()> {
    let (mut played, mut sum, mut squares) = (0.0, 0.0, 0.0_f64);
    for index in 0..pairs {
        let (lead, games) = pair(players, nodes, &mut crate::rng(seed, index));
        log.add(&games)?;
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

/// Tunes the search by simultaneous perturbation: every number is nudged up for one player and
/// down for the other, at random, and moves towards whichever wins.
pub fn tune(
    players: &mut [Search; 2],
    pairs: usize,
    nodes: u64,
    seed: u64,
    log: &mut Log,
) -> io::Result<()> {
    /// How far a number moves for each game of lead, in nudges.
    const RATE: f32 = 0.012;
    let mut centre = players[0].tuning;
    for index in 0..pairs {
        let mut rng = crate::rng(seed, index);
        let signs: Vec<f32> = Tuning::NUDGES
            .iter()
            .map(|_| if rng.bool() { 1.0 } else { -1.0 })
            .collect();
        players[0].tuning = nudged(centre, &signs, 1.0);
        players[1].tuning = nudged(centre, &signs, -1.0);
        let (lead, games) = pair(players, nodes, &mut rng);
        centre = nudged(centre, &signs, RATE * lead as f32);
        log.add(&games)?;
        log.add(&branches(&mut players[0], &games[0], nodes, &mut rng))?;
        if (index + 1) % 200 == 0 || index + 1 == pairs {
            let numbers = centre
                .numbers()
                .into_iter()
                .map(|(name, number)| format!("{name}={number:.3}"));
            println!("{}", numbers.collect::<Vec<_>>().join(","));
        }
    }
    Ok(())
}

fn nudged(mut tuning: Tuning, signs: &[f32], factor: f32) -> Tuning {
    for (((_, number), sign), nudge) in tuning.numbers().into_iter().zip(signs).zip(Tuning::NUDGES)
    {
        *number = (*number + factor * sign * nudge).max(0.0);
    }
    tuning
}
