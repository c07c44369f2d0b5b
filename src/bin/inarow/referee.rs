//! Plays one game between two players, each a level or an outside engine.

use inarow::engine::{Budget, system_clock};
use inarow::internals::gomocup::{Client, ClientError};
use inarow::internals::matches::{self, Action, Lineup, Match, Reply, Seat, Starter};
use inarow::internals::{BEST_MS, Engines, Strength, block_on};
use inarow::{Game, Rules};

/// Gomocup calls a game of Renju drawn at this many stones.
const RENJU_STONES: usize = 200;

pub enum Player {
    /// A level, and the most time for its move.
    Level(Strength, Option<u32>, Box<Engines>),
    Outside(Client),
}

impl Player {
    /// What the player does next: one thing, or in Swap2 perhaps several.
    fn replies(&mut self, played: &Match, seed: u64) -> Result<Vec<Reply>, ClientError> {
        let (game, step) = (played.game(), played.step());
        let (strength, cap, engines): (_, Budget, _) = match (self, step) {
            (Self::Outside(client), Some(step)) => return client.swap2(game, step),
            (Self::Outside(client), None) => return Ok(vec![Reply::Stone(client.choose(game)?)]),
            (Self::Level(strength, ms, engines), _) => (*strength, crate::flags::cap(*ms), engines),
        };
        let reply = match step {
            Some(step) => block_on(engines.swap2_reply(
                game,
                step,
                seed,
                &cap.with_aim(system_clock, BEST_MS),
            )),
            None => {
                block_on(engines.choose(game, strength, seed, system_clock, &cap)).map(Reply::Stone)
            }
        };
        Ok(vec![reply.expect("the game is not over")])
    }
}

/// A game that has been played.
pub struct Played {
    pub last: Match,
    /// The index of the winner, or `None` for a draw.
    pub winner: Option<usize>,
    /// Why the loser gave no legal move, if that is how it ended.
    pub failure: Option<ClientError>,
}

/// Plays on from `opening`. The player at index `first` starts, and so holds X unless Swap2 changes that.
pub fn play(
    players: &mut [Player; 2],
    opening: &Game,
    first: usize,
    has_swap2: bool,
    seed: u64,
) -> Played {
    let mut last =
        new_match(opening.clone(), first, has_swap2).expect("the flags have been checked");
    let is_outside = |player: &Player| matches!(player, Player::Outside(_));
    let has_limit = *opening.rules() == Rules::RENJU && players.iter().any(is_outside);
    while last.ending().is_none() && !(has_limit && stones(last.game()) >= RENJU_STONES) {
        let (mover, seat) = (last.player_to_move(), Seat::Human);
        let replies = match players[mover].replies(&last, seed) {
            Ok(replies) => replies,
            Err(cause) => {
                let (winner, failure) = (Some(1 - mover), Some(cause));
                return Played {
                    last,
                    winner,
                    failure,
                };
            }
        };
        for reply in replies {
            let action = match reply {
                Reply::Stone(cell) => Action::Play { cell, seat },
                Reply::Choice(choice) => Action::Choose { choice, seat },
            };
            last = last.apply(action, 0).expect("a player's reply is legal");
        }
    }
    let winner = last.ending().and_then(|ending| ending.winner);
    Played {
        last,
        winner,
        failure: None,
    }
}

fn stones(game: &Game) -> usize {
    let cells = game.rules().grid().cells();
    cells.filter_map(|cell| game.board().get(cell)).count()
}

/// `None` if the game can't open with Swap2.
pub fn new_match(game: Game, first: usize, has_swap2: bool) -> Option<Match> {
    let player = matches::Player {
        seat: Seat::Human,
        name: String::new(),
    };
    let lineup = Lineup {
        players: vec![player; 2],
        starter: Starter::ByTurns,
        first,
        dice: Vec::new(),
        swap2: has_swap2.then(Vec::new),
    };
    Match::new(game, lineup, &[], 0).ok()
}
