//! Who plays in a match, and which of them starts.

use super::error::MatchError;
use super::swap2::Choice;
use crate::level::Strength;
use crate::rules::Rules;

/// The most characters in a name.
pub const MAX_NAME: usize = 40;

/// Who makes a player's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seat {
    /// A person at this device.
    Human,
    /// A person somewhere else, who plays live or by correspondence.
    Friend,
    /// The computer, at a level.
    Computer(Strength),
}

impl Seat {
    /// The seat's name in links and saved games.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Friend => "friend",
            Self::Computer(level) => level.name(),
        }
    }

    /// The seat with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut seats = Strength::ALL
            .into_iter()
            .map(Self::Computer)
            .chain([Self::Human, Self::Friend]);
        seats.find(|seat| seat.name() == name)
    }

    /// This seat, or the next level up if these rules don't offer its level.
    fn offered(self, rules: &Rules) -> Self {
        let Self::Computer(chosen) = self else {
            return self;
        };
        (Strength::offered(rules).find(|&level| level >= chosen)).map_or(self, Self::Computer)
    }
}

/// One side of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Who makes the moves.
    pub seat: Seat,
    /// The name as it was typed. It may be blank.
    pub name: String,
}

/// How the player who starts is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Starter {
    /// Always the player at this index in the list.
    Player(usize),
    /// Each player in turn, from one game to the next.
    ByTurns,
    /// The highest roll of a die.
    Dice,
}

/// The players of a match, the one who starts, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// The players, in an order that stays the same whoever starts.
    pub players: Vec<Player>,
    /// How `first` was chosen.
    pub starter: Starter,
    /// The index of the player who starts, and who holds X unless Swap2 exchanges the colours. The
    /// other marks follow round the list.
    pub first: usize,
    /// Each round that was rolled: a die for each player, or 0 for one who was already out.
    pub dice: Vec<Vec<u8>>,
    /// If the game opens with Swap2, the choices that have been made in it.
    pub swap2: Option<Vec<Choice>>,
}

impl Lineup {
    /// Chooses who starts. `next_by_turns` is the player whose turn it is to start, and `roll_die`
    /// gives a number from 1 to 6. There must be at least one player.
    pub fn choose_first(
        players: Vec<Player>,
        starter: Starter,
        next_by_turns: usize,
        roll_die: impl FnMut() -> u8,
    ) -> Self {
        let count = players.len();
        let (starter, first, dice) = match starter {
            Starter::Player(player) => {
                (Starter::Player(player % count), player % count, Vec::new())
            }
            Starter::ByTurns => (starter, next_by_turns % count, Vec::new()),
            Starter::Dice => {
                let (first, dice) = roll_off(count, roll_die);
                (starter, first, dice)
            }
        };
        Self {
            players,
            starter,
            first,
            dice,
            swap2: None,
        }
    }

    /// Checks the lineup against the rules, and seats the levels that they offer.
    pub(super) fn checked(mut self, rules: &Rules) -> Result<Self, MatchError> {
        let count = rules.players();
        if self.players.len() != count {
            return Err(MatchError::PlayerCount { expected: count });
        }
        let is_round = |round: &Vec<u8>| round.len() == count && round.iter().all(|&die| die <= 6);
        let has_no_such_starter =
            matches!(self.starter, Starter::Player(player) if player >= count);
        if self.first >= count || has_no_such_starter || !self.dice.iter().all(is_round) {
            return Err(MatchError::Starter);
        }
        for player in &mut self.players {
            if player.name.chars().nth(MAX_NAME).is_some() {
                return Err(MatchError::LongName);
            }
            player.seat = player.seat.offered(rules);
        }
        Ok(self)
    }
}

/// Everyone rolls, and those who tie for the highest roll again. Returns the winner and the rounds.
fn roll_off(count: usize, mut roll_die: impl FnMut() -> u8) -> (usize, Vec<Vec<u8>>) {
    let (mut leaders, mut rounds): (Vec<usize>, _) = ((0..count).collect(), Vec::new());
    while leaders.len() > 1 {
        let (mut round, mut highest) = (vec![0; count], 0);
        for &player in &leaders {
            round[player] = roll_die();
            highest = highest.max(round[player]);
        }
        leaders.retain(|&player| round[player] == highest);
        rounds.push(round);
    }
    (leaders[0], rounds)
}
