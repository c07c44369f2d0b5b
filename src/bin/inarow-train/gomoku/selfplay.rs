//! The engine's games against itself.

use fastrand::Rng;
use inarow::internals::training::gomoku::weights::Weights;
use inarow::internals::training::gomoku::{
    Point, Position, Rule, Search, Task, Vcf, static_result,
};
use inarow::internals::training::is_proof;

use super::opening::{self, SIDE};
use crate::record::{Record, Step};

/// A game this long is nearly always drawn, and teaches little.
pub const LONGEST_GAME: usize = 130;
const BRANCHES: usize = 3;
const BRANCH_PLIES: usize = 6;

pub fn player(weights: &Weights, rule: Rule, nodes: u64) -> Search {
    Search::new(
        Position::new(SIDE, SIDE, rule),
        weights,
        64 * nodes as usize,
    )
}

/// Plays on from `opening` until the threats settle the game, or it is `longest` plies long.
/// With two players, the first has X.
pub fn play(
    players: &mut [&mut Search],
    opening: &[Point],
    longest: usize,
    nodes: u64,
    rng: &mut Rng,
) -> Record {
    let mut record = Record {
        opening: opening.to_vec(),
        steps: Vec::new(),
    };
    for player in players.iter_mut() {
        player.clear();
        player.position.set(opening.iter().copied().map(Some));
    }
    for ply in opening.len()..longest {
        let player = &mut players[ply % players.len()];
        let is_settled = static_result(&player.position).is_some();
        let is_quiet = Vcf::new(player).is_quiet();
        player.randomise_history(rng);
        let choice = player.think_for(nodes, Task::Score);
        record.steps.push(Step {
            point: choice.point,
            score: choice.score,
            is_quiet,
        });
        if is_settled {
            break;
        }
        players
            .iter_mut()
            .for_each(|player| player.position.play(choice.point));
    }
    record
}

/// Short games that leave `game` by a move or two of lesser worth. The search meets far more
/// such positions than well-played ones.
pub fn branches(player: &mut Search, game: &Record, nodes: u64, rng: &mut Rng) -> Vec<Record> {
    let open = game
        .steps
        .iter()
        .take_while(|step| !is_proof(step.score))
        .count() as u32;
    let branch = |_| {
        let length = game.opening.len() + rng.u32(0..=open.saturating_sub(1)) as usize;
        let mut opening: Vec<Point> = game.moves().take(length).collect();
        player.position.set(opening.iter().copied().map(Some));
        for _ in 0..rng.u32(1..=3) {
            let moves = player.likely_moves();
            let rank = (rng.f32().powi(3) * moves.len().min(24) as f32) as usize;
            let &point = moves.get(rank + usize::from(opening.len() == length))?;
            player.position.play(point);
            opening.push(point);
        }
        Some(play(
            &mut [player],
            &opening,
            opening.len() + BRANCH_PLIES,
            nodes,
            rng,
        ))
    };
    (0..BRANCHES).filter_map(branch).collect()
}

/// A game from a new opening, and its branches.
pub fn game_with_branches(player: &mut Search, nodes: u64, rng: &mut Rng) -> Vec<Record> {
    player.clear();
    let opening = if rng.u32(0..4) == 0 {
        opening::scattered(rng)
    } else {
        opening::balanced(player, rng)
    };
    let mut records = vec![play(&mut [player], &opening, LONGEST_GAME, nodes, rng)];
    records.extend(branches(player, &records[0], nodes, rng));
    records
}
