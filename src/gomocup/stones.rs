//! The stones that a manager has told a brain of, as a game.

use crate::{Cell, Game, Mark, Rules, Setup};

#[derive(Clone, Copy)]
pub struct Stone {
    pub cell: Cell,
    pub is_ours: bool,
}

/// The game with these stones, in which it is our turn. We are White if we have fewer stones.
///
/// The stones may come in any order and number, so they are a set-up. But the last ones are played
/// as moves, as far back as they alternate, because an engine looks first near the latest moves.
pub fn game_with(rules: Rules, stones: &[Stone]) -> Result<Game, String> {
    let is_white = 2 * stones.iter().filter(|stone| stone.is_ours).count() < stones.len();
    let mark = |is_ours: bool| {
        if is_ours == is_white {
            Mark::O
        } else {
            Mark::X
        }
    };
    let piece = |stone: &Stone| (stone.cell, mark(stone.is_ours));
    let set_up = |stones: &[Stone], turn| {
        let pieces = stones.iter().map(piece).collect();
        Game::from_setup(rules, &Setup { pieces, turn })
    };
    let whole = set_up(stones, mark(true)).map_err(|error| error.to_string())?;

    let latest_first = stones.iter().rev().zip([false, true].into_iter().cycle());
    let moves = latest_first
        .take_while(|&(stone, is_ours)| stone.is_ours == is_ours)
        .count();
    let (earlier, latest) = stones.split_at(stones.len() - moves);
    let replayed = || {
        let mut game = set_up(earlier, piece(latest.first()?).1).ok()?;
        for stone in latest {
            game.play(stone.cell).ok()?;
        }
        Some(game)
    };
    // With exactly five, the stones of an overline may have made five on the way.
    Ok(replayed().unwrap_or(whole))
}
