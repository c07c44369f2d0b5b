//! The solver against its slow twins.

mod book;
mod book_maker;
mod bounds;
mod choice;
mod play;

use std::collections::HashMap;

use fastrand::Rng;

use super::bits::Bits;
use super::geometry::Geometry;
use super::position::{Position, Score, win_at};

/// Plain negamax, which remembers whole positions and knows no shortcut.
#[derive(Default)]
struct Negamax<B>(HashMap<(B, B), Score>);

impl<B: Bits + std::hash::Hash> Negamax<B> {
    fn score(&mut self, geometry: &impl Geometry<Bits = B>, mine: B, theirs: B) -> Score {
        if let Some(&score) = self.0.get(&(mine, theirs)) {
            return score;
        }
        let filled = mine | theirs;
        let moves = (filled + geometry.bottom()) & geometry.all();
        let score = if moves
            .cells()
            .any(|cell| geometry.with_four(mine | cell) != 0)
        {
            win_at(geometry, filled.count() + 1)
        } else {
            let scores = moves
                .cells()
                .map(|cell| -self.score(geometry, theirs, mine | cell));
            scores.max().unwrap_or(0)
        };
        self.0.insert((mine, theirs), score);
        score
    }
}

/// A position after `plies` random moves, none of which allowed a win at once.
fn random_position<R: Geometry>(geometry: &R, rng: &mut Rng, plies: i32) -> Position<R::Bits> {
    loop {
        let mut position = Position::new(geometry, R::Bits::NONE, R::Bits::NONE);
        while position.ply < plies {
            let moves: Vec<_> = position.safe_moves(geometry).cells().collect();
            let Some(cell) = rng.choice(moves) else { break };
            position = position.after(geometry, cell);
        }
        if position.ply >= plies {
            return position;
        }
    }
}
