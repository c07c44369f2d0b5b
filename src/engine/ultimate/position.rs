//! The engine's board: nine bits for each side in each small board, and nine for the boards.

use crate::engine::bits::{self, hash};
use crate::engine::score::{Score, win_in};
use crate::winning::ultimate::{PATTERNS, cell_at, locate};
use crate::{Cell, Game};

/// `9 * small board + place`, each counted in reading order.
pub type Point = usize;

/// A bit for each place in a small board, or for each small board.
pub type Nine = u16;

const ALL: Nine = 0x1ff;

/// For each set of places, those that would complete a line with them. Bit 9 is set if they hold one.
static COMPLETIONS: [u16; 512] = {
    let (mut table, mut index) = ([0; 512], 0);
    while index < 512 * PATTERNS.len() {
        let (held, [a, b, c]) = (index % 512, PATTERNS[index / 512]);
        let missing: u16 = (1 << a | 1 << b | 1 << c) & !held as u16;
        table[held] |= match missing.count_ones() {
            0 => 1 << 9,
            1 => missing,
            _ => 0,
        };
        index += 1;
    }
    table
};

fn has_line(held: Nine) -> bool {
    COMPLETIONS[usize::from(held & ALL)] > ALL
}

fn completions(held: Nine) -> Nine {
    COMPLETIONS[usize::from(held & ALL)] & ALL
}

/// The places of a word's set bits, lowest first.
fn bits(word: Nine) -> impl Iterator<Item = usize> {
    bits::bits(word.into())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    marks: [[Nine; 9]; 2],
    won: [Nine; 2],
    open: Nine,
    /// The boards that each side has won, or still could.
    winnable: [Nine; 2],
    /// The boards where the side to move may play.
    allowed: Nine,
    /// 0 for X and 1 for O.
    side: usize,
    /// The hash of the nine boards' features.
    boards_key: u64,
}

impl Position {
    /// The position of a game of Ultimate tic-tac-toe.
    pub fn of(game: &Game) -> Self {
        let mut position = Self {
            marks: [[0; 9]; 2],
            won: [0; 2],
            open: ALL,
            winnable: [ALL; 2],
            allowed: 0,
            side: game.turn().index(),
            boards_key: 0,
        };
        for (cell, mark) in game.pieces() {
            let (small, place) = locate(cell);
            position.marks[mark.index()][small] |= 1 << place;
        }
        (0..9).for_each(|small| position.settle(small));
        position.send_to(game.moves().last().map(|&last| locate(last).1));
        position
    }

    /// The position after a legal move.
    #[inline]
    pub fn after(&self, point: Point) -> Self {
        let (mut next, small, place) = (*self, point / 9, point % 9);
        next.boards_key ^= self.board_key(small);
        next.marks[self.side][small] |= 1 << place;
        next.settle(small);
        next.send_to(Some(place));
        next.side ^= 1;
        next
    }

    /// Takes in the marks of one small board, which was open.
    #[inline]
    fn settle(&mut self, small: usize) {
        let marks = self.marks.map(|boards| boards[small]);
        let lines = marks.map(has_line);
        let is_open = lines == [false; 2] && marks[0] | marks[1] != ALL;
        self.open &= !(u16::from(!is_open) << small);
        for side in 0..2 {
            let is_won = lines[side] && !lines[side ^ 1];
            let is_winnable = is_won || is_open && has_line(!marks[side ^ 1]);
            self.won[side] |= u16::from(is_won) << small;
            self.winnable[side] &= !(u16::from(!is_winnable) << small);
        }
        self.boards_key ^= self.board_key(small);
    }

    #[inline]
    fn send_to(&mut self, small: Option<usize>) {
        let sent = small.map_or(0, |small| self.open & 1 << small);
        self.allowed = if sent == 0 { self.open } else { sent };
    }

    /// All that matters of a small board, as the bits of the network's inputs. An open board has
    /// X's and O's marks, and the places where each would win it. A closed one has only who won it.
    #[inline]
    pub fn features(&self, small: usize) -> u64 {
        if self.open >> small & 1 == 0 {
            let [x, o] = self.won.map(|won| u64::from(won >> small & 1));
            return x << 36 | o << 37 | (1 - x - o) << 38;
        }
        let [x, o] = [0, 1].map(|side| u64::from(self.marks[side][small]));
        let [x_wins, o_wins] = [0, 1].map(|side| u64::from(self.captures(side, small)));
        x | o << 9 | x_wins << 18 | o_wins << 27
    }

    #[inline]
    fn board_key(&self, small: usize) -> u64 {
        hash(self.features(small) << 4 | small as u64)
    }

    /// Equal for positions that differ only in the marks of closed boards.
    #[inline]
    pub fn key(&self) -> u64 {
        self.boards_key ^ hash(1 << 63 | u64::from(self.allowed) << 1 | self.side as u64)
    }

    #[inline]
    fn empty(&self, small: usize) -> Nine {
        ALL & !(self.marks[0][small] | self.marks[1][small])
    }

    /// The places where `side` would win an open small board.
    #[inline]
    pub fn captures(&self, side: usize, small: usize) -> Nine {
        completions(self.marks[side][small]) & self.empty(small)
    }

    /// Whether the side to move can win a small board with this move.
    #[inline]
    pub fn can_capture(&self) -> bool {
        bits(self.allowed).any(|small| self.captures(self.side, small) != 0)
    }

    /// The legal moves, in a game that has not been won.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Point> {
        let places = |small| bits(self.empty(small)).map(move |place| 9 * small + place);
        bits(self.allowed).flat_map(places)
    }

    /// A move that wins the game.
    #[inline]
    pub fn winning_move(&self) -> Option<Point> {
        let mut deciding = bits(self.allowed & completions(self.won[self.side]));
        deciding.find_map(|small| Some(9 * small + bits(self.captures(self.side, small)).next()?))
    }

    /// Whether three boards in a row are still there for `side` to win.
    #[inline]
    pub fn can_win(&self, side: usize) -> bool {
        has_line(self.winnable[side])
    }

    pub fn is_over(&self) -> bool {
        self.open == 0 || has_line(self.won[self.side ^ 1])
    }

    /// The score that needs no search: the game is lost, won with one move, or drawn whatever is played.
    #[inline]
    pub fn static_score(&self) -> Option<Score> {
        if has_line(self.won[self.side ^ 1]) {
            Some(-win_in(0))
        } else if self.winning_move().is_some() {
            Some(win_in(1))
        } else {
            (!self.can_win(0) && !self.can_win(1)).then_some(0)
        }
    }

    /// The empty cells of the open boards. The game can't last more plies than this.
    pub fn empty_count(&self) -> u32 {
        bits(self.open)
            .map(|small| self.empty(small).count_ones())
            .sum()
    }

    pub fn side(&self) -> usize {
        self.side
    }

    /// The one board where the side to move must play, unless there is a choice.
    #[inline]
    pub fn sent_to(&self) -> Option<usize> {
        (self.allowed.is_power_of_two()).then(|| self.allowed.trailing_zeros() as usize)
    }
}

pub fn cell_of(point: Point) -> Cell {
    cell_at(point / 9, point % 9)
}

pub fn point_of(cell: Cell) -> Point {
    let (small, place) = locate(cell);
    9 * small + place
}
