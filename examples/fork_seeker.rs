//! A player of your own: one who knows about forks, and no more, against each level at tic-tac-toe.
//!
//! Run it with `cargo run --release --example fork_seeker`.

use fastrand::Rng;
use inarow::engine::{Computer, Level, MoveStrategy, system_clock};
use inarow::{Cell, Direction, Game, Mark};

const GAMES: u64 = 1000;

/// Wins, else blocks, else makes two threats at once, else plays anywhere.
struct ForkSeeker(Rng);

impl MoveStrategy for ForkSeeker {
    fn choose(&mut self, game: &Game) -> Option<Cell> {
        let own = game.turn();
        let other = if own == Mark::X { Mark::O } else { Mark::X };
        game.legal_moves().max_by_key(|&cell| {
            let (wins, blocks) = (completes(game, cell, own), completes(game, cell, other));
            (wins, blocks, forks(game, cell), self.0.u32(..))
        })
    }
}

fn completes(game: &Game, cell: Cell, mark: Mark) -> bool {
    let run = |direction| game.board().run_through(cell, direction, mark);
    (Direction::ALL.into_iter())
        .any(|direction| run(direction).cells.len() >= game.rules().length())
}

fn forks(game: &Game, cell: Cell) -> bool {
    let mut next = game.clone();
    let is_played = next.play(cell).is_ok();
    let threats = next
        .legal_moves()
        .filter(|&cell| completes(&next, cell, game.turn()));
    is_played && threats.count() >= 2
}

/// Whether the seeker won, or `None` for a draw. It starts every other game.
fn play(level: Level, seed: u64) -> Option<bool> {
    let mark = Mark::ALL[seed as usize % 2];
    let mut seeker = ForkSeeker(Rng::with_seed(seed));
    let mut computer = Computer::new(level, seed, system_clock);
    let mut game = Game::default();
    loop {
        let player: &mut dyn MoveStrategy = if game.turn() == mark {
            &mut seeker
        } else {
            &mut computer
        };
        match player.choose(&game) {
            Some(cell) => game.play(cell).expect("a strategy's move is legal"),
            None => return game.winner().map(|winner| winner == mark),
        };
    }
}

fn main() {
    for level in Level::ALL {
        let results: Vec<_> = (0..GAMES).map(|seed| play(level, seed)).collect();
        let [won, drawn, lost] = [Some(true), None, Some(false)]
            .map(|result| results.iter().filter(|&&other| other == result).count());
        println!(
            "against {}: {won} won, {drawn} drawn, {lost} lost",
            level.name()
        );
    }
}
