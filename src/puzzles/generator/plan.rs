//! How many puzzles of each kind a game is to have.

use std::ops::RangeInclusive;

use crate::Rules;
use crate::puzzles::{Puzzle, Theme};

#[derive(Clone, Copy)]
enum Kind {
    /// A win in this many of the player's moves.
    Win(u16),
    /// The only defence to a win in this many of the opponent's moves.
    Defence(u16),
    /// A win with a theme that would be too rare otherwise, in up to this many moves.
    Themed(Theme, u16),
}

/// The kinds that are still wanted. A puzzle counts for the first that it fits.
pub(super) struct Plan {
    wanted: Vec<(Kind, usize)>,
    pieces: RangeInclusive<usize>,
}

impl Plan {
    pub(super) fn of(rules: Rules) -> Option<Self> {
        // The counts of wins and of defences are by their length in moves, from one.
        let plan = |pieces, themed: &[(Kind, usize)], wins: &[usize], defences: &[usize]| {
            let wins = (1..).map(Kind::Win).zip(wins.iter().copied());
            let defences = (1..).map(Kind::Defence).zip(defences.iter().copied());
            let wanted = themed.iter().copied().chain(wins).chain(defences).collect();
            Some(Self { wanted, pieces })
        };
        match rules {
            Rules::TIC_TAC_TOE => plan(1..=6, &[], &[10, 18, 3], &[5, 2, 1]),
            Rules::CONNECT_FOUR => plan(
                8..=34,
                &[],
                &[70, 300, 150, 170, 150, 100, 55, 20],
                &[15, 40, 45, 40],
            ),
            Rules::GOMOKU => plan(
                8..=34,
                &[],
                &[40, 120, 250, 250, 190, 105, 50],
                &[10, 8, 21, 45],
            ),
            Rules::RENJU => plan(
                8..=60,
                &[(Kind::Themed(Theme::ForcedFoul, 4), 30)],
                &[8, 20, 65, 60, 35, 12],
                &[0, 0, 3, 12],
            ),
            Rules::ULTIMATE => plan(25..=62, &[], &[12, 55, 70, 55, 35, 15], &[10, 20, 15, 10]),
            _ => None,
        }
    }

    /// How many pieces a puzzle's board may have.
    pub(super) fn pieces(&self) -> RangeInclusive<usize> {
        self.pieces.clone()
    }

    pub(super) fn missing(&self) -> usize {
        self.wanted.iter().map(|&(_, count)| count).sum()
    }

    pub(super) fn may_want_win(&self, plies: u16) -> bool {
        self.open_kinds().any(|kind| match kind {
            Kind::Win(moves) => plies.div_ceil(2) == moves,
            Kind::Themed(_, moves) => plies.div_ceil(2) <= moves,
            Kind::Defence(_) => false,
        })
    }

    pub(super) fn may_want_defence(&self) -> bool {
        self.open_kinds()
            .any(|kind| matches!(kind, Kind::Defence(_)))
    }

    pub(super) fn wants(&self, puzzle: &Puzzle) -> bool {
        self.open_kinds().any(|kind| kind.fits(puzzle))
    }

    pub(super) fn count(&mut self, puzzle: &Puzzle) {
        let mut open = self.wanted.iter_mut().filter(|(_, count)| *count > 0);
        if let Some((_, count)) = open.find(|(kind, _)| kind.fits(puzzle)) {
            *count -= 1;
        }
    }

    fn open_kinds(&self) -> impl Iterator<Item = Kind> {
        (self.wanted.iter()).filter_map(|&(kind, count)| (count > 0).then_some(kind))
    }
}

impl Kind {
    fn fits(self, puzzle: &Puzzle) -> bool {
        let (length, is_defence) = (puzzle.plies.div_ceil(2), puzzle.is_defence());
        match self {
            Self::Win(moves) => !is_defence && length == moves,
            Self::Defence(moves) => is_defence && length == moves,
            Self::Themed(theme, moves) => !is_defence && length <= moves && puzzle.theme == theme,
        }
    }
}
