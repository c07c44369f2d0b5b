//! Swap2, the opening of five-in-a-row tournaments. The stones alternate in colour as ever, but one
//! player places several in a row, and the other then chooses who holds which colour.

use super::{Match, MatchError, Seat};
use crate::board::Cell;
use crate::game::Setup;

/// What a player may answer to the opening stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "server", serde(rename_all = "kebab-case"))]
pub enum Choice {
    /// To hold Black.
    Black,
    /// To hold White, which moves next.
    White,
    /// To place two more stones, and leave the choice of colour to the opponent.
    Two,
}

impl Choice {
    /// Every choice.
    pub const ALL: [Self; 3] = [Self::Black, Self::White, Self::Two];

    /// Its name in links, saved games and the server's answers.
    pub const fn name(self) -> &'static str {
        ["black", "white", "two"][self as usize]
    }
}

/// A step of Swap2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The first player places three stones.
    PlaceThree,
    /// The second takes a colour, or chooses to place two more.
    FirstChoice,
    /// The second places those two.
    PlaceTwo,
    /// The first takes a colour.
    LastChoice,
}

impl Step {
    /// Every step, in order.
    pub const ALL: [Self; 4] = [
        Self::PlaceThree,
        Self::FirstChoice,
        Self::PlaceTwo,
        Self::LastChoice,
    ];

    /// Its name in JavaScript and in the server's answers.
    pub const fn name(self) -> &'static str {
        ["place-three", "first-choice", "place-two", "last-choice"][self as usize]
    }

    /// The stones on the board when the step ends.
    pub const fn stones(self) -> usize {
        match self {
            Self::PlaceThree | Self::FirstChoice => 3,
            Self::PlaceTwo | Self::LastChoice => 5,
        }
    }

    /// What may be chosen. There is nothing while stones are being placed.
    pub fn choices(self) -> &'static [Choice] {
        match self {
            Self::PlaceThree | Self::PlaceTwo => &[],
            Self::FirstChoice => &Choice::ALL,
            Self::LastChoice => &[Choice::Black, Choice::White],
        }
    }

    /// The step with `ply` stones on the board, in a line with these choices.
    fn at(ply: usize, choices: &[Choice]) -> Option<Self> {
        match (ply, choices) {
            (..3, _) => Some(Self::PlaceThree),
            (_, []) => Some(Self::FirstChoice),
            (..5, [Choice::Two, ..]) => Some(Self::PlaceTwo),
            (_, [Choice::Two]) => Some(Self::LastChoice),
            _ => None,
        }
    }

    fn is_by_second_player(self) -> bool {
        matches!(self, Self::FirstChoice | Self::PlaceTwo)
    }
}

/// One thing that a player does in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Places a stone.
    Stone(Cell),
    /// Makes a choice.
    Choice(Choice),
}

/// The steps in which a line's choices are made.
const CHOOSING: [Step; 2] = [Step::FirstChoice, Step::LastChoice];

impl Match {
    /// The choices of the whole line, or `None` if the match doesn't open with Swap2.
    pub fn swap2(&self) -> Option<&[Choice]> {
        self.lineup.swap2.as_deref()
    }

    /// Each of those choices, after the number of stones that it was made at and the player who made it.
    pub fn choices(&self) -> impl Iterator<Item = (usize, usize, Choice)> {
        let made = CHOOSING.into_iter().zip(self.swap2().unwrap_or_default());
        made.map(|(step, &choice)| (step.stones(), self.player_in(step), choice))
    }

    /// Whether a match of this game could open with Swap2.
    pub fn allows_swap2(&self) -> bool {
        self.game.rules().is_five_in_a_row() && *self.game.setup() == Setup::default()
    }

    /// The step that the board is at, until the colours are decided.
    pub fn step(&self) -> Option<Step> {
        Step::at(self.ply(), self.swap2()?)
    }

    /// The player who acts at `ply`, if that is in the opening.
    pub(super) fn player_in_opening(&self, ply: usize) -> Option<usize> {
        Some(self.player_in(Step::at(ply, self.swap2()?)?))
    }

    fn player_in(&self, step: Step) -> usize {
        self.lineup.first ^ usize::from(step.is_by_second_player())
    }

    /// Whether the player who started has ended up with White.
    pub(super) fn has_swapped(&self) -> bool {
        matches!(
            self.swap2(),
            Some([Choice::Black] | [Choice::Two, Choice::White])
        )
    }

    /// Checks that the choices are those that the line's stones call for.
    pub(super) fn check_swap2(&self) -> Result<(), MatchError> {
        let Some(choices) = self.swap2() else {
            return Ok(());
        };
        let (fewest, most) = match choices {
            [] => (0, 3),
            [Choice::Two] => (3, 5),
            [_] => (3, usize::MAX),
            [Choice::Two, Choice::Black | Choice::White] => (5, usize::MAX),
            _ => return Err(MatchError::Swap2),
        };
        let moves = self.game.moves();
        let mut opening = (0..moves.len()).take_while(|&ply| Step::at(ply, choices).is_some());
        let is_sound = self.allows_swap2()
            && (fewest..=most).contains(&moves.len())
            && opening.all(|ply| moves[ply] != Cell::PASS);
        is_sound.then_some(()).ok_or(MatchError::Swap2)
    }

    pub(super) fn choose(&mut self, choice: Choice, seat: Seat) -> Result<(), MatchError> {
        self.check_turn(seat)?;
        let is_offered = (self.step()).is_some_and(|step| step.choices().contains(&choice));
        is_offered.then_some(()).ok_or(MatchError::NoChoice)?;
        self.lineup.swap2.get_or_insert_default().push(choice);
        Ok(())
    }

    /// Goes back to before the choice that was made with this many stones on the board.
    pub(super) fn take_back_choice(&mut self, stones: usize) {
        self.cut_to(stones);
        self.drop_choices_after(stones - 1);
    }

    /// Drops the choices that were made with more than `ply` stones on the board.
    pub(super) fn drop_choices_after(&mut self, ply: usize) {
        if let Some(choices) = &mut self.lineup.swap2 {
            choices.truncate(CHOOSING.iter().filter(|step| step.stones() <= ply).count());
        }
    }

    /// The step of the latest choice, if a person here made it and nobody here has moved since.
    pub(super) fn choice_to_undo(&self) -> Option<Step> {
        let step = *CHOOSING.get(self.swap2()?.len().checked_sub(1)?)?;
        let is_latest = self.ending.is_none()
            && step.stones() <= self.ply()
            && self.seat_of(self.player_in(step)) == Seat::Human
            && !self.played_by[step.stones()..self.ply()].contains(&Seat::Human);
        is_latest.then_some(step)
    }
}
