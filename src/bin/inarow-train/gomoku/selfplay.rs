//! The engine's games against itself.

use fastrand::Rng;
use inarow::engine::{Budget, system_clock};
use inarow::internals::block_on;
use inarow::internals::training::gomoku::weights::Weights;
use inarow::internals::training::gomoku::{
    Point, Rule, ScoredMove, Search, Task, Vcf, static_result,
};
use inarow::internals::training::is_proof;

use super::{empty_board, opening};
use crate::record::{Board, Record, Step};

/// A game this long is nearly always drawn, and teaches little.
pub const LONGEST_GAME: usize = 130;
const BRANCHES: usize = 3;
const BRANCH_PLIES: usize = 6;

/// A depth that takes this many times the nodes of a soft limit is broken off after all.
const OVERRUN: u64 = 4;

/// What a player may spend on a move.
#[derive(Clone, Copy)]
pub enum Limit {
    /// It finishes the depth in which it passes this many nodes, so that none of its work is lost.
    SoftNodes(u64),
    Nodes(u64),
    Milliseconds(f64),
}

pub struct Player {
    pub search: Search,
    pub limit: Limit,
    board: Board,
}

impl Player {
    /// A player with a soft limit, and a table to suit it.
    pub fn new(weights: &Weights, board: Board, rule: Rule, nodes: u64) -> Self {
        Self {
            search: Search::new(empty_board(board, rule), weights, 64 * nodes as usize),
            limit: Limit::SoftNodes(nodes),
            board,
        }
    }

    fn step(&mut self, rng: &mut Rng) -> Step {
        let (search, unlimited) = (&mut self.search, Budget::default());
        let is_quiet = Vcf::new(search).is_quiet();
        search.randomise_history(rng);
        let (budget, last_node) = match self.limit {
            Limit::SoftNodes(nodes) => (
                unlimited.with_nodes(OVERRUN * nodes),
                search.nodes() + nodes,
            ),
            Limit::Nodes(nodes) => (unlimited.with_nodes(nodes), u64::MAX),
            Limit::Milliseconds(ms) => (unlimited.with_cap(system_clock, ms), u64::MAX),
        };
        let on_depth = &mut |search: &mut Search, _| {
            if search.nodes() >= last_node {
                search.stop();
            }
        };
        let ScoredMove { point, score } = block_on(search.think(&budget, Task::Score, on_depth));
        Step {
            point,
            score,
            is_quiet,
        }
    }
}

/// Plays on from `opening` until the threats settle the game, or it is `longest` plies long.
/// With two players, the first has X.
pub fn play(
    players: &mut [&mut Player],
    opening: &[Point],
    longest: usize,
    rng: &mut Rng,
) -> Record {
    let mut record = Record {
        board: players[0].board,
        opening: opening.to_vec(),
        steps: Vec::new(),
    };
    for player in players.iter_mut() {
        player.search.clear();
        player
            .search
            .position
            .set(opening.iter().copied().map(Some));
    }
    for ply in opening.len()..longest {
        let player = &mut players[ply % players.len()];
        let is_settled = static_result(&player.search.position).is_some();
        let step = *record.steps.push_mut(player.step(rng));
        if is_settled {
            break;
        }
        players
            .iter_mut()
            .for_each(|player| player.search.position.play(step.point));
    }
    record
}

/// Short games that leave `game` by a move or two of lesser worth. The search meets far more
/// such positions than well-played ones.
pub fn branches(player: &mut Player, game: &Record, rng: &mut Rng) -> Vec<Record> {
    let open = game
        .steps
        .iter()
        .take_while(|step| !is_proof(step.score))
        .count() as u32;
    let branch = |_| {
        let length = game.opening.len() + rng.u32(0..=open.saturating_sub(1)) as usize;
        let mut opening: Vec<Point> = game.moves().take(length).collect();
        player
            .search
            .position
            .set(opening.iter().copied().map(Some));
        for _ in 0..rng.u32(1..=3) {
            let moves = player.search.likely_moves();
            let rank = (rng.f32().powi(3) * moves.len().min(24) as f32) as usize;
            let &point = moves.get(rank + usize::from(opening.len() == length))?;
            player.search.position.play(point);
            opening.push(point);
        }
        Some(play(
            &mut [player],
            &opening,
            opening.len() + BRANCH_PLIES,
            rng,
        ))
    };
    (0..BRANCHES).filter_map(branch).collect()
}

/// A game from a new opening that is judged within twice `nodes`, and its branches.
pub fn game_with_branches(player: &mut Player, nodes: u64, rng: &mut Rng) -> Vec<Record> {
    player.search.clear();
    let opening = if rng.u32(0..4) == 0 {
        opening::scattered(player.board.side, rng)
    } else {
        opening::balanced(&mut player.search, 2 * nodes, rng)
    };
    let mut records = vec![play(&mut [player], &opening, LONGEST_GAME, rng)];
    records.extend(branches(player, &records[0], rng));
    records
}
