//! A game between players: who holds which mark and why, and how it ended.
//!
//! A match is pure. It reads no clock, rolls no dice of its own and is never mutated, so
//! the page and a server reach the same state from the same actions.
//!
//! [`RemoteMatch`] adds what a server referees: a clock, offers and forfeits.

mod clock;
mod ending;
mod error;
mod lineup;
mod offer;
mod remote;
mod swap2;

pub use clock::{Clock, TimeControl};
pub use ending::{Cause, Ending};
pub use error::MatchError;
pub use lineup::{Lineup, MAX_NAME, Player, Seat, Starter};
pub use offer::{Offer, OfferKind};
pub use remote::{RemoteAction, RemoteMatch};
pub use swap2::{Choice, Reply, Step};

use crate::board::{Cell, Mark};
use crate::game::{Game, Setup};
use crate::rules::Refusal;

/// Milliseconds since 1970.
pub type Time = u64;

/// Something that can be done to a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A move.
    Play {
        /// Where the piece is aimed.
        cell: Cell,
        /// Who makes it. This must be the seat of the player to move.
        seat: Seat,
    },
    /// A choice in Swap2.
    Choose {
        /// What is chosen.
        choice: Choice,
        /// Who chooses. This must be the seat of the player to move.
        seat: Seat,
    },
    /// Steps back to a person's turn, or by one move if only computers play.
    Undo,
    /// Steps forward in the same way.
    Redo,
    /// Puts this many moves of the line on the board.
    Seek(usize),
    /// Changes names or seats.
    SetPlayers(Vec<Player>),
}

/// A game between players.
///
/// Its *main line* is the moves on the board and those that can be redone. Once the line has ended, its
/// moves, players and result never change. It can still be stepped through, and
/// [`branch`](Self::branch) starts another match from any point of it.
#[derive(Clone, Debug)]
pub struct Match {
    game: Game,
    lineup: Lineup,
    /// The seat that made each move of the line, since a player's seat can change during a game.
    played_by: Vec<Seat>,
    ending: Option<Ending>,
}

impl Match {
    /// A match whose line is the game's moves. `played_by` covers the earliest moves, and later ones
    /// are credited to the lineup's seats. If the game is over, it ended `now`.
    ///
    /// # Errors
    /// The lineup must fit the rules.
    pub fn new(
        game: Game,
        lineup: Lineup,
        played_by: &[Seat],
        now: Time,
    ) -> Result<Self, MatchError> {
        let mut made = Self {
            lineup: lineup.checked(game.rules())?,
            game,
            played_by: Vec::new(),
            ending: None,
        };
        made.check_swap2()?;
        made.played_by = (made.movers(&made.game).enumerate())
            .map(|(ply, player)| *played_by.get(ply).unwrap_or(&made.seat_of(player)))
            .collect();
        made.end_if_decided(now)?;
        Ok(made)
    }

    /// The match after an action at the time `now`.
    ///
    /// # Errors
    /// The game may refuse a move. Whatever would change a finished match is refused with
    /// [`MatchError::Finished`].
    pub fn apply(&self, action: Action, now: Time) -> Result<Self, MatchError> {
        let mut next = self.clone();
        match action {
            Action::Play { cell, seat } => next.play(cell, seat, now)?,
            Action::Choose { choice, seat } => next.choose(choice, seat)?,
            Action::Undo if self.can_undo() => next.undo(),
            Action::Redo if self.can_redo() => next.step_to_person(Game::redo),
            Action::Seek(ply) if ply <= self.total_plies() => {
                while next.ply() > ply && next.game.undo() {}
                while next.ply() < ply && next.game.redo() {}
            }
            Action::Undo | Action::Redo | Action::Seek(_) => return Err(MatchError::NoSuchMove),
            Action::SetPlayers(players) => {
                next.check_unfinished()?;
                next.lineup.players = players;
                next.lineup = next.lineup.checked(self.game.rules())?;
            }
        }
        Ok(next)
    }

    /// A match between the same players whose line stops at the position on the board.
    pub fn branch(&self) -> Self {
        let mut branch = self.clone();
        branch.drop_redo();
        branch.ending = self.ending.filter(|_| self.game.is_over());
        branch
    }

    fn play(&mut self, aim: Cell, seat: Seat, now: Time) -> Result<(), MatchError> {
        self.check_turn(seat)?;
        match self.step() {
            Some(step) if !step.choices().is_empty() => return Err(MatchError::ChoiceDue),
            Some(_) if aim == Cell::PASS => return Err(Refusal::NoPassing.into()),
            _ => {}
        }
        let cell = self.game.landing(aim)?;
        if self.ending.is_some() {
            // The move that was played here changes nothing, so it is taken as a step forward.
            let is_same_move = self.game.redo() && self.game.moves().last() == Some(&cell);
            return is_same_move.then_some(()).ok_or(MatchError::Finished);
        }
        self.drop_redo();
        self.played_by.push(seat);
        self.game.play(cell)?;
        self.end_if_decided(now)
    }

    fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        let is_due = self.seat_to_move().ok_or(Refusal::GameOver)? == seat;
        is_due.then_some(()).ok_or(Refusal::NotYourTurn)
    }

    /// Ends the line at the position on the board.
    fn drop_redo(&mut self) {
        self.played_by.truncate(self.ply());
        self.drop_choices_after(self.ply());
    }

    /// A choice is not a move, and so can't be redone.
    fn undo(&mut self) {
        match self.choice_to_undo() {
            Some(step) => self.take_back_choice(step.stones()),
            None => self.step_to_person(Game::undo),
        }
    }

    /// Ends the line after its first `ply` moves.
    fn cut_to(&mut self, ply: usize) {
        while self.ply() > ply && self.game.undo() {}
        self.drop_redo();
    }

    fn end_if_decided(&mut self, now: Time) -> Result<(), MatchError> {
        if self.game.is_over() {
            self.end(Cause::Board, now)?;
        }
        Ok(())
    }

    fn check_player(&self, player: usize) -> Result<(), MatchError> {
        let expected = self.lineup.players.len();
        (player < expected)
            .then_some(())
            .ok_or(MatchError::PlayerCount { expected })
    }

    /// The index in the lineup of the player who is to move, or to choose.
    pub fn player_to_move(&self) -> usize {
        self.player_at(self.ply(), self.game.turn())
    }

    fn player_at(&self, ply: usize, mark: Mark) -> usize {
        (self.player_in_opening(ply)).unwrap_or(self.player_of(mark))
    }

    /// The player who made each move of `line`, which is this match's game at some point.
    pub fn movers(
        &self,
        line: &Game,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        (line.history().enumerate()).map(|(ply, made)| self.player_at(ply, made.mark))
    }

    fn step_to_person(&mut self, by_one_move: fn(&mut Game) -> bool) {
        while by_one_move(&mut self.game)
            && self.has_people()
            && self.seat_to_move() != Some(Seat::Human)
            && self.can_redo()
        {}
    }

    /// The position on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game at the end of the line.
    pub fn main_line(&self) -> Game {
        let mut game = self.game.clone();
        while game.moves().len() < self.total_plies() && game.redo() {}
        game
    }

    /// The players, the one who starts, and why.
    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// The seat that made each move of the line.
    pub fn played_by(&self) -> &[Seat] {
        &self.played_by
    }

    /// The number of moves on the board.
    pub fn ply(&self) -> usize {
        self.game.moves().len()
    }

    /// The number of moves in the line.
    pub fn total_plies(&self) -> usize {
        self.played_by.len()
    }

    /// The index in the lineup of the player who holds a mark. Until Swap2 decides that, the player
    /// who starts counts as X.
    pub fn player_of(&self, mark: Mark) -> usize {
        let place = mark.index() + usize::from(self.has_swapped());
        (self.lineup.first + place) % self.lineup.players.len()
    }

    /// The mark that the player at an index in the lineup holds.
    pub fn mark_of(&self, player: usize) -> Mark {
        let mut marks = self.game.rules().marks().iter().copied();
        marks
            .find(|&mark| self.player_of(mark) == player)
            .unwrap_or(Mark::X)
    }

    /// The seat of the player at an index in the lineup.
    pub fn seat_of(&self, player: usize) -> Seat {
        self.lineup.players[player].seat
    }

    /// The seat of the player to move, or `None` if the board shows the end of the game.
    pub fn seat_to_move(&self) -> Option<Seat> {
        let is_at_end = self.ending.is_some() && !self.can_redo();
        (!is_at_end).then(|| self.seat_of(self.player_to_move()))
    }

    /// Whether any player is a person at this device.
    pub fn has_people(&self) -> bool {
        (self.lineup.players.iter()).any(|player| player.seat == Seat::Human)
    }

    /// Whether there is a move or a choice to take back. A computer's moves before a person's first are not.
    pub fn can_undo(&self) -> bool {
        let is_own = |player| !self.has_people() || self.seat_of(player) == Seat::Human;
        self.movers(&self.game).any(is_own) || self.choice_to_undo().is_some()
    }

    /// Whether the line goes on past the board.
    pub fn can_redo(&self) -> bool {
        self.ply() < self.total_plies()
    }

    /// Whether there is nothing to keep: the board is empty, or holds only a computer's opening
    /// against a person.
    pub fn is_untouched(&self) -> bool {
        let is_from_empty_board = *self.game.setup() == Setup::default();
        // A person's move counts even if the computer has since taken that seat.
        let is_by_person = |seat: &Seat| !matches!(seat, Seat::Computer(_));
        let has_moves =
            self.can_undo() || self.can_redo() || self.played_by.iter().any(is_by_person);
        is_from_empty_board && !has_moves && self.ending.is_none()
    }

    /// The player who starts the next game if players start by turns. The turn passes only once a
    /// game has been played.
    pub fn next_by_turns(&self) -> usize {
        (self.lineup.first + usize::from(!self.is_untouched())) % self.lineup.players.len()
    }

    /// The seat that a player's result is counted under: the lowest level that made one of the
    /// player's moves. `None` if a person made some of them and the computer others.
    pub fn credited_seat(&self, player: usize) -> Option<Seat> {
        let line = self.main_line();
        let mut seats = (self.movers(&line).zip(&self.played_by))
            .filter(|&(mover, _)| mover == player)
            .map(|(_, &seat)| seat);
        let first = seats
            .next()
            .unwrap_or(self.lineup.players.get(player)?.seat);
        seats.try_fold(first, |lowest, seat| match (lowest, seat) {
            (Seat::Computer(one), Seat::Computer(other)) => Some(Seat::Computer(one.min(other))),
            _ => (lowest == seat).then_some(seat),
        })
    }
}
